"""Numbered deals. SHA-256 drives them, so no Python version or machine can change one."""

from game.rules.cards import DECK, Card
from game.rules.seats import SEATS


def _draw(label: str) -> int:
    from hashlib import sha256  # OpenSSL is slow to load, and the first frame does not need it

    return int.from_bytes(sha256(f"knaves/{label}".encode()).digest(), "big")


def first_dealer(seed: int) -> int:
    return _draw(f"{seed}/dealer") % len(SEATS)


def shuffled_deck(seed: int, round_number: int) -> tuple[Card, ...]:
    return tuple(sorted(DECK, key=lambda card: _draw(f"{seed}/{round_number}/{card}")))
