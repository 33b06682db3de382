"""Numbered deals. SHA-256 drives them, so no Python version or machine can change one."""

from hashlib import sha256

from game.rules.cards import DECK, Card
from game.rules.seats import SEATS


def _draw(label: str) -> int:
    return int.from_bytes(sha256(f"knaves/{label}".encode()).digest(), "big")


def first_dealer(seed: int) -> int:
    return _draw(f"{seed}/dealer") % len(SEATS)


def shuffled_deck(seed: int, round_number: int) -> tuple[Card, ...]:
    return tuple(sorted(DECK, key=lambda card: _draw(f"{seed}/{round_number}/{card}")))
