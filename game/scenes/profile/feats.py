"""Every feat on its shelf, and what the chosen one asks and opens."""

from functools import partial

from game.feats.definitions import FEATS, Feat
from game.feats.progress import FeatProgress
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.scenes.common.trophies import CatchingUp, draw_medal, draw_prize
from game.ui.controls.widgets import Button, Control, Tile
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box, centred
from game.ui.drawing.palette import AQUA, GOLD, IVORY, MIST, NIGHT, SAFFRON, TILE, TURQUOISE, blend
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import BODY, CAPTION, HEADING, ROW, SMALL, STRONG
from game.words.feats import feat_name, feat_task, prize_title, progress_words

_SHELVES = 3
_WALNUT = (0x5A, 0x34, 0x1E)
_CASE = Skin(blend(_WALNUT, NIGHT, 0.35), GOLD, radius=12)
_SHELF = Skin(blend(_WALNUT, SAFFRON, 0.22), radius=3)
_DARK_NICHE = Skin(NIGHT, radius=14)
_LIT_NICHE = Skin(blend(TURQUOISE, NIGHT, 0.68), GOLD, radius=14, line=1)


class FeatsSheet(Sheet):
    box = centred(1220, 690)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.feats = FeatProgress(context.store)
        self._catching_up = CatchingUp(self.feats)
        self._catching_up.update()
        self._chosen = FEATS[0]

    @property
    def is_moving(self) -> bool:
        return not self._catching_up.is_done

    def update(self, seconds: float) -> bool:
        return self._catching_up.update()

    def resume(self) -> None:
        self.feats.refresh()

    def title(self) -> str:
        earned = self.feats.earned
        return self.language.say("Feats: {earned} of {all}", earned=earned, all=len(FEATS))

    def prompt(self) -> str:
        if self.is_moving:
            return self.language.say("Looking through your earlier games…")
        return self.language.say(
            "Feats are earned on your own: in a caravan, or in a match under the standard rules."
        )

    @property
    def chosen(self) -> Feat:
        """The last one that had the focus."""
        focused = (feat for feat in FEATS if self.focus.key == f"feat:{feat.key}")
        self._chosen = next(focused, self._chosen)
        return self._chosen

    @property
    def _case(self) -> Box:
        return self.body.band(0, 440)

    @property
    def _shelves(self) -> list[Box]:
        return self._case.inset(12, 10).rows(_SHELVES, 4)

    def contents(self) -> list[Control]:
        language, across = self.language, -(-len(FEATS) // _SHELVES)
        niches = (it for shelf in self._shelves for it in shelf.band(0, 126).columns(across, 8))
        controls: list[Control] = []
        for feat, niche in zip(FEATS, niches, strict=False):
            progress, is_chosen = self.feats.progress(feat), feat is self.chosen
            skin = _LIT_NICHE if progress.is_earned else _DARK_NICHE
            state = progress_words(language, progress.mark, feat.goal)
            controls.append(
                Tile(
                    f"feat:{feat.key}",
                    niche,
                    feat_name(language, feat),
                    partial(self._draw_niche, feat),
                    partial(setattr, self.focus, "key", f"feat:{feat.key}"),
                    skin._replace(edge=SAFFRON, line=2.5) if is_chosen else skin,
                    is_chosen,
                    note=f"{feat_task(language, feat)} {state}",
                )
            )
        looks = self.body.part(self.body.w - 210, 468, 210, 46)
        return [
            *controls,
            Button("looks", looks, language.say("Your look"), self.go.link(to.LOOKS)),
        ]

    def paint_backing(self, canvas: Canvas) -> None:
        super().paint_backing(canvas)
        canvas.shape(self._case, _CASE)
        for shelf in self._shelves:
            canvas.shape(shelf.band(128, 9, margin=-6), _SHELF)

    def fill(self, canvas: Canvas) -> None:
        language, feat = self.language, self.chosen
        progress, plate = self.feats.progress(feat), self.body.part(0, 450, self.body.w - 226, 82)
        canvas.shape(plate, ROW)
        name = HEADING._replace(colour=SAFFRON if progress.is_earned else IVORY, align=Align.START)
        with canvas.unannounced():  # the chosen medal has the same words
            canvas.text(feat_name(language, feat), plate.part(18, 5, 390, 40), name)
            state = progress_words(language, progress.mark, feat.goal)
            canvas.text(
                state, plate.part(412, 10, 210, 30), STRONG._replace(colour=AQUA, align=Align.END)
            )
            task = BODY._replace(size=18, align=Align.START)
            canvas.text(feat_task(language, feat), plate.part(18, 45, 604, 30), task)
        if feat.prize is not None:
            centre = plate.x + 686, plate.centre[1]
            draw_prize(canvas, feat.prize, self.context.settings.theme, centre, 68)
            words = language.say("Opens\n{prize}", prize=prize_title(language, feat.prize))
            canvas.text(words, plate.part(730, 6, plate.w - 738, 70), SMALL.aligned(Align.START))
        canvas.text(self.prompt(), self.body.band(538, 26), CAPTION)

    def _draw_niche(self, feat: Feat, canvas: Canvas, niche: Box) -> None:
        language, progress = self.language, self.feats.progress(feat)
        draw_medal(canvas, progress, (niche.centre[0], niche.y + 45), 80)
        style = CAPTION.tinted(IVORY if progress.is_earned else MIST)
        canvas.text(feat_name(language, feat), niche.band(87, 26, margin=2), style)
        if not progress.is_earned:
            canvas.bar(niche.band(114, 5, margin=26), progress.share, AQUA, TILE)
