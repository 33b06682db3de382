"""The Caravan's part of the kill test: what was about to be saved, and what the disk holds."""

import json
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.caravan.journey import Journey
from game.caravan.moves import serialise_move
from game.notices import Notify
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.match import flow
from game.storage.caravans import CaravanStore
from game.storage.matches.store import MatchStore

Logs = dict[str, list[str]]  # each run's moves, by its key


def _logs_of(*journeys: Journey | None) -> Logs:
    return {it.key: list(map(serialise_move, it.run.log)) for it in journeys if it is not None}


@contextmanager
def travelling_aloud(log: Path) -> Iterator[None]:
    """Enter on the menu leads to the Caravan, and each run is logged before it is saved."""
    save = CaravanStore.save

    def save_aloud(store: CaravanStore, journey: Journey) -> Journey:
        with log.open("a", encoding="ascii") as file:
            print(json.dumps(_logs_of(journey)), file=file)
        return save(store, journey)

    def travel(context: Context, *_: object) -> None:
        if unfinished := context.caravans.unfinished():
            context.go(to.RESUME_CARAVAN, unfinished)
        else:
            context.go(to.NEW_CARAVAN, 1)

    with (
        patch.object(CaravanStore, "save", save_aloud),
        patch.multiple(flow, new_match=travel, resume=travel),
    ):
        yield


def stored_logs(folder: Path, complain: Notify) -> Logs:
    """Read from a copy, so that the next start meets all that the kill left."""
    with TemporaryDirectory() as name:
        copy = shutil.copytree(folder, Path(name, "copy"))
        with closing(MatchStore(copy, complain)) as store:
            caravans = CaravanStore(store.documents)
            ended = (caravans.load(outcome.key) for outcome in caravans.outcomes())
            return _logs_of(*ended, caravans.unfinished())
