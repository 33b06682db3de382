"""The order in which a line of mixed Persian and Latin text stands on screen."""

import re
from dataclasses import dataclass
from itertools import groupby
from pathlib import PurePath
from unicodedata import bidirectional

from bidi import get_display

_CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_OPENERS, _CLOSER = "\u2066\u2067\u2068", "\u2069"
_NEUTRAL = "!"
_WEAK = {"WS", "ON", "CS", "ES", "ET", "NSM", "BN"}
# By the line's direction, the kinds of letter that cannot turn any part of it round.
_ONE_WAY = {True: _WEAK | {"R", "AL"}, False: _WEAK | {"L", "EN"}}
_NO_CONTROLS = str.maketrans("", "", _CONTROLS)
_NO_SURROGATES = dict.fromkeys(range(0xD800, 0xE000), "\ufffd")
_SAFE_IN_A_NAME = _NO_CONTROLS | dict.fromkeys((*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029))


@dataclass(frozen=True, slots=True)
class TextRun:
    text: str  # in logical order
    rtl: bool


def isolate(name: str) -> str:
    """Fence a name in, so that nothing in it can reorder or break the line around it."""
    return f"\u2068{name.translate(_SAFE_IN_A_NAME)}\u2069".replace(" ", "\u00a0")


def isolate_path(path: PurePath) -> str:
    """Left to right, folder by folder, whichever script each is named in."""
    folders = re.split(r"([/\\])", str(path))
    return "\u2066" + "".join(p if p.isascii() else isolate(p) for p in folders) + _CLOSER


def visual_runs(text: str, rtl: bool) -> list[TextRun]:
    """The runs of one line from left to right, without bidi controls."""
    if not isinstance(text, str):
        raise TypeError(f"the line must be text, not {text!r:.40}")
    text = text.translate(_NO_SURROGATES)
    if _ONE_WAY[rtl].issuperset(map(bidirectional, text)):  # as most lines are
        return [TextRun(whole, rtl)] if (whole := text.translate(_NO_CONTROLS)) else []
    levels = _line_levels(text, rtl)
    shown = [place for place in _reorder(levels) if text[place] not in _CONTROLS]
    runs = []
    for odd, places in groupby(shown, key=lambda place: levels[place] % 2):
        letters = "".join(text[place] for place in places)
        runs.append(TextRun(letters[::-1] if odd else letters, bool(odd)))
    return runs


def visual_order(text: str, rtl: bool) -> list[tuple[int, bool]]:
    """From left to right: each letter's place in the text, and whether it runs right to left."""
    levels = _line_levels(text, rtl)
    return [(place, levels[place] % 2 == 1) for place in _reorder(levels)]


def reads_rtl(text: str) -> bool:
    """By its first letter that has a direction."""
    kinds = map(bidirectional, text)
    return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL")), False)


def _line_levels(text: str, rtl: bool) -> list[int]:
    levels = _levels(text, rtl)
    fenced = _fenced(text)
    if any(fenced):
        # python-bidi can misplace a bracket after an isolate, but not after neutral filler.
        filled = "".join(_NEUTRAL if hide else c for c, hide in zip(text, fenced, strict=True))
        for place, level in enumerate(_levels(filled, rtl)):
            if fenced[place] != _INSIDE:
                levels[place] = level
    end = len(text.rstrip(" " + _OPENERS + _CLOSER))
    return levels[:end] + [int(rtl)] * (len(text) - end)


_OUTSIDE, _FENCE, _INSIDE = range(3)


def _fenced(text: str) -> list[int]:
    marks, depth = [], 0
    for letter in text:
        if letter in _OPENERS:
            marks.append(_INSIDE if depth else _FENCE)
            depth += 1
        elif letter == _CLOSER and depth:
            depth -= 1
            marks.append(_INSIDE if depth else _FENCE)
        else:
            marks.append(_INSIDE if depth else _OUTSIDE)
    return marks


def _levels(text: str, rtl: bool) -> list[int]:
    """python-bidi shows levels only in its debug text, one for each UTF-8 byte."""
    report = str(get_display(text, base_dir="R" if rtl else "L", debug=True))
    by_byte = re.findall(r"\d+", report.rpartition("levels: [")[2].partition("]")[0])
    levels, offset = [], 0
    for letter in text:
        levels.append(int(by_byte[offset]))
        offset += len(letter.encode())
    return levels


def _reorder(levels: list[int]) -> list[int]:
    """Rule L2 of the bidi algorithm: reverse each stretch, from the highest level down."""
    order = list(range(len(levels)))
    for floor in range(max(levels, default=0), 0, -1):
        stretches = groupby(order, key=lambda place: levels[place] >= floor)
        order = [
            place
            for high, places in stretches
            for place in (reversed(list(places)) if high else places)
        ]
    return order
