from itertools import combinations, groupby, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.art.cards.deck import CARD_RATIO
from game.preferences import HandOrder
from game.rules import Match, Suit
from game.rules.cards import DECK, parse_cards, serialise_cards
from game.rules.seats import PLAYER
from game.table.board import Board
from game.table.cards.places import poses_of, sorted_hand
from game.table.seating import Seating
from game.ui.drawing.layout import Stage
from tests.rules.talk import positions

RED = {Suit.HEARTS, Suit.DIAMONDS}


@given(st.sets(st.sampled_from(DECK), min_size=1, max_size=17), st.sampled_from(Suit))
def test_suits_stay_together_and_colours_alternate(hand, trump):
    suits = [
        suit
        for suit, _ in groupby(
            c.suit for c in sorted_hand(list(hand), list(hand), trump, HandOrder.HIGH_FIRST)
        )
    ]
    assert len(suits) == len(set(suits))
    if len(suits) > 2:
        assert all((one in RED) != (other in RED) for one, other in pairwise(suits))


@pytest.mark.parametrize(
    ("order", "shown"),
    [
        ("high_first", "KS 2S 9H 4C AD 3D"),
        ("low_first", "2S KS 9H 4C 3D AD"),
        ("trump_first", "AD 3D KS 2S 9H 4C"),
    ],
)
def test_the_order_of_the_hand(order, shown):
    hand = parse_cards("2S 3D 4C 9H KS AD")
    assert serialise_cards(sorted_hand(hand, hand, Suit.DIAMONDS, HandOrder(order))) == shown


def test_seats_and_cards_are_never_mirrored():
    board = Board.of(Match.new(7))
    english, persian = Stage((1280, 720), rtl=False), Stage((1280, 720), rtl=True)
    here, there = (
        poses_of(board, Seating(stage), HandOrder.HIGH_FIRST) for stage in (english, persian)
    )
    assert [card for card in DECK if here[card] != there[card]] == [board.round.turned_up]
    for stage in (english, persian):
        assert (
            stage.rect(Seating(stage).plate(1)).right
            < 640
            < stage.rect(Seating(stage).plate(2)).left
        )


def test_where_a_hidden_card_lies_tells_nothing_of_its_rank():
    leftmost_ranks = set()
    for seed in range(60):
        board = Board.of(Match.new(seed))
        poses = poses_of(board, Seating(Stage((1280, 720), rtl=False)), HandOrder.HIGH_FIRST)
        assert not any(poses[card].face for card in board.round.view(PLAYER).unseen)
        leftmost_ranks.add(min(board.round.hands[1], key=lambda card: poses[card].x).rank)
    assert len(leftmost_ranks) > 10


@pytest.mark.parametrize("order", HandOrder)
@given(st.permutations(DECK), st.integers(0, 17))
def test_the_cards_keep_their_order_as_others_leave(order, deck, kept):
    dealt, trump = deck[:17], deck[-1].suit
    at_first = sorted_hand(dealt, dealt, trump, order)
    later = sorted_hand(dealt[:kept], dealt, trump, order)
    assert later == [card for card in at_first if card in later]


@pytest.mark.parametrize("tricks_left", range(1, 7))
def test_the_open_hands_of_an_ending_lie_apart_between_the_plates_and_the_trick(tricks_left):
    board = Board.of(positions(1)[3 * (17 - tricks_left)])
    poses = poses_of(board, Seating(Stage((1280, 720), rtl=False)), HandOrder.HIGH_FIRST, DECK)
    for seat in (1, 2):
        hand = [poses[card] for card in board.round.hands[seat]]
        width = hand[0].height * CARD_RATIO
        assert all(180 + width / 2 < abs(pose.x - 640) < 432 - width / 2 for pose in hand)
        for one, other in combinations(hand, 2):
            assert abs(one.x - other.x) > width * 2 / 3 or abs(one.y - other.y) > one.height
