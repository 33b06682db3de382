"""Where things lie on the table. Points here run left to right in every language."""

import math
from collections.abc import Collection, Iterable, Sequence
from zlib import crc32

from game.art.cards.deck import CARD_RATIO
from game.preferences import HandOrder
from game.rules import Card, Match, Suit
from game.rules.cards import DECK
from game.rules.seats import PLAYER, SEATS, left_of
from game.rules.trick import Trick
from game.rules.view import HAND_SIZE
from game.table.board import Board, DealPhase
from game.table.cards.pose import Pose
from game.table.seating import Seating
from game.ui.drawing.layout import WIDTH, Box, Stage

HAND_CARD = 186  # heights
TRICK_CARD = 150
SMALL_CARD = 92
OPEN_CARD = 118  # an opponent's, face up
MIDDLE = (WIDTH / 2, 295)
TRUMP_PANEL = Box(585, 110, 110, 100)  # over the trick, between the opponents' cards
TOP_BAR = Box(364, 28, 552, 76)  # for a mode's own use, between the knaves and the buttons
HAND_AREA = Box(215, 505, 850, 215)
LINE = Box(296, 422, 688, 64)  # where the table speaks

_HAND_AWAY = 328  # from the middle to an opponent's cards
_TRUMP_CARD = 68
_OPEN_ROW = 6  # cards
_SPREAD_CARD = 140  # an opponent's, when their last few cards all lie face up
_SPREAD_WIDTH = 240  # the room between an opponent's plate and the trick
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
    return Pose(*seating.toward(seat, 116, 328 if seat == PLAYER else 258), TRICK_CARD, askew(card))


def poses_of(
    board: Board, seating: Seating, order: HandOrder, revealed: Collection[Card] = ()
) -> dict[Card, Pose]:
    """All 52 cards, from the bottom up."""
    round_ = board.round
    poses = {round_.turned_up: _turned_up_pose(board, seating.stage)}
    for trick in board.gathered:
        x, y = seating.stage.mirror_point(seating.portrait(trick.taker).centre)
        for card in (*trick.cards, *trick.knaves):
            poses[card] = Pose(x, y, 60, askew(card) * 3, alpha=0)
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
    held, (x, y) = board.held_by(seat), seating.toward(seat, _HAND_AWAY, 236)
    hidden = scattered((card for card in held if card not in revealed), board.match)
    poses = {}
    for place, card in enumerate(hidden):
        angle = (place - (len(hidden) - 1) / 2) * 4
        dx, dy = 84 * math.sin(math.radians(angle)), 84 * (1 - math.cos(math.radians(angle)))
        poses[card] = Pose(x + dx, y + dy, SMALL_CARD, angle, face=0)
    # Ordered as if all four suits were held, or the order would tell of the hidden cards.
    shown = sorted_hand([card for card in held if card in revealed], DECK, board.round.trump, order)
    if not hidden and len(shown) <= _OPEN_ROW:
        return _spread(shown, Pose(*seating.toward(seat, _HAND_AWAY - 22, 268), _SPREAD_CARD))
    first = Pose(*seating.toward(seat, _HAND_AWAY - 28, y + (64 if hidden else 10)), OPEN_CARD)
    for place, card in enumerate(shown):
        row, column = divmod(place, _OPEN_ROW)
        across = column - (min(_OPEN_ROW, len(shown) - row * _OPEN_ROW) - 1) / 2
        poses[card] = first.moved(30 * across, 48 * row)
    return poses


def _spread(cards: Sequence[Card], middle: Pose) -> dict[Card, Pose]:
    """In one row or two, as far apart as there is room."""
    half, width = math.ceil(len(cards) / 2), middle.height * CARD_RATIO
    rows = [cards[:half], cards[half:]] if len(cards) > 2 else [cards]
    poses = {}
    for down, row in enumerate(rows):
        step = min(width + 6, (_SPREAD_WIDTH - width) / max(len(row) - 1, 1))
        dy = (down - (len(rows) - 1) / 2) * (middle.height + 6)
        for place, card in enumerate(row):
            poses[card] = middle.moved((place - (len(row) - 1) / 2) * step, dy)
    return poses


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


def _turned_up_pose(board: Board, stage: Stage) -> Pose:
    if board.dealing:
        return (
            Pose(*MIDDLE, HAND_CARD) if board.dealing.phase >= DealPhase.TURNING_UP else _DECK_POSE
        )
    if board.lying.kitty and board.lying.is_complete:
        return Pose(MIDDLE[0], 168, OPEN_CARD)
    x, y = stage.mirror_point((TRUMP_PANEL.x + 30, TRUMP_PANEL.y + 39))
    return Pose(x, y, _TRUMP_CARD)


def scattered(hand: Iterable[Card], match: Match) -> list[Card]:
    """In no order that a player could learn, so the spot a card leaves from tells nothing."""
    salt = f"{match.seed}/{len(match.rounds)}"
    return sorted(hand, key=lambda card: crc32(f"{card}/{salt}".encode()) * 2654435761 % 2**32)
