"""Where things lie on the table. Points here run left to right in every language."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

from game.art.deck import CARD_RATIO
from game.rules import Card, Match, Suit
from game.rules.seats import PLAYER, SEATS, left_of
from game.rules.view import HAND_SIZE
from game.table.board import Board
from game.ui.layout import WIDTH, Box, Point, Stage

HAND_CARD = 186  # heights
TRICK_CARD = 150
SMALL_CARD = 92
MIDDLE = (WIDTH / 2, 295)
TRUMP_PANEL = Box(30, 28, 250, 80)
HAND_AREA = Box(215, 505, 850, 215)
LINE = Box(296, 422, 688, 64)  # where the table speaks

_TRICK_SPOTS = ((640, 328), (524, 258), (756, 258))
_BACKS = {1: (312, 236), 2: (968, 236)}
_ALTERNATING = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_RED = (Suit.HEARTS, Suit.DIAMONDS)


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    angle: float = 0  # degrees, clockwise
    face: float = 1  # 0 shows the back
    alpha: float = 1

    def moved(self, dx: float, dy: float) -> "Pose":
        return self._replace(x=self.x + dx, y=self.y + dy)

    def holds(self, point: Point, reach_up: float = 0) -> bool:
        dx, dy, turn = point[0] - self.x, point[1] - self.y, math.radians(self.angle)
        across = dx * math.cos(turn) + dy * math.sin(turn)
        down = dy * math.cos(turn) - dx * math.sin(turn)
        half = self.height / 2
        return abs(across) <= half * CARD_RATIO and -half - reach_up <= down <= half


def plate_of(seat: int, stage: Stage) -> Box:
    """In reading order. The player's panel is mirrored; the opponents keep their sides."""
    if seat == PLAYER:
        return Box(28, 574, 164, 122)
    return stage.mirror(Box(32 if seat == 1 else WIDTH - 208, 240, 176, 122))


def portrait_of(seat: int, stage: Stage) -> Box:
    plate, size = plate_of(seat, stage), 72 if seat == PLAYER else 116
    return Box.around((plate.centre[0], plate.y + 6 - size / 2), size, size)


def score_of(seat: int, stage: Stage) -> Box:
    """The round's points, on the plate."""
    return plate_of(seat, stage).band(34, 32, margin=6).columns(2)[1]


def sorted_hand(hand: Sequence[Card], trump: Suit, order: str) -> list[Card]:
    """By suit, with colours alternating as far as the suits held allow."""
    first = _ALTERNATING.index(trump) if order == "trump_first" else 0
    turned = _ALTERNATING[first:] + _ALTERNATING[:first]
    suits = [suit for suit in turned if any(card.suit == suit for card in hand)]
    if len(suits) == len(Suit) - 1:
        reds = [suit for suit in suits if suit in _RED]
        odd = reds[0] if len(reds) == 1 else next(suit for suit in suits if suit not in _RED)
        if not (order == "trump_first" and odd == trump):
            suits.remove(odd)
            suits.insert(1, odd)
    way = 1 if order == "low_first" else -1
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


def trick_pose(seat: int, card: Card) -> Pose:
    return Pose(*_TRICK_SPOTS[seat], TRICK_CARD, askew(card))


def poses_of(board: Board, stage: Stage, order: str) -> dict[Card, Pose]:
    """All 52 cards, from the bottom up."""
    round_, dealing = board.round, board.dealing
    deck = Pose(*MIDDLE, SMALL_CARD + 12, face=0)
    poses = {round_.turned_up: _turned_up_pose(board, stage, deck)}
    for trick in round_.tricks:
        if trick != board.lying:
            x, y = stage.mirror_point(portrait_of(trick.taker, stage).centre)
            poses |= {card: Pose(x, y, 60, askew(card) * 3, alpha=0) for card in trick.cards}
    for seat in reversed(SEATS):
        hand = scattered(round_.hands[seat], board.match)
        if seat == PLAYER and board.shows_hand:
            shown_order = order if board.shows_trump or order != "trump_first" else "high_first"
            hand = sorted_hand(hand, round_.trump, shown_order)
        spots = fan(len(hand)) if seat == PLAYER else _backs(seat, len(hand))
        if seat == PLAYER and not board.shows_hand:
            spots = [pose._replace(angle=0) for pose in spots]  # upright cards are quick to flip
        for place, (card, pose) in enumerate(zip(hand, spots, strict=True)):
            if dealing is None:
                poses[card] = pose
            elif place * len(SEATS) + left_of(seat, -round_.dealer - 1) >= dealing.given:
                rise = (HAND_SIZE - place) // 3
                poses[card] = deck.moved(-rise, -rise)
            else:
                poses[card] = pose if place < dealing.flipped else pose._replace(face=0)
    for card in board.lying.cards:
        poses[card] = trick_pose(board.lying.seat_of(card), card)
    return poses


def _turned_up_pose(board: Board, stage: Stage, deck: Pose) -> Pose:
    if board.dealing is None:
        x, y = stage.mirror_point((TRUMP_PANEL.x + 44, TRUMP_PANEL.centre[1]))
        return Pose(x, y, SMALL_CARD, 4 if stage.rtl else -4)
    return Pose(*MIDDLE, HAND_CARD) if board.dealing.turned_up else deck


def _backs(seat: int, count: int) -> list[Pose]:
    x, y = _BACKS[seat]
    angles = [(place - (count - 1) / 2) * 4 for place in range(count)]
    return [
        Pose(x + 84 * math.sin(turn), y + 84 * (1 - math.cos(turn)), SMALL_CARD, angle, face=0)
        for angle, turn in zip(angles, map(math.radians, angles), strict=True)
    ]


def scattered(hand: Iterable[Card], match: Match) -> list[Card]:
    """In no order that a player could learn, so the spot a card leaves from tells nothing."""
    salt = f"{match.seed}/{len(match.rounds)}"
    return sorted(hand, key=lambda card: crc32(f"{card}/{salt}".encode()) * 2654435761 % 2**32)
