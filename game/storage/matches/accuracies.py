"""How well each reviewed match was played, for the history and the statistics."""

from dataclasses import asdict, dataclass
from typing import Any

from game.storage.matches.store import MatchStore

ACCURACY_KIND = "accuracy"  # its key is the match's


@dataclass(frozen=True, slots=True)
class Accuracy:
    percent: float
    against_par: int  # the player's points less par, over `rounds`
    rounds: int  # the finished ones


def save_accuracy(store: MatchStore, key: str, accuracy: Accuracy) -> None:
    if accuracy_of(store, key) != accuracy:
        store.documents.put(ACCURACY_KIND, key, asdict(accuracy))


def accuracy_of(store: MatchStore, key: str) -> Accuracy | None:
    """None until the match has ended and all of it has been graded."""
    return store.documents.get(ACCURACY_KIND, key, _parse)


def _parse(fields: Any) -> Accuracy:
    percent = float(fields["percent"])
    if not 0 <= percent <= 100:
        raise ValueError("an accuracy is from 0 to 100")
    return Accuracy(percent, int(fields["against_par"]), int(fields["rounds"]))
