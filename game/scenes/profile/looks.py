"""The player's portrait, card back and table, and the feat that opens each locked one."""

from functools import partial

from game.feats.definitions import Prize, feat_for
from game.feats.progress import FeatProgress
from game.preferences import Back, Portrait, Theme
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.scenes.common.trophies import CatchingUp, draw_prize
from game.ui.controls.widgets import Control, Tile
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box, centred
from game.ui.drawing.palette import AQUA, IVORY, MIST, NIGHT, SAFFRON
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import BODY, CAPTION, ROW, STRONG
from game.words.feats import feat_name, feat_task, prize_name, prize_title, progress_words

_CHOICES: dict[str, tuple[Prize, ...]] = {  # by the name of the setting
    "portrait": tuple(Portrait),
    "back": tuple(Back),
    "theme": tuple(Theme),
}


class LooksSheet(Sheet):
    box = centred(1220, 690)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._feats = FeatProgress(context.store)
        self._catching_up = CatchingUp(self._feats)
        self._catching_up.update()
        self.focus.key = f"portrait:{context.settings.portrait}"

    @property
    def is_moving(self) -> bool:
        return not self._catching_up.is_done

    def update(self, seconds: float) -> bool:
        return self._catching_up.update()

    def title(self) -> str:
        return self.language.say("Your look")

    def prompt(self) -> str:
        locks = (
            self._lock_words(prize)
            for setting, prizes in _CHOICES.items()
            for prize in prizes
            if self.focus.key == f"{setting}:{prize}"
        )
        return next(locks, "") or self.language.say(
            "Feats open more. Pick a locked one to see what it takes."
        )

    def _lock_words(self, prize: Prize) -> str:
        language, feat = self.language, feat_for(prize)
        if feat is None or self._feats.is_open(prize):
            return ""
        return language.say(
            "Unlocked by the feat “{feat}”: {task} ({progress})",
            feat=feat_name(language, feat),
            task=feat_task(language, feat),
            progress=progress_words(language, self._feats.progress(feat).mark, feat.goal),
        )

    @property
    def _rows(self) -> list[Box]:
        return self.body.band(0, 510).rows(len(_CHOICES), 6)

    def contents(self) -> list[Control]:
        controls: list[Control] = []
        for (setting, prizes), row in zip(_CHOICES.items(), self._rows, strict=True):
            for prize, cell in zip(prizes, row.band(30, 136).columns(len(prizes), 8), strict=True):
                is_chosen = getattr(self.context.settings, setting) is prize
                skin = ROW if self._feats.is_open(prize) else ROW._replace(fill=NIGHT)
                controls.append(
                    Tile(
                        f"{setting}:{prize}",
                        cell,
                        prize_title(self.language, prize),
                        partial(self._draw_choice, prize, is_chosen),
                        partial(self._choose, setting, prize),
                        skin._replace(edge=SAFFRON, line=2.5, opacity=1) if is_chosen else skin,
                        is_chosen,
                        note=self._lock_words(prize),
                    )
                )
        return controls

    def _choose(self, setting: str, prize: Prize) -> None:
        if self._feats.is_open(prize):
            self.context.change(**{setting: prize})

    def fill(self, canvas: Canvas) -> None:
        say = self.language.say
        headings = say("Portrait"), say("Card back"), say("Table")
        for heading, row in zip(headings, self._rows, strict=True):
            canvas.text(heading, row.band(0, 28, margin=4), STRONG.aligned(Align.START))
        canvas.text(self.prompt(), self.body.band(518, 46), BODY._replace(size=18, colour=AQUA))

    def _draw_choice(self, prize: Prize, is_chosen: bool, canvas: Canvas, cell: Box) -> None:
        language, is_open = self.language, self._feats.is_open(prize)
        centre, corner = (cell.centre[0], cell.y + 55), (cell.end - 18, cell.y + 18)
        draw_prize(canvas, prize, self.context.settings.theme, centre, 96, is_open)
        if is_chosen:
            canvas.dot(corner, 12, SAFFRON)
            canvas.icon(Icon.CHECK, corner, 15, NIGHT)
        elif not is_open:
            canvas.dot(corner, 14, NIGHT)
            canvas.icon(Icon.LOCK, corner, 19, MIST)
        style = CAPTION._replace(size=15, colour=IVORY if is_open else MIST)
        canvas.text(prize_name(language, prize), cell.band(106, 26, margin=3), style)
