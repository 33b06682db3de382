"""What the end of a run has earned and opened, and what is nearest after it."""

from dataclasses import dataclass

from game.feats.definitions import FEATS
from game.feats.progress import FeatMark, FeatProgress
from game.storage.caravans.saved_run import SavedRun
from game.storage.caravans.store import CaravanStore
from game.storage.matches.store import MatchStore

NEAREST = 3


@dataclass(frozen=True, slots=True)
class Gains:
    feats: tuple[FeatMark, ...]  # that it moved: those that it earned, then the nearest
    nearest: tuple[FeatMark, ...]  # of all that would open something for a caravan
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
    return Gains(
        tuple(moved),
        tuple(nearest[:NEAREST]),
        None if store.documents.is_blind else max(roads, default=None),
        best.index(saved.key) + 1 if saved.key in best and not store.documents.is_blind else None,
    )
