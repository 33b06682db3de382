"""A player's name, made safe to put in any line of text."""

import unicodedata

NAME_LIMIT = 20

_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}  # controls, lone surrogates, line and paragraph breaks
# ALM, LRM, RLM, embeddings, overrides, isolates, and the byte-order mark. ZWNJ is spelling.
_STEERING = {0x061C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x2070), 0xFEFF}


def is_too_long(name: str) -> bool:
    return len(_composed(name)) > NAME_LIMIT


def clean_name(text: str) -> str:
    """The first `NAME_LIMIT` characters that cannot break or turn the line around them."""
    kept = "".join(
        letter
        for letter in text
        if unicodedata.category(letter) not in _UNPRINTABLE and ord(letter) not in _STEERING
    )
    return _composed(kept)[:NAME_LIMIT]


def _composed(text: str) -> str:
    """An accent counts with its letter. Composing takes quadratic time, hence the cut."""
    return unicodedata.normalize("NFC", text[: 10 * NAME_LIMIT])
