"""The pictures of a stop's table and result, drawn one a frame while the camels walk there."""

from collections.abc import Iterator

from pygame import Surface

from game.art.caravan.gilding import gilding_overlay
from game.art.caravan.tokens import Glass, glass
from game.art.caravan.travellers import traveller_portrait
from game.art.cards.deck import card_face
from game.art.portraits import Mood, portrait
from game.caravan.content.bosses import BOSS_SEAT
from game.caravan.run import Run
from game.rules.house_rules import KNAVES
from game.rules.seats import SEATS
from game.scenes.caravan.common.things import charm, thing_picture
from game.scenes.caravan.result.last_word import RIVAL
from game.scenes.caravan.result.sheet import LARGE_GLASS
from game.scenes.caravan.stop import layout, panels
from game.scenes.caravan.stop.charm_rack import JUMPING
from game.scenes.caravan.takings.ledger import ledger_pictures
from game.scenes.common.context import Context
from game.table.cards.places import HAND_CARD


def stop_pictures(context: Context, run: Run) -> Iterator[Surface]:
    pixels, cast = context.screen.stage.pixels, context.cast(run.stop.opponents)
    for mood in Mood:
        yield traveller_portrait(run.kit.traveller, mood, pixels(layout.TRAVELLER.w))
        for seat in SEATS[1:]:
            yield portrait(cast.character(seat), mood, pixels(layout.PORTRAIT))
    for key in run.kit.charm_keys:
        for size in (layout.CHARM, JUMPING):
            yield thing_picture(charm(key), pixels(size))
    for card, gilding in run.kit.gilded:
        yield gilding_overlay(gilding, pixels(HAND_CARD), card.is_knave)
    for knave in KNAVES:
        cost = run.stop.rules.cost(knave)
        yield card_face(knave, pixels(HAND_CARD), context.settings.four_colour, cost)
    yield from ledger_pictures(context.screen.stage, list(map(charm, run.kit.charm_keys)))
    for state in Glass:
        yield glass(state, pixels(panels.GLASS))
        yield glass(state, pixels(LARGE_GLASS))
    for mood in (Mood.STUNG, Mood.PLEASED):
        yield portrait(cast.character(BOSS_SEAT), mood, pixels(RIVAL))
