"""Where things lie on the table. Points here run left to right in every language."""

import math
from collections.abc import Collection, Iterable, Sequence
from zlib import crc32

from game.preferences import HandOrder
from game.rules import Card, Match, Suit
from game.rules.cards import DECK
from game.rules.seats import PLAYER, SEATS, left_of
from game.rules.trick import Trick
from game.rules.view import HAND_SIZE
from game.table.board import Board, DealPhase
from game.table.cards.pose import Pose
from game.table.seating import OPEN_CARD, SMALL_CARD, Seating
from game.ui.drawing.layout import WIDTH, Box

HAND_CARD = 186  # its height
MIDDLE = (WIDTH / 2, 295)
TOP_BAR = Box(364, 28, 552, 76)  # for a mode's own use, between the knaves and the buttons
HAND_AREA = Box(215, 505, 850, 215)
KITTY = Pose(MIDDLE[0], 168, OPEN_CARD)  # a turned-up knave who goes with the last trick

_ALTERNATING = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_RED = (Suit.HEARTS, Suit.DIAMONDS)


_DECK_POSE = Pose(*MIDDLE, SMALL_CARD + 12, face=0)


def sorted_hand(
    hand: Sequence[Card], dealt: Sequence[Card], trump: Suit, order: HandOrder
) -> list[Card]:
    """By suit. Colours alternate at the deal, and the suits then keep their places."""
    first = _ALTERNATING.index(trump) if order is HandOrder.TRUMP_FIRST else 0
    turned = _ALTERNATING[first:] + _ALTERNATING[:first]
    suits = [suit for suit in turned if any(card.suit == suit for card in dealt)]
    if len(suits) == len(Suit) - 1:
        reds = [suit for suit in suits if suit in _RED]
        odd = reds[0] if len(reds) == 1 else next(suit for suit in suits if suit not in _RED)
        if not (order is HandOrder.TRUMP_FIRST and odd == trump):
            suits.remove(odd)
            suits.insert(1, odd)
    way = 1 if order is HandOrder.LOW_FIRST else -1
    return sorted(hand, key=lambda card: (suits.index(card.suit), way * card.rank))


def fan(count: int) -> list[Pose]:
    """The player's hand."""
    step = min(66, 716 / max(count - 1, 1))
    offsets = [(place - (count - 1) / 2) * step for place in range(count)]
    return [
        Pose(MIDDLE[0] + dx, 614 + (dx / 358) ** 2 * 20, HAND_CARD, round(dx / 358 * 6))
        for dx in offsets
    ]


def askew(card: Card) -> int:
    return crc32(str(card).encode()) % 13 - 6


def trick_pose(seating: Seating, seat: int, card: Card) -> Pose:
    return seating.played(seat)._replace(angle=askew(card))


def poses_of(
    board: Board, seating: Seating, order: HandOrder, revealed: Collection[Card] = ()
) -> dict[Card, Pose]:
    """All 52 cards, from the bottom up."""
    round_ = board.round
    poses = {round_.turned_up: _turned_up_pose(board, seating)}
    for trick in board.gathered:
        pile = seating.pile(trick.taker)
        for card in (*trick.cards, *trick.knaves):
            poses[card] = pile._replace(angle=askew(card) * 3, alpha=0)
    for seat in reversed(SEATS):
        if seat == PLAYER:
            hand = _own_hand(board, order)
        else:
            hand = _other_hand(board, seating, seat, order, () if board.dealing else revealed)
        poses |= _as_dealt(board, seat, hand)
    for card in board.lying.cards:
        poses[card] = trick_pose(seating, board.lying.seat_of(card), card)
    if board.thrown:
        poses[board.thrown] = trick_pose(seating, round_.to_play, board.thrown)
    return poses


def recalling(
    poses: dict[Card, Pose], board: Board, seating: Seating, trick: Trick
) -> dict[Card, Pose]:
    """With an earlier trick back in the middle. The cards that lay there fade meanwhile."""
    poses = dict(poses)
    for card in (*board.lying.cards, *filter(None, [board.thrown])):
        poses[card] = poses[card]._replace(alpha=0)
    for card in trick.cards:
        del poses[card]  # to lie on top
        poses[card] = trick_pose(seating, trick.seat_of(card), card)
    return poses


def _own_hand(board: Board, order: HandOrder) -> dict[Card, Pose]:
    if not board.shows_hand:
        upright = [pose._replace(angle=0) for pose in fan(len(board.hand))]  # quick to flip
        return dict(zip(scattered(board.hand, board.match), upright, strict=True))
    if order is HandOrder.TRUMP_FIRST and not board.shows_trump:
        order = HandOrder.HIGH_FIRST
    hand = sorted_hand(board.hand, board.round.dealt[PLAYER], board.round.trump, order)
    return dict(zip(hand, fan(len(hand)), strict=True))


def _other_hand(
    board: Board, seating: Seating, seat: int, order: HandOrder, revealed: Collection[Card]
) -> dict[Card, Pose]:
    """A fan of backs, and in front of it rows of the cards that the player may see."""
    held, middle = board.held_by(seat), seating.backs(seat)
    hidden = scattered((card for card in held if card not in revealed), board.match)
    poses = {}
    for place, card in enumerate(hidden):
        angle = (place - (len(hidden) - 1) / 2) * 4
        turn, reach = math.radians(angle), middle.height - 8
        pose = middle.moved(reach * math.sin(turn), reach * (1 - math.cos(turn)))
        poses[card] = pose._replace(angle=angle)
    # Ordered as if all four suits were held, or the order would tell of the hidden cards.
    shown = sorted_hand([card for card in held if card in revealed], DECK, board.round.trump, order)
    return poses | dict(zip(shown, seating.face_up(seat, len(shown), bool(hidden)), strict=True))


def _as_dealt(board: Board, seat: int, hand: dict[Card, Pose]) -> dict[Card, Pose]:
    """During the deal, some are still in the deck and others still face down."""
    dealing, poses = board.dealing, {}
    if dealing is None:
        return hand
    for place, (card, pose) in enumerate(hand.items()):
        if place * len(SEATS) + left_of(seat, -board.round.dealer - 1) >= dealing.given:
            rise = (HAND_SIZE - place) // 3
            poses[card] = _DECK_POSE.moved(-rise, -rise)
        else:
            poses[card] = pose if place < dealing.flipped else pose._replace(face=0)
    return poses


def _turned_up_pose(board: Board, seating: Seating) -> Pose:
    if board.dealing:
        return (
            Pose(*MIDDLE, HAND_CARD) if board.dealing.phase >= DealPhase.TURNING_UP else _DECK_POSE
        )
    if board.lying.kitty and board.lying.is_complete:
        return KITTY
    return seating.turned_up()


def scattered(hand: Iterable[Card], match: Match) -> list[Card]:
    """In no order that a player could learn, so the spot a card leaves from tells nothing."""
    salt = f"{match.seed}/{len(match.rounds)}"
    return sorted(hand, key=lambda card: crc32(f"{card}/{salt}".encode()) * 2654435761 % 2**32)
