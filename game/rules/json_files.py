"""JSON files as people save them, within limits. Records and settings both come through here."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

SIZE_LIMIT = 1024 * 1024
DEPTH_LIMIT = 32


class UnreadableError(ValueError):
    """The bytes are not one JSON object; the message says why."""


@dataclass(frozen=True, slots=True)
class Ambiguous:
    """In place of the value of a key that one object states twice, with different values."""

    first: str  # the key, as it was written each time
    second: str

    def __str__(self) -> str:
        return f"{self.first[:30]!a} and {self.second[:30]!a} are one key with two values: keep one"


def with_known_keys(
    known: Collection[str], pairs: Iterable[tuple[str, object]]
) -> dict[str, object]:
    """A known key is read in any letter case. Other keys stay as they are."""
    stated: dict[str, object] = {}
    spellings: dict[str, str] = {}
    for key, value in pairs:
        name = key.strip().lower()
        if name not in known:
            stated[key] = value
        elif name not in stated:
            stated[name], spellings[name] = value, key
        elif stated[name] != value:
            stated[name] = Ambiguous(spellings[name], key)
    return stated


def read_head(path: Path) -> bytes:
    """Enough of a file to tell whether it is within the limit, and no more."""
    with path.open("rb") as file:
        return file.read(SIZE_LIMIT + 1)


def decode(data: bytes) -> str:
    """UTF-8, -16 or -32, with a BOM or without. A byte that fits none becomes U+FFFD."""
    # A DOS end-of-file mark or NUL padding may trail the text.
    return data.decode(json.detect_encoding(data), "replace").strip("\ufeff\x00\x1a \t\r\n")


def parse_object(data: bytes, known: Collection[str] = ()) -> dict[str, object]:
    """The `known` keys come in lower case, at every depth, and may be `Ambiguous`."""
    if len(data) > SIZE_LIMIT:
        raise UnreadableError("the file is over the limit of 1 MB")
    text = decode(data)
    if not text:
        raise UnreadableError("the file is empty")
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=partial(with_known_keys, known))
    try:
        value, end = decoder.raw_decode(text)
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
