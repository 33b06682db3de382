"""Who sits at the table."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from game.art.portraits import Character, Mood, player_character, portrait
from game.i18n.bidi import isolate
from game.i18n.language import Language
from game.preferences import Portrait
from game.rules.names import in_local_letters, is_blank
from game.rules.seats import PLAYER, SEATS
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Point
from game.ui.drawing.palette import AQUA, LILAC, SAFFRON
from game.ui.drawing.text import Face, has_glyph
from game.words.opponents import opponent_name

SEAT_COLOURS = (SAFFRON, AQUA, LILAC)


def drawable_name(name: str) -> str:
    """Empty if the fonts lack one of its letters. A sign that they lack is only left out."""
    lacking = {it for it in name if not has_glyph(Face.BOLD, it)}
    if any(map(str.isalpha, lacking)):
        return ""
    return "".join(it for it in name if it not in lacking)


@dataclass(frozen=True, slots=True)
class Cast:
    characters: tuple[Character, ...]  # by seat
    player_name: str = ""

    @staticmethod
    def of(keys: Iterable[str], player_name: str = "", face: Portrait = Portrait.TEA) -> "Cast":
        """From the keys of the opponents in seats 1 and 2."""
        return Cast(
            (player_character(face), *(Character[key.upper()] for key in keys)), player_name
        )

    def character(self, seat: int) -> Character:
        return self.characters[seat]

    def key(self, seat: int) -> str:
        """An opponent's."""
        return self.character(seat).name.lower()

    def name(self, language: Language, seat: int) -> str:
        """Fenced in, so it is safe in any sentence."""
        if seat == PLAYER:
            name = in_local_letters(drawable_name(self.player_name), language.code).strip()
            return isolate(language.say("You") if is_blank(name) else name)
        return isolate(opponent_name(language, self.key(seat)))

    def names(self, language: Language) -> list[str]:
        return [self.name(language, seat) for seat in SEATS]

    def draw(
        self, canvas: Canvas, seat: int, centre: Point, size: float, mood: Mood = Mood.CALM
    ) -> None:
        canvas.art(partial(portrait, self.character(seat), mood), centre, size)
