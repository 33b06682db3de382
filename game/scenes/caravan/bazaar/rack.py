"""What the caravan carries: charms, provisions, its traveller and its gilded cards."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.art.caravan.charms import empty_slot
from game.art.caravan.gilding import gilding_mark
from game.caravan.effects.events import Origin, Source
from game.caravan.kit import Held
from game.caravan.run import Run
from game.caravan.scoring import InPlay
from game.i18n.language import Language
from game.rules import Card
from game.rules.cards import in_order
from game.scenes.caravan.bazaar.small_card import draw_small_card
from game.scenes.caravan.common.figures import draw_figure
from game.scenes.caravan.common.purse import draw_coins
from game.scenes.caravan.common.things import charm, draw_picture, provision
from game.ui.controls.widgets import Action, Control, Touch
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.palette import IVORY, MIST, SAFFRON, TILE
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import CAPTION, PLATE, STRONG
from game.words.aloud import listed, named
from game.words.caravan.bazaar import held_words
from game.words.caravan.content import name_of, sentence_of, source_name
from game.words.cards import card_name

RACK = Box(20, 520, 780, 188)
_SLOTS = RACK.band(28, 104, margin=10)
_FOOT = RACK.band(136, 44, margin=10)
FORMULA = _FOOT.band(-4, 50)  # a newcomer has it in place of the traveller
_GAP = 16  # between the charms and the provisions
_CHIP = 38


@dataclass(frozen=True)
class Belonging(Control):
    """Its label and note are shown while it is pointed at or has the focus."""

    paint: Callable[[Canvas, Box], None]
    sell: Action | None = None

    def press(self) -> None:
        if self.sell:
            self.sell()

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        if touch.ringed or touch.glow > 0.5:
            canvas.shape(self.box, Skin(TILE, IVORY if touch.ringed else None, radius=10, line=2.5))
        self.paint(canvas, self.box)


class Rack:
    def __init__(self, run: Run, boss: str | None, four_colour: bool) -> None:
        self._sleepers = InPlay.of(run.kit, boss).asleep
        self._kit, self._four_colour = run.kit, four_colour
        charms = max(run.charm_slots, len(run.kit.charms))
        provisions = max(run.provision_slots, len(run.kit.provisions))
        width = min(106, (_SLOTS.w - _GAP) / (charms + provisions))
        self.size = min(width - 10, 76)  # of a picture
        self.charms = _SLOTS._replace(w=width * charms).columns(charms)
        bags = _SLOTS.part(_SLOTS.w - width * provisions, 0, width * provisions, _SLOTS.h)
        self.provisions = bags.columns(provisions)
        self.in_flight: Source | None = None  # its slot stays empty until it lands

    def spot(self, slot: Box) -> Point:
        return slot.centre[0], slot.y + 42

    def spot_of(self, source: Source) -> Point:
        if source.origin is Origin.CHARM:
            return self.spot(self.charms[self._kit.charm_keys.index(source.key)])
        return self.spot(self.provisions[self._kit.provisions.index(source.key)])

    @property
    def gilded_spot(self) -> Point:
        return _FOOT.centre

    def controls(self, language: Language, sell: Callable[[Source], object]) -> list[Control]:
        kit, controls = self._kit, list[Control]()
        for held, slot in zip(kit.charms, self.charms, strict=False):
            source = charm(held.key)
            note = held_words(language, kit, held, held.key in self._sleepers)
            paint = partial(self._draw_charm, language, held)
            label, action = source_name(language, source), partial(sell, source)
            controls.append(Belonging(f"held:{held.key}", slot, label, paint, action, note=note))
        for place, (key, slot) in enumerate(zip(kit.provisions, self.provisions, strict=False)):
            source = provision(key)
            label, note = source_name(language, source), _sentence(language, source)
            paint, action = partial(self._draw_thing, source), partial(sell, source)
            controls.append(Belonging(f"bag:{place}", slot, label, paint, action, note=note))
        return controls

    def foot_controls(self, language: Language) -> list[Control]:
        """They are only there to be asked about."""
        kit = self._kit
        traveller = Source(Origin.TRAVELLER, kit.traveller)
        terms = [Source(Origin.TWIST, kit.twist)] if kit.twist else []
        terms += [Source(Origin.RANK, key) for key in kit.ranks]
        note = "\n".join(_sentence(language, it) for it in (traveller, *terms))
        name = source_name(language, traveller)
        paint = partial(_draw_traveller, traveller, name)
        controls: list[Control] = [
            Belonging("traveller", _FOOT._replace(w=170), name, paint, note=note)
        ]
        kinds = sorted({key for _, key in kit.gilded})
        row = _FOOT.part(176, 0, _FOOT.w - 176, _FOOT.h)
        for done, key in enumerate(kinds):
            cards = in_order(card for card, gilding in kit.gilded if gilding == key)
            names = listed(language, (card_name(language, card) for card in cards))
            note = f"{_sentence(language, Source(Origin.GILDING, key))}\n{names}"
            paint = partial(self._draw_gilded, language, key, cards)
            label = name_of(language, Origin.GILDING, key)
            box = row._replace(w=min(row.w / (len(kinds) - done), 44 + (_CHIP + 3) * len(cards)))
            row = row.part(box.w, 0, row.w - box.w, row.h)
            controls.append(Belonging(f"gilded:{key}", box, label, paint, note=note))
        return controls

    def paint(self, canvas: Canvas, language: Language) -> None:
        canvas.shape(RACK, PLATE)
        kit, heading = self._kit, STRONG._replace(size=15, colour=MIST, align=Align.START)
        for name, slots, held in (
            (language.say("Your charms"), self.charms, len(kit.charms)),
            (language.say("Provisions"), self.provisions, len(kit.provisions)),
        ):
            count = language.say("{mark} of {goal}", mark=held, goal=len(slots))
            box = Box(slots[0].x + 6, RACK.y + 4, slots[-1].end - slots[0].x - 6, 24)
            canvas.text(named(language, name, count), box, heading)
            for slot in slots[max(held - bool(self.in_flight), 0) :]:
                picture = partial(empty_slot, is_provision=slots is self.provisions)
                canvas.art(picture, self.spot(slot), self.size)

    def _draw_thing(self, source: Source, canvas: Canvas, slot: Box) -> None:
        if source != self.in_flight:
            draw_picture(canvas, source, self.spot(slot), self.size)

    def _draw_charm(self, language: Language, held: Held, canvas: Canvas, slot: Box) -> None:
        self._draw_thing(charm(held.key), canvas, slot)
        box, style = slot.band(81, 22, margin=5), STRONG._replace(size=15, colour=SAFFRON)
        if held.added > 0:
            draw_figure(canvas, language, held.added, box, style, is_gain=True)
        elif held.earned > 0:
            draw_coins(canvas, language.signed(held.earned), box, style)

    def _draw_gilded(
        self, language: Language, key: str, cards: tuple[Card, ...], canvas: Canvas, box: Box
    ) -> None:
        canvas.art(partial(gilding_mark, key), (box.x + 20, box.centre[1]), 28)
        room = int((box.w - 40) / (_CHIP + 3))
        cells = [box.part(40 + (_CHIP + 3) * place, 8, _CHIP, 28) for place in range(room)]
        shown = cards if len(cards) <= room else cards[: room - 1]
        for card, cell in zip(shown, cells, strict=False):
            draw_small_card(canvas, card, cell, self._four_colour)
        if more := len(cards) - len(shown):
            canvas.text(language.signed(more), cells[-1], STRONG._replace(size=15))


def _draw_traveller(traveller: Source, name: str, canvas: Canvas, box: Box) -> None:
    draw_picture(canvas, traveller, (box.x + 22, box.centre[1]), 40)
    canvas.text(name, box.part(48, 0, box.w - 50, box.h), CAPTION.aligned(Align.START))


def _sentence(language: Language, source: Source) -> str:
    return sentence_of(language, source.origin, source.key)
