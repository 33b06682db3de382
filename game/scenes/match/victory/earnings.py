"""What a match earned: the record against its opponents, feats, and personal records."""

from collections.abc import Callable
from functools import partial

from game.feats.progress import FeatProgress
from game.i18n.language import Language
from game.rules.seats import SEATS
from game.scenes.common.context import Context
from game.scenes.common.trophies import WON_PLATE, draw_gain, draw_more_feats
from game.storage.matches.saved_match import Category, SavedMatch
from game.storage.matches.statistics import bests_broken, head_to_head, statistics
from game.ui.audio.sound import Sound, Sounds
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import SAFFRON
from game.ui.drawing.styles import BODY, CAPTION, HEADING, PLATE, STRONG
from game.ui.drawing.tween import ease_out, progress
from game.words.bests import best_mark, best_name
from game.words.matches import category_meaning

_ROW = Box(40, 488, 1200, 116)
_PLATES, _GAP = 4, 10
_STAGGER, _SLIDE = 0.12, 0.3  # seconds
SLIDE_IN = _STAGGER * _PLATES + _SLIDE

_Plate = Callable[[Box], None]


class Earnings:
    def __init__(self, context: Context, saved_match: SavedMatch) -> None:
        store = context.store
        self._context, self._saved_match = context, saved_match
        self._cast = context.cast(saved_match.opponents, saved_match.name)
        self._records = head_to_head(store)
        self._streak = statistics(store, saved_match.level).streak
        self.bests = bests_broken(store, saved_match)
        self.gains = FeatProgress(store).count_match(saved_match)

    def announce(self, sounds: Sounds) -> None:
        if any(gain.is_earned for gain in self.gains):
            sounds.play(Sound.FEAT)
        elif self.bests:
            sounds.play(Sound.RECORD)

    def draw(self, canvas: Canvas, language: Language, clock: float, reduced_motion: bool) -> None:
        """The plates come in one after another, from `clock` 0."""
        plates = self._plates(canvas, language)
        width = _ROW.columns(_PLATES, _GAP)[0].w if len(plates) > 1 else 560
        row = Box.around(_ROW.centre, (width + _GAP) * len(plates) - _GAP, _ROW.h)
        for place, (plate, box) in enumerate(
            zip(plates, row.columns(len(plates), _GAP), strict=True)
        ):
            if come := ease_out(progress(clock, _STAGGER * place, _SLIDE)):
                plate(box if reduced_motion else box.band(16 * (1 - come), box.h))

    def _plates(self, canvas: Canvas, language: Language) -> list[_Plate]:
        if self._saved_match.category is not Category.OWN:
            return [partial(self._draw_apart, canvas, language)]
        theme = self._context.settings.theme
        gains: list[_Plate] = [partial(draw_gain, canvas, language, it, theme) for it in self.gains]
        bests: list[_Plate] = [partial(self._draw_bests, canvas, language)] if self.bests else []
        earned, room = sum(gain.is_earned for gain in self.gains), _PLATES - 1 - len(bests)
        if earned > room:
            gains[room - 1] = partial(draw_more_feats, canvas, language, earned - room + 1)
        return [partial(self._draw_records, canvas, language), *gains[:room], *bests]

    def _draw_apart(self, canvas: Canvas, language: Language, box: Box) -> None:
        box = box.inset(0, 20)
        canvas.shape(box, PLATE)
        canvas.text(category_meaning(language, self._saved_match.category), box.inset(16, 6), BODY)

    def _draw_records(self, canvas: Canvas, language: Language, box: Box) -> None:
        canvas.shape(box, PLATE)
        heading = language.say("Matches won, so far")
        if self._streak > 1:
            heading = language.count("{n} win in a row!", "{n} wins in a row!", self._streak)
        style = CAPTION.tinted(SAFFRON) if self._streak > 1 else CAPTION
        canvas.text(heading, box.band(5, 24, margin=10), style)
        rows = Box.around(box.centre, 270, box.h).band(30, box.h - 36).rows(2)
        for seat, opponent, row in zip(SEATS[1:], self._saved_match.opponents, rows, strict=True):
            record, name = self._records[opponent.key], self._cast.name(language, seat)
            self._cast.draw(canvas, seat, (row.x + 20, row.centre[1]), 38)
            words = language.say(
                "You {wins} – {name} {losses}", wins=record.wins, name=name, losses=record.losses
            )
            canvas.text(words, row.part(48, 0, row.w - 48, row.h), STRONG.aligned(Align.START))

    def _draw_bests(self, canvas: Canvas, language: Language, box: Box) -> None:
        canvas.shape(box, WON_PLATE)
        canvas.text(language.say("New record!"), box.band(6, 36), HEADING.tinted(SAFFRON))
        lines = (
            language.say(
                "{record}: {mark}",
                record=best_name(language, best),
                mark=best_mark(language, best, mark),
            )
            for best, mark in self.bests.items()
        )
        canvas.text("\n".join(lines), box.band(42, box.h - 46, margin=8), BODY._replace(size=17))
