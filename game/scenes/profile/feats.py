"""Every feat on its shelf, in two cases, and what the chosen one asks and opens."""

from functools import partial

from game.feats.definitions import FEATS, Feat
from game.feats.progress import FeatProgress
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.page import PagedSheet
from game.scenes.common.trophies import CatchingUp, draw_medal, draw_opened
from game.ui.controls.widgets import Button, Control, Tile, tabs
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box, centred
from game.ui.drawing.palette import AQUA, GOLD, IVORY, MIST, NIGHT, SAFFRON, TILE, TURQUOISE, blend
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import BODY, CAPTION, HEADING, ROW, STRONG
from game.words.feats import feat_name, feat_task, opens_titles, opens_words, progress_words

_CASES = {
    "teahouse": tuple(feat for feat in FEATS if not feat.measure.caravan),
    "caravan": tuple(feat for feat in FEATS if feat.measure.caravan),
}
_SHELVES, _NICHE = 3, 116
_WALNUT = (0x5A, 0x34, 0x1E)
_CASE = Skin(blend(_WALNUT, NIGHT, 0.35), GOLD, radius=12)
_SHELF = Skin(blend(_WALNUT, SAFFRON, 0.22), radius=3)
_DARK_NICHE = Skin(NIGHT, radius=14)
_LIT_NICHE = Skin(blend(TURQUOISE, NIGHT, 0.68), GOLD, radius=14, line=1)


class FeatsSheet(PagedSheet):
    box = centred(1220, 690)

    def __init__(self, context: Context, case: str = "teahouse") -> None:
        super().__init__(context)
        self.feats = FeatProgress(context.store)
        self._catching_up = CatchingUp(self.feats)
        self._catching_up.update()
        self._shown, self._chosen = case, _CASES[case][0]

    @property
    def is_moving(self) -> bool:
        return not self._catching_up.is_done

    def update(self, seconds: float) -> bool:
        return self._catching_up.update()

    def resume(self) -> None:
        self.feats.refresh()

    def turn(self, way: int) -> None:
        self._show("caravan" if way > 0 else "teahouse")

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
        focused = (feat for feat in _CASES[self._shown] if self.focus.key == f"feat:{feat.key}")
        self._chosen = next(focused, self._chosen)
        return self._chosen

    def _show(self, case: str) -> None:
        self._shown, self._chosen = case, _CASES[case][0]

    @property
    def _case(self) -> Box:
        return self.body.band(46, 400)

    @property
    def _shelves(self) -> list[Box]:
        return self._case.inset(12, 8).rows(_SHELVES, 3)

    def _niches(self, count: int) -> list[Box]:
        """The shelves share them evenly, and a shorter row stands in the middle."""
        niches = []
        for row, shelf in enumerate(self._shelves):
            cells = shelf.band(0, _NICHE).columns(-(-count // _SHELVES), 8)
            on_it = len(range(row, count, _SHELVES))
            shift = (cells[-1].x - cells[on_it - 1].x) / 2
            niches += [cell._replace(x=cell.x + shift) for cell in cells[:on_it]]
        return niches

    def contents(self) -> list[Control]:
        say, feats, top = self.language.say, _CASES[self._shown], self.body.band(-2, 42)
        earned = {
            case: len(self.feats.earned_keys & {it.key for it in its})
            for case, its in _CASES.items()
        }
        names = {
            case: say(
                "{name}: {earned} of {all}", name=name, earned=earned[case], all=len(_CASES[case])
            )
            for case, name in (("teahouse", say("The teahouse")), ("caravan", say("The Caravan")))
        }
        looks = top.part(top.w - 190, 2, 190, 38)
        return [
            *map(self._tile, feats, self._niches(len(feats))),
            *tabs("case", top.part(0, 0, 560, top.h), names, self._shown, self._show),
            Button("looks", looks, say("Your look"), self.go.link(to.LOOKS)),
        ]

    def _tile(self, feat: Feat, niche: Box) -> Control:
        language, progress, is_chosen = (
            self.language,
            self.feats.progress(feat),
            feat is self.chosen,
        )
        skin = _LIT_NICHE if progress.is_earned else _DARK_NICHE
        note = f"{feat_task(language, feat)} {progress_words(language, progress.mark, feat.goal)}"
        if opens := opens_words(language, feat):
            note += "\n" + language.say("Unlocks\n{prize}", prize=opens)
        return Tile(
            f"feat:{feat.key}",
            niche,
            feat_name(language, feat),
            partial(self._draw_niche, feat),
            partial(setattr, self.focus, "key", f"feat:{feat.key}"),
            skin._replace(edge=SAFFRON, line=2.5) if is_chosen else skin,
            is_chosen,
            note=note,
        )

    def paint_backing(self, canvas: Canvas) -> None:
        super().paint_backing(canvas)
        canvas.shape(self._case, _CASE)
        for shelf in self._shelves:
            canvas.shape(shelf.band(_NICHE + 2, 8, margin=-6), _SHELF)

    def fill(self, canvas: Canvas) -> None:
        language, feat = self.language, self.chosen
        progress, plate = self.feats.progress(feat), self.body.band(454, 96)
        canvas.shape(plate, ROW)
        name = HEADING._replace(colour=SAFFRON if progress.is_earned else IVORY, align=Align.START)
        # The chosen medal has the same words.
        with canvas.unannounced(), canvas.read_together(plate):
            canvas.text(feat_name(language, feat), plate.part(18, 5, 300, 40), name)
            state = progress_words(language, progress.mark, feat.goal)
            style = STRONG._replace(colour=AQUA, align=Align.END)
            canvas.text(state, plate.part(320, 10, 190, 30), style)
            task = BODY._replace(size=18, align=Align.START)
            canvas.text(feat_task(language, feat), plate.part(18, 43, 492, 50), task)
            self._draw_what_it_opens(canvas, plate.part(526, 0, plate.w - 534, plate.h))
        canvas.text(self.prompt(), self.body.band(552, 24), CAPTION)

    def _draw_what_it_opens(self, canvas: Canvas, box: Box) -> None:
        if not (titles := opens_titles(self.language, self.chosen)):
            return
        canvas.fill(box.part(0, 12, 1, box.h - 24), GOLD)
        canvas.text(
            self.language.say("Unlocks"), box.part(6, 0, 70, box.h), CAPTION.tinted(SAFFRON)
        )
        width = min((box.w - 78) / len(titles), 170)
        cells = [box.part(78 + width * n, 0, width, box.h) for n in range(len(titles))]
        size, top = 50, 55
        centres = [(cell.centre[0], cell.y + 6 + size / 2) for cell in cells]
        draw_opened(canvas, self.chosen, self.context.settings.theme, centres, size)
        for title, cell in zip(titles, cells, strict=True):
            canvas.text(title, cell.band(top, box.h - top - 2, margin=2), CAPTION.tinted(IVORY))

    def _draw_niche(self, feat: Feat, canvas: Canvas, niche: Box) -> None:
        language, progress = self.language, self.feats.progress(feat)
        draw_medal(canvas, progress, (niche.centre[0], niche.y + 42), 76)
        style = CAPTION.tinted(IVORY if progress.is_earned else MIST)
        canvas.text(feat_name(language, feat), niche.band(81, 24, margin=2), style)
        if not progress.is_earned:
            canvas.bar(niche.band(106, 5, margin=26), progress.share, AQUA, TILE)


def caravan_feats(context: Context) -> FeatsSheet:
    return FeatsSheet(context, "caravan")
