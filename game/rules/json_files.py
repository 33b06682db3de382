"""JSON files as people save them, within limits. Records and settings both come through here."""

import json
from pathlib import Path

SIZE_LIMIT = 1024 * 1024
DEPTH_LIMIT = 32


class UnreadableError(ValueError):
    """The bytes are not one JSON object; the message says why."""


def read_head(path: Path) -> bytes:
    """Enough of a file to tell whether it is within the limit, and no more."""
    with path.open("rb") as file:
        return file.read(SIZE_LIMIT + 1)


def decode(data: bytes) -> str:
    """UTF-8, -16 or -32, with a BOM or without. A byte that fits none becomes U+FFFD."""
    # A DOS end-of-file mark or NUL padding may trail the text.
    return data.decode(json.detect_encoding(data), "replace").strip("\ufeff\x00\x1a \t\r\n")


def parse_object(data: bytes) -> dict[str, object]:
    if len(data) > SIZE_LIMIT:
        raise UnreadableError("the file is over the limit of 1 MB")
    text = decode(data)
    if not text:
        raise UnreadableError("the file is empty")
    try:
        value, end = json.JSONDecoder(strict=False).raw_decode(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise UnreadableError(f"the file is not JSON: {error.msg} ({place})") from None
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        raise UnreadableError("the file holds a number with too many digits") from None
    if not isinstance(value, dict):
        raise UnreadableError("the file must hold one JSON object, in { and }")
    rest = text[end:].lstrip("\ufeff \t\r\n")
    if rest.startswith("{"):
        raise UnreadableError("the file holds several records: put one line of it in a new file")
    if rest:
        raise UnreadableError(f"the file goes on after its closing brace: {rest[:20]!a}")
    _check_depth(value)
    return value


def _check_depth(value: object) -> None:
    layer = [value]
    for _ in range(DEPTH_LIMIT):
        layer = [
            inner
            for outer in layer
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
    if layer:
        raise _too_deep()


def _too_deep() -> UnreadableError:
    return UnreadableError(f"the file is nested over the limit of {DEPTH_LIMIT} levels")


def whole_number(value: object) -> int | None:
    """7, 7.0 and "7" are all 7; true is no number."""
    if isinstance(value, str) and value.strip().removeprefix("-").isdecimal():
        return int(value.strip()) if len(value) < 100 else None
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None
