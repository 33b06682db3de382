"""The rules that a table may agree to change: what knaves cost, and the turned-up knave."""

from dataclasses import dataclass
from numbers import Integral

from game.rules.cards import Card, Rank, Suit

HIGHEST_COST = 9
KNAVE_SUITS = (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS, Suit.SPADES)  # the order of the fields
KNAVES = tuple(Card(Rank.JACK, suit) for suit in KNAVE_SUITS)


@dataclass(frozen=True, slots=True)
class Rules:
    hearts: int = 4
    diamonds: int = 3
    clubs: int = 2
    spades: int = 1
    last_trick_takes_turned_up: bool = False

    def __post_init__(self) -> None:
        for suit in KNAVE_SUITS:
            name = suit.name.lower()
            cost: object = getattr(self, name)
            is_whole = isinstance(cost, Integral) and not isinstance(cost, bool)
            if not is_whole or cost not in range(HIGHEST_COST + 1):
                raise ValueError(
                    f"the knave of {name} must cost a whole number from 0 to {HIGHEST_COST}, "
                    f"not {cost!r:.40}"
                )
            object.__setattr__(self, name, int(getattr(self, name)))  # JSON takes no NumPy integer
        if not isinstance(self.last_trick_takes_turned_up, bool):
            raise ValueError(
                "last_trick_takes_turned_up must be true or false, "
                f"not {self.last_trick_takes_turned_up!r:.40}"
            )

    @property
    def costs(self) -> tuple[int, int, int, int]:
        """In the order of `KNAVES`."""
        return self.hearts, self.diamonds, self.clubs, self.spades

    @property
    def is_standard(self) -> bool:
        return self == STANDARD

    @property
    def knaves(self) -> tuple[Card, ...]:
        """Costliest first."""
        return tuple(sorted(KNAVES, key=self.cost, reverse=True))

    def cost(self, card: Card) -> int:
        """What taking the card costs. A knave may cost 0, so ask `Card.is_knave` for that."""
        return self.costs[KNAVE_SUITS.index(card.suit)] if card.is_knave else 0

    def kitty(self, turned_up: Card) -> Card | None:
        """The turned-up card, if it is a knave that goes with the last trick."""
        return turned_up if self.last_trick_takes_turned_up and turned_up.is_knave else None


STANDARD = Rules()
