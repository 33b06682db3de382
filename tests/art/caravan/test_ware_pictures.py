from itertools import combinations

import pygame
import pytest

from game.art.caravan.charms import (
    CHARM_PICTURES,
    PROVISION_PICTURES,
    charm_picture,
    empty_slot,
    provision_picture,
    tea_for_sale,
    veiled,
)
from game.art.caravan.gilding import GILDINGS, gilding_for_sale, gilding_mark, gilding_overlay
from game.art.caravan.tiles import FRAMES, GLAZES
from game.art.cards.deck import card_face
from game.art.drawing.svg import render_square
from game.rules.cards import Card, Rank, Suit
from tests.art.test_pictures import different

THINGS = CHARM_PICTURES | PROVISION_PICTURES


def alike_in_outline(pictures, share):
    """The pairs of keys whose silhouettes have more than `share` of their area in common."""
    masks = {key: pygame.mask.from_surface(picture) for key, picture in pictures.items()}
    alike = []
    for (key, one), (other_key, other) in combinations(masks.items(), 2):
        common = one.overlap_area(other, (0, 0))
        if common > share * (one.count() + other.count() - common):
            alike.append((key, other_key))
    return alike


def test_every_thing_has_a_silhouette_of_its_own():
    pictures = {key: render_square(thing(), 48) for key, thing in THINGS.items()}
    assert alike_in_outline(pictures, 0.9) == []


def test_every_thing_fills_its_tile_and_stays_on_it():
    for key, thing in THINGS.items():
        drawn = render_square(thing(), 120, 60).get_bounding_rect(128)
        assert pygame.Rect(16, 16, 88, 88).contains(drawn), key
        assert max(drawn.size) >= 56, key


def test_no_two_tiles_look_alike():
    pictures = [
        *(charm_picture(key, "gifts", "common", 48) for key in CHARM_PICTURES),
        *(charm_picture("fox", build, "rare", 48) for build in GLAZES),
        *(provision_picture(key, 48) for key in PROVISION_PICTURES),
        *(gilding_for_sale(key, 48) for key in GILDINGS),
        *(
            tile(48, is_provision)
            for tile in (veiled, empty_slot)
            for is_provision in (False, True)
        ),
        charm_picture("fox", "gifts", "common", 48, is_grey=True),
        provision_picture("bell", 48, is_grey=True),
        tea_for_sale(48),
    ]
    assert different(pictures) == len(pictures)


def test_rarities_and_provisions_differ_in_shape():
    tiles = {rarity: charm_picture("fox", "losing", rarity, 48) for rarity in FRAMES}
    assert alike_in_outline(tiles | {"provision": provision_picture("bell", 48)}, 0.97) == []


def test_gildings_differ_in_shape():
    assert alike_in_outline({key: gilding_mark(key, 24) for key in GILDINGS}, 0.8) == []


@pytest.mark.parametrize("key", GILDINGS)
@pytest.mark.parametrize("is_knave", [False, True])
def test_gilding_shows_in_a_fan_and_hides_neither_index_nor_cost(key, is_knave):
    overlay = gilding_overlay(key, 140, is_knave)
    assert overlay.size == card_face(Card(suit=Suit.CLUBS, rank=Rank.ACE), 140, False, 0).size
    strip = overlay.subsurface(5, 5, 24, 130).get_bounding_rect(128).move(5, 5)
    assert strip.width >= 18
    assert strip.top > (82 if is_knave else 50)
