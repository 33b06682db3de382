"""A player's name, made safe to put in any line of text."""

import unicodedata

NAME_LIMIT = 20

_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}  # controls, lone surrogates, line and paragraph breaks
# ALM, LRM, RLM, embeddings, overrides, isolates, and the byte-order mark. ZWNJ is spelling.
_STEERING = {0x061C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x2070), 0xFEFF}
_INKLESS = {"Cf", "Mn", "Me", "Zs"}  # joiners, accents with no letter, and spaces
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_ARABIC_TO_PERSIAN = str.maketrans("\u064a\u0649\u0643", "\u06cc\u06cc\u06a9")  # yeh and kaf


def is_too_long(name: str) -> bool:
    return len(_composed(name)) > NAME_LIMIT


def clean_name(text: str) -> str:
    """The first `NAME_LIMIT` characters that cannot break or turn the line around them."""
    return printable(text)[:NAME_LIMIT]


def is_blank(name: str) -> bool:
    return all(unicodedata.category(it) in _INKLESS or it in _BLANK_LETTERS for it in name)


def in_local_letters(name: str, language_code: str) -> str:
    """Arabic keyboards give two letters that Persian writes differently."""
    return name.translate(_ARABIC_TO_PERSIAN) if language_code == "fa" else name


def printable(text: str) -> str:
    kept = "".join(
        letter
        for letter in text
        if unicodedata.category(letter) not in _UNPRINTABLE and ord(letter) not in _STEERING
    )
    return _composed(kept)


def _composed(text: str) -> str:
    """An accent counts with its letter. Composing takes quadratic time, hence the cut."""
    return unicodedata.normalize("NFC", text[: 10 * NAME_LIMIT])
