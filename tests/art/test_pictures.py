import pygame
import pytest

from game.art.cards.deck import CARD_RATIO, card_back, card_face, card_shadow
from game.art.cards.knaves import knave_medal
from game.art.cards.suits import suit_colour, suit_sign
from game.art.drawing.symmetry import pair, whole
from game.art.drawing.themes import THEMES
from game.art.emblems import Emblem, emblem, medal
from game.art.portraits import Character, Mood, boss_character, player_character, portrait
from game.art.teahouse.cloth import cloth_swatch, table_cloth
from game.art.teahouse.room import teahouse
from game.art.teahouse.title import title, window_icon
from game.preferences import Back, Portrait, Theme
from game.rules.cards import DECK, Rank, Suit
from game.rules.house_rules import KNAVES, STANDARD
from game.ui.drawing.palette import IVORY, POMEGRANATE


def different(pictures):
    return len({pygame.image.tobytes(picture, "RGBA") for picture in pictures})


def inked(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (12, 12, 12, 255))


@pytest.mark.parametrize("height", [70, 141])
def test_every_card_is_told_by_the_corner_that_a_fan_shows(height):
    faces = [card_face(card, height, False, STANDARD.cost(card)) for card in DECK]
    assert {face.size for face in faces} == {(round(height * CARD_RATIO), height)}
    assert different(f.subsurface(0, 0, f.width // 4, height // 3) for f in faces) == 52


def test_a_number_card_has_as_many_separate_pips_as_it_says():
    for card in (card for card in DECK if card.rank <= Rank.TEN):
        ink = inked(card_face(card, 280, True, 0), suit_colour(card.suit, True))
        pips = [blot for blot in ink.connected_components(40) if 60 < blot.centroid()[0] < 140]
        assert len(pips) == card.rank, card


def test_only_knaves_wear_a_cost_and_it_is_the_one_given():
    def strip(card, cost=0):
        return card_face(card, 186, False, cost).subsurface(0, 76, 36, 32)

    assert tuple(c for c in DECK if inked(strip(c), POMEGRANATE).count() > 300) == tuple(
        c for c in DECK if c in KNAVES
    )
    assert different(strip(KNAVES[0], cost) for cost in range(10)) == 10


def test_cards_have_round_corners_and_a_shadow_centred_on_them():
    face, shadow = card_face(DECK[0], 186, False, 0), card_shadow(186)
    assert face.get_at((0, 0)).a == 0
    assert face.get_at((10, 120)) == IVORY
    assert face.get_at((0, 120)) != IVORY
    assert shadow.width - face.width == shadow.height - face.height > 0
    assert shadow.get_bounding_rect().center == shadow.get_rect().center
    assert shadow.get_at((0, shadow.height // 2)).a == 0


def test_each_table_has_its_own_swatch_and_matching_back():
    assert set(THEMES) == set(Theme)
    assert different(card_back(70, theme) for theme in Theme) == len(Theme)
    assert different(cloth_swatch(60, theme) for theme in Theme) == len(Theme)


def test_each_back_is_its_own_and_keeps_the_ivory_edge():
    backs = [card_back(140, Theme.LAPIS, back) for back in Back]
    assert different(backs) == len(Back)
    for back in backs:
        assert all(back.get_at((x, y)) == IVORY for x in (2, 97) for y in range(10, 130))


def test_each_choice_of_portrait_and_each_boss_is_a_character_of_its_own():
    characters = {*map(player_character, Portrait), *map(boss_character, Suit)}
    assert len(characters) == len(Portrait) + len(Suit)
    assert player_character(Portrait.TEA) is Character.PLAYER


def test_emblems_differ_and_so_does_a_medal_not_yet_earned():
    assert different(emblem(which, 60) for which in Emblem) == len(Emblem)
    assert different(medal(earned, 40) for earned in (True, False)) == 2


@pytest.mark.parametrize("size", [36, 91])
def test_every_character_has_four_moods_in_a_round_frame(size):
    pictures = [portrait(character, mood, size) for character in Character for mood in Mood]
    assert different(pictures) == len(Character) * len(Mood)
    for picture in pictures:
        covered = pygame.mask.from_surface(picture).count()
        assert covered / size**2 == pytest.approx(0.78, abs=0.02)


@pytest.mark.parametrize("suit", Suit)
def test_a_small_medal_shows_its_suit(suit):
    corner = knave_medal(suit, 30, True).subsurface(15, 15, 15, 15)
    assert inked(corner, suit_colour(suit, True)).count() >= 20


@pytest.mark.parametrize("size", [(960, 540), (1001, 1333), (2561, 700), (64, 36)])
def test_backdrops_fill_any_window(size):
    for picture in (table_cloth(size, "lapis"), teahouse(size, "lapis", True)):
        assert picture.size == size
        assert not picture.get_flags() & pygame.SRCALPHA
        assert pygame.mask.from_threshold(picture, (0, 0, 0), (1, 1, 1, 255)).count() == 0


@pytest.mark.parametrize(
    ("text", "rtl"), [("Knaves", False), ("سرباز", True), ("Les Valets Fripons", False)]
)
def test_the_title_fits_its_box_uncut(text, rtl):
    pygame.font.init()
    logo = title(text, rtl, 480)
    assert logo.width == 480
    assert logo.height <= 0.36 * 480
    word = logo.subsurface(0, 0, 480, 125).get_bounding_rect()
    assert word.width > 200
    assert min(word.left, word.top, 480 - word.right) > 0


def test_pictures_are_kept_and_in_the_fast_format():
    fast = pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()
    for draw in (
        lambda: card_face(KNAVES[0], 70, False, 4),
        lambda: card_back(70, "lapis"),
        lambda: card_shadow(70),
        lambda: suit_sign(Suit.CLUBS, 20, IVORY),
        lambda: knave_medal(Suit.CLUBS, 30, False),
        lambda: portrait(Character.COACH, Mood.CALM, 36),
        lambda: window_icon(32),
    ):
        assert draw() is draw()
        assert draw().get_masks() == fast


def test_halves_are_mirrored():
    assert pair("M1 2L3-4") == "M1 2L3-4M-1.0 2.0L-3.0 -4.0"
    assert whole("M0 1Q2 3 4 5") == "M0 1Q2 3 4 5L-4.0 5.0Q-2.0 3.0 -0.0 1.0"
