"""Reading a catalog. Like Python's bytecode, the parsed form is kept in `__pycache__` if it can be.

Importing Babel and parsing would otherwise add an eighth to every start.
"""

import json
import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

_CACHE = Path("__pycache__", "catalog-1.json")  # count up when what `_parse` gives changes


class Catalog(NamedTuple):
    sentences: dict[str, list[str]]  # the forms of each one that is translated
    plural_rule: str  # a C expression in `n`: which form a number takes


def read_catalog(path: Path) -> Catalog:
    cache, stamp = path.parent / _CACHE, sha256(path.read_bytes()).hexdigest()
    with suppress(OSError, ValueError, LookupError, TypeError):
        return Catalog(*json.loads(cache.read_bytes())[stamp])
    catalog = _parse(path)
    if not sys.dont_write_bytecode:
        with suppress(OSError):
            cache.parent.mkdir(exist_ok=True)
            cache.write_bytes(json.dumps({stamp: catalog}).encode())
    return catalog


def _parse(path: Path) -> Catalog:
    from babel.messages.pofile import read_po

    with path.open("rb") as file:
        entries = read_po(file)
    sentences = {
        forms_of(entry.id)[0]: list(forms_of(entry.string))
        for entry in entries
        if not entry.fuzzy and all(forms_of(entry.string))
    }
    return Catalog(sentences, entries.plural_expr)


def forms_of(words: object) -> tuple[str, ...]:
    """Babel gives a plural entry's forms as a sequence, and any other entry's alone."""
    return tuple(words) if isinstance(words, tuple | list) else (str(words or ""),)
