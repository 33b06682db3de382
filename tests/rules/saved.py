"""A JSON file as editors save it, and as disks spoil it."""

import codecs
import json

from hypothesis import strategies as st


def _spelled(value, **style):
    return json.dumps(value, ensure_ascii=False, **style)


WAYS_TO_SAVE = {
    "bom": lambda value: _spelled(value).encode("utf-8-sig"),
    "utf-16": lambda value: _spelled(value).encode("utf-16"),
    "utf-16-be": lambda value: codecs.BOM_UTF16_BE + _spelled(value).encode("utf-16-be"),
    "utf-16-no-bom": lambda value: _spelled(value).encode("utf-16-le"),
    "crlf": lambda value: _spelled(value, indent=2).replace("\n", "\r\n").encode(),
    "tabs": lambda value: _spelled(value, indent="\t").encode(),
    "sorted": lambda value: _spelled(value, sort_keys=True).encode(),
    "tight": lambda value: json.dumps(value, separators=(",", ":")).encode(),
    "padded": lambda value: f"\n\n {_spelled(value)} \r\n\x1a".encode(),
    "more-fields": lambda value: _spelled({"note": {"by": ["a friend"]}, **value}).encode(),
}

any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=25),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)

_SCRAPS = [b"", b"\x00", b"\xff", b'"', b"{", b"[" * 990, b"9" * 5000, b"-", b"1e999", b"\\ud800"]


def spoiled(data, luck):
    for _ in range(luck.randint(1, 3)):
        start, elsewhere = luck.randrange(len(data) + 1), luck.randrange(len(data) + 1)
        scrap = luck.choice([*_SCRAPS, luck.randbytes(2), data[elsewhere : elsewhere + 9]])
        data = data[:start] + scrap + data[start + luck.choice([0, 1, 3, len(data)]) :]
    return data
