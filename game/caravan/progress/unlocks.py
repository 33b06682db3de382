"""What a player's feats have opened, and the daily caravan, which has everything open."""

from collections.abc import Collection

from game.caravan.content.charms import CHARMS
from game.caravan.content.travellers import TRAVELLERS
from game.caravan.content.twists import TWISTS
from game.caravan.luck import shuffled
from game.caravan.run import Run

HIGH_STAKES_FEAT = "first_road"
DAILY_ROAD = 1  # open to everyone, so that friends can compare


def open_charms(feats: Collection[str]) -> tuple[str, ...]:
    """`feats` has the keys of those that are earned."""
    return tuple(key for key, it in CHARMS.items() if it.feat is None or it.feat in feats)


def open_travellers(feats: Collection[str]) -> tuple[str, ...]:
    return tuple(key for key, it in TRAVELLERS.items() if it.feat is None or it.feat in feats)


def run_for(feats: Collection[str], number: int, road: int, traveller: str) -> Run:
    return Run.new(number, road, traveller, open_charms(feats), HIGH_STAKES_FEAT in feats)


def daily_run(number: int) -> Run:
    """The same for everyone."""
    traveller, twist = (
        shuffled(TRAVELLERS, number, "daily")[0],
        shuffled(TWISTS, number, "daily")[0],
    )
    return Run.new(number, DAILY_ROAD, traveller, has_high_stakes=True, twist=twist)
