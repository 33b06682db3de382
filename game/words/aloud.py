"""Text as it is drawn, made fit to be spoken."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache, partial, reduce

from game.i18n.language import Language
from game.rules.cards import DECK
from game.words.cards import SIGNS, card_in_words, card_name, suit_name, suit_title

_BIDI_CONTROLS = re.compile("[\u200e\u200f\u2066-\u2069]")
_OPEN_LINE_END = re.compile(r"(?<![.!?:؟…])\n")
_POWER = re.compile(r"×\d\d\^(\d+)")


@lru_cache(maxsize=512)
def aloud(language: Language, text: str) -> str:
    """With words for the suit signs, which a reader would call "black heart suit"."""
    text = _BIDI_CONTROLS.sub("", text).replace("\u00a0", " ")
    text = _POWER.sub(partial(_power_in_words, language), text)
    for signs, words in _spellings(language):
        text = text.replace(signs, words)
    return " ".join(_OPEN_LINE_END.sub(". ", text).split())


def _power_in_words(language: Language, found: re.Match[str]) -> str:
    # Translators: it follows a number, as in "7.5 times ten to the power of 30".
    return " " + language.say("times ten to the power of {power}", power=found[1])


@cache
def _spellings(language: Language) -> list[tuple[str, str]]:
    cards = [(card_name(language, card), card_in_words(language, card)) for card in DECK]
    spellings = [(name, words) for name, words in cards if set(name) & set(SIGNS.values())]
    for suit, sign in SIGNS.items():
        name, title = suit_name(language, suit), suit_title(language, suit)
        spellings += [(f"{name} {sign}", name), (f"{sign} {title}", title), (sign, f" {name}")]
    return spellings


def listed(language: Language, things: Iterable[str]) -> str:
    """At least one."""
    # Translators: two things in a list, with your language's comma.
    return reduce(lambda one, other: language.say("{one}, {other}", one=one, other=other), things)


def named(language: Language, what: str, value: str) -> str:
    """A figure and its caption, which the eye pairs by their places."""
    return language.say("{what}: {value}", what=what, value=value)


def quoted(language: Language, name: str, words: str) -> str:
    return language.say("{name} says: {words}", name=name, words=words)
