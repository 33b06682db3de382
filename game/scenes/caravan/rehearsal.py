"""The pictures of a stop's table and result, drawn one a frame while the camels walk there."""

from collections.abc import Iterator

from pygame import Surface

from game.art.caravan.charms import charm_picture
from game.art.caravan.skylines import skyline
from game.art.caravan.tokens import HOTTEST, Glass, flame, glass
from game.art.cards.deck import card_face
from game.art.portraits import Mood, portrait
from game.caravan.roads import BOSS_SEAT
from game.caravan.run import Run
from game.rules.house_rules import KNAVES
from game.rules.seats import SEATS
from game.scenes.caravan import meters, postcard, result
from game.scenes.common.context import Context
from game.table.cards import places
from game.table.seating import Seating


def stop_pictures(context: Context, run: Run) -> Iterator[Surface]:
    stage, cast = context.screen.stage, context.cast(run.stop.opponents)
    for mood in Mood:
        for seat in SEATS:
            yield portrait(
                cast.character(seat), mood, stage.pixels(Seating(stage).portrait(seat).w)
            )
    for mood in (Mood.STUNG, Mood.PLEASED):
        yield portrait(cast.character(BOSS_SEAT), mood, stage.pixels(postcard.PORTRAIT))
    yield skyline(stage.rect(postcard.VIEW).size, run.stop.city)
    for key in run.charms:
        yield charm_picture(key, stage.pixels(meters.CHARM_SLOTS[0].h))
    for heat in range(HOTTEST + 1):
        yield flame(heat, stage.pixels(meters.FLAME))
    for state in Glass:
        yield glass(state, stage.pixels(meters.GLASS))
        yield glass(state, stage.pixels(result.GLASS))
    if boss := run.stop.boss:
        height, four_colour = stage.pixels(places.HAND_CARD), context.settings.four_colour
        for knave in KNAVES:
            yield card_face(knave, height, four_colour, boss.rules.cost(knave))
