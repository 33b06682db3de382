"""What the end of a run has earned and opened, and what is nearest after it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.caravan.progress.unlocks import open_travellers
from game.feats.definitions import FEATS
from game.feats.progress import FeatMark, FeatProgress
from game.storage.caravans.saved_run import SavedRun
from game.storage.caravans.store import CaravanStore
from game.storage.matches.store import MatchStore

NEAREST = 3


class Challenge(NamedTuple):
    """The step of the ladder that is next for a traveller."""

    traveller: str
    road: int


@dataclass(frozen=True, slots=True)
class Gains:
    feats: tuple[FeatMark, ...]  # that it moved: those that it earned, then the nearest
    nearest: tuple[FeatMark, ...]  # of all that would open something for a caravan
    challenges: tuple[Challenge, ...]  # in their place, as they run out
    opened_road: int | None
    place: int | None  # in its road's high scores, from 1


def gains_of(saved: SavedRun, store: MatchStore) -> Gains:
    """It counts the run's feats, so a second call has none of the same to tell."""
    caravans, progress, run = CaravanStore(store.documents), FeatProgress(store), saved.run
    moved = progress.count_caravan(saved)
    marks = (progress.progress(feat) for feat in FEATS if feat.opens)
    nearest = sorted((it for it in marks if not it.is_earned), key=lambda it: -it.share)
    roads = set(caravans.open_roads()) - set(caravans.open_roads(leaving_out=saved.key))
    best = [outcome.key for outcome in caravans.high_scores(run.road)]
    challenges = _challenges(caravans, open_travellers(progress.earned_keys))
    return Gains(
        tuple(moved),
        tuple(nearest[:NEAREST]),
        tuple(challenges[: max(NEAREST - len(nearest), 0)]),
        None if store.documents.is_blind else max(roads, default=None),
        best.index(saved.key) + 1 if saved.key in best and not store.documents.is_blind else None,
    )


def _challenges(caravans: CaravanStore, travellers: Iterable[str]) -> list[Challenge]:
    """Whoever stands lowest on the ladder comes first."""
    roads, found = caravans.open_roads(), []
    for traveller in travellers:
        best = caravans.best_of(traveller)
        if (road := best.road + 1 if best and best.is_finished else roads[0]) in roads:
            found.append(Challenge(traveller, road))
    return sorted(found, key=lambda it: it.road)
