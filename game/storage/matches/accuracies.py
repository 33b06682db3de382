"""How well each reviewed match was played, for the history and the statistics."""

from dataclasses import dataclass
from typing import Any

from game.storage.database.kinds import Kind
from game.storage.matches.store import MatchStore

ACCURACY_KIND = "accuracy"  # its key is the match's


@dataclass(frozen=True, slots=True)
class Accuracy:
    mean_mark: float  # of the grades, which the coach's scale turns into the figure on show
    against_par: int  # the player's points less par, over `rounds`
    rounds: int  # the finished ones


def save_accuracy(store: MatchStore, key: str, accuracy: Accuracy) -> None:
    if accuracy_of(store, key) != accuracy:
        store.documents.put(_ACCURACY, key, accuracy)


def accuracy_of(store: MatchStore, key: str) -> Accuracy | None:
    """None until the match has ended and all of it has been graded."""
    return store.documents.get(_ACCURACY, key)


def serialise_accuracy(accuracy: Accuracy) -> dict[str, float]:
    return {
        "percent": accuracy.mean_mark,
        "against_par": accuracy.against_par,
        "rounds": accuracy.rounds,
    }


def _parse(fields: Any) -> Accuracy:
    percent = float(fields["percent"])
    if not 0 <= percent <= 100:
        raise ValueError("a mark is from 0 to 100")
    return Accuracy(percent, int(fields["against_par"]), int(fields["rounds"]))


_ACCURACY = Kind(ACCURACY_KIND, _parse, serialise_accuracy)
