"""A charm, a provision, a gilding, a boss's rule or a traveller: its picture and its words."""

from functools import partial

from pygame import Surface

from game.art.caravan.charms import charm_picture, provision_picture, tea_for_sale, veiled
from game.art.caravan.gilding import gilding_for_sale
from game.art.caravan.travellers import traveller_portrait
from game.art.portraits import Mood, boss_character, portrait
from game.caravan.bazaar import Goods, Ware
from game.caravan.content.bosses import BOSSES
from game.caravan.content.charms import CHARMS, Rarity
from game.caravan.effects.events import Origin, Source
from game.caravan.scoring import TABLES
from game.i18n.language import Language
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.palette import AQUA, LILAC, MIST, SAFFRON, Colour
from game.ui.drawing.styles import BODY, STRONG
from game.words.caravan.content import sentence_of, source_name

RARITY_INKS: dict[Rarity, Colour] = {
    Rarity.COMMON: MIST,
    Rarity.UNCOMMON: AQUA,
    Rarity.RARE: SAFFRON,
    Rarity.LEGENDARY: LILAC,
}


def charm(key: str) -> Source:
    return Source(Origin.CHARM, key)


def provision(key: str) -> Source:
    return Source(Origin.PROVISION, key)


def thing_picture(source: Source, size: int, is_grey: bool = False) -> Surface:
    """One that has been retired, or has no picture, is veiled."""
    key = source.key
    match source.origin if key in TABLES[source.origin] else None:
        case Origin.CHARM:
            return charm_picture(key, CHARMS[key].build, CHARMS[key].rarity, size, is_grey)
        case Origin.PROVISION:
            return provision_picture(key, size, is_grey)
        case Origin.GILDING:
            return gilding_for_sale(key, size)
        case Origin.TRAVELLER:
            return traveller_portrait(key, Mood.CALM, size, is_grey)
        case Origin.BOSS:
            return portrait(boss_character(BOSSES[key].suit), Mood.CALM, size)
    return veiled(size, source.origin is Origin.PROVISION)


def draw_picture(
    canvas: Canvas, source: Source, centre: Point, size: float, is_grey: bool = False
) -> None:
    canvas.art(partial(thing_picture, source, is_grey=is_grey), centre, size)


def draw_thing(
    canvas: Canvas,
    language: Language,
    source: Source,
    box: Box,
    grown: int = 0,
    is_grey: bool = False,
) -> None:
    """The picture, with the name and the sentence beside it. Any sentence fits 420 by 90."""
    size = min(box.h, 84)
    draw_picture(canvas, source, (box.x + size / 2, box.centre[1]), size, is_grey)
    words = box.part(size + 12, 0, box.w - size - 12, box.h)
    name = STRONG._replace(size=18, colour=SAFFRON, align=Align.START)
    sentence = sentence_of(language, source.origin, source.key, grown)
    with canvas.read_together(box):
        canvas.text(source_name(language, source), words.band(0, 26), name)
        canvas.text(
            sentence, words.band(26, words.h - 26), BODY._replace(size=16, align=Align.START)
        )


def ware_picture(ware: Ware, size: int, is_grey: bool = False) -> Surface:
    if ware.goods is Goods.GLASS:
        return tea_for_sale(size)
    return thing_picture(Source(Origin(ware.goods), ware.key), size, is_grey)
