"""The collection: all that the player has met on the road, and how to open the rest."""

from functools import cache, partial

from game.art.caravan.charms import veiled
from game.caravan.content.bosses import BOSSES, knave_key
from game.caravan.effects.events import Origin, Source
from game.caravan.scoring import TABLES
from game.feats.definitions import FEATS
from game.feats.progress import FeatProgress
from game.i18n.language import Language
from game.scenes.caravan.common.things import draw_picture
from game.scenes.common.context import Context
from game.scenes.common.page import PagedSheet
from game.ui.controls.widgets import Control, Tile, tabs
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point, centred
from game.ui.drawing.palette import AQUA, IVORY, MIST, NIGHT, PANEL, SAFFRON, TILE
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import BODY, HEADING, PLATE, SMALL
from game.words.caravan.bazaar import kind_of_charm
from game.words.caravan.content import sentence_of, source_name
from game.words.caravan.road import how_to_open
from game.words.opponents import opponent_name

_COLUMNS = {Origin.CHARM: 11, Origin.PROVISION: 4, Origin.BOSS: 3, Origin.TRAVELLER: 3}
_PER_FRAME = 6  # pictures, since all of them at once would hold up the page


class CollectionSheet(PagedSheet):
    box = centred(1220, 680)
    _things: list[Source]  # of the page
    _shown: Source
    _laid: int  # how many have their pictures so far

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        feats = FeatProgress(context.store)
        marks = (feats.progress(feat) for feat in FEATS)
        self._met = context.caravans.met()
        self._locks = {it: mark for mark in marks if not mark.is_earned for it in mark.feat.opens}
        self._words = cache(self._words_in)
        self._turn_to(Origin.CHARM)
        self._laid = -3 * _PER_FRAME  # the sheet's first frames have enough to do

    def title(self) -> str:
        return self.language.say("Collection")

    @property
    def is_moving(self) -> bool:
        return self._laid < len(self._things)

    def update(self, seconds: float) -> bool:
        was_moving, self._laid = self.is_moving, self._laid + _PER_FRAME
        before, key = (
            self._shown,
            self.focus.key if self.screen.shows_focus else self.focus.likeliest,
        )
        self._shown = next((it for it in self._things if _key_of(it) == key), before)
        return was_moving or self._shown != before

    def turn(self, way: int) -> None:
        pages = list(_COLUMNS)
        self._turn_to(pages[(pages.index(self._page) + way) % len(pages)])
        self.focus.key = f"page:{self._page}"

    def contents(self) -> list[Control]:
        say, columns = self.language.say, _COLUMNS[self._page]
        pages = {
            Origin.CHARM: say("Charms"),
            Origin.PROVISION: say("Provisions"),
            Origin.BOSS: say("Bosses' rules"),
            Origin.TRAVELLER: say("Travellers"),
        }
        rows = self.body.part(0, 56, 790, 500).rows(-(-len(self._things) // columns), 4)
        cells = (cell for row in rows for cell in row.columns(columns, 4))
        tiles = (
            Tile(
                _key_of(source),
                cell,
                self._name(source),
                partial(self._draw_tile, place),
                partial(self._show, source),
                Skin(TILE if source == self._shown else PANEL, radius=10),
                note=self._about(source),
            )
            for place, (source, cell) in enumerate(zip(self._things, cells, strict=False))
        )
        return [*tabs("page", self.body.band(0, 44), pages, self._page, self._turn_to), *tiles]

    def fill(self, canvas: Canvas) -> None:
        language, source = self.language, self._shown
        panel = self.body.part(806, 56, self.body.w - 806, 456)
        canvas.shape(panel, PLATE)
        if self._laid < 0:
            return
        self._draw_picture(canvas, source, panel.band(20, 170).centre, 170)
        with canvas.described_as(""):  # its tile says the same
            canvas.text(self._name(source), panel.band(198, 44, 12), HEADING.tinted(SAFFRON))
            canvas.text(self._kind(source), panel.band(240, 28, 12), SMALL.tinted(AQUA))
            canvas.text(self._about(source), panel.band(272, 176, 18), BODY._replace(size=19))
        met = sum(it in self._met for it in self._things)
        count = language.say("Met: {mark} of {goal}", mark=met, goal=len(self._things))
        canvas.text(count, panel.band(panel.h + 4, 40), HEADING._replace(size=22))

    def _turn_to(self, page: Origin) -> None:
        self._page, self._laid = page, 0
        self._things = [Source(page, key) for key in TABLES[page]]
        self._shown = next((it for it in self._things if it in self._met), self._things[0])

    def _show(self, source: Source) -> None:
        self._shown = source

    def _is_known(self, source: Source) -> bool:
        """A traveller is never hidden, and a daily caravan may show a charm that is still shut."""
        return source in self._met or source.origin is Origin.TRAVELLER

    def _name(self, source: Source) -> str:
        return self._words(self.language, source)[0]

    def _about(self, source: Source) -> str:
        return self._words(self.language, source)[1]

    def _kind(self, source: Source) -> str:
        if source.origin is Origin.BOSS:
            return opponent_name(self.language, knave_key(BOSSES[source.key].suit))
        return kind_of_charm(self.language, source.key) if source.origin is Origin.CHARM else ""

    def _words_in(self, language: Language, source: Source) -> tuple[str, str]:
        name = language.say("Locked") if source in self._locks else language.say("Not met yet")
        lines = []
        if self._is_known(source):
            name = source_name(language, source)
            lines.append(sentence_of(language, source.origin, source.key))
        if source in self._locks:
            lines.append(how_to_open(language, self._locks[source]))
        return name, "\n".join(lines) or language.say("Travel on: it may turn up in any caravan.")

    def _draw_tile(self, place: int, canvas: Canvas, box: Box) -> None:
        if place >= self._laid:
            return
        source = self._things[place]
        if source.origin is Origin.CHARM:
            self._draw_picture(canvas, source, box.centre, box.w - 6)
            return
        view = box.band(0, box.h - 32)
        self._draw_picture(canvas, source, view.centre, min(view.h - 12, 150))
        ink = IVORY if source in self._met else MIST
        canvas.text(self._name(source), box.band(box.h - 36, 30, 4), SMALL.tinted(ink))

    def _draw_picture(self, canvas: Canvas, source: Source, centre: Point, size: float) -> None:
        if self._is_known(source):
            draw_picture(canvas, source, centre, size, is_grey=source in self._locks)
        else:
            canvas.art(
                partial(veiled, is_provision=source.origin is Origin.PROVISION), centre, size
            )
        if source in self._locks:
            corner = centre[0] + size * 0.32, centre[1] + size * 0.32
            canvas.dot(corner, size * 0.19, NIGHT)
            canvas.icon(Icon.LOCK, corner, size * 0.23, SAFFRON)


def _key_of(source: Source) -> str:
    return f"{source.origin}:{source.key}"
