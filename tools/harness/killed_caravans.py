"""The Caravan's part of the kill test: what was about to be saved, and what the disk holds."""

import json
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from game.caravan.content.travellers import FIRST_TRAVELLER
from game.caravan.snapshot import attempt_to_json, run_to_json
from game.notices import Notify
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.match import flow
from game.storage.caravans.saved_run import SavedRun
from game.storage.caravans.store import CaravanStore
from game.storage.matches.store import MatchStore

Snapshots = dict[str, list[Any]]  # by key: how often a run was saved, and a digest of all of it


def _snapshot(saved: SavedRun, saves_to_come: int = 0) -> Snapshots:
    whole = json.dumps([run_to_json(saved.run), *map(attempt_to_json, saved.run.tries)])
    saves = sum(saved.saves.values()) + saves_to_come
    return {saved.key: [saves, sha256(whole.encode()).hexdigest()]}


@contextmanager
def travelling_aloud(log: Path) -> Iterator[None]:
    """Enter on the menu leads to the Caravan, and each run is logged before it is saved."""
    save = CaravanStore.save

    def save_aloud(store: CaravanStore, saved: SavedRun) -> SavedRun:
        with log.open("a", encoding="ascii") as file:
            print(json.dumps(_snapshot(saved, saves_to_come=1)), file=file)
        return save(store, saved)

    def travel(context: Context, *_: object) -> None:
        if unfinished := context.caravans.unfinished():
            context.go(to.RESUME_CARAVAN, unfinished)
        else:
            context.go(to.NEW_CARAVAN, 1, FIRST_TRAVELLER)

    with (
        patch.object(CaravanStore, "save", save_aloud),
        patch.multiple(flow, new_match=travel, resume=travel),
    ):
        yield


def stored_snapshots(folder: Path, complain: Notify) -> Snapshots:
    """Read from a copy, so that the next start meets all that the kill left."""
    with TemporaryDirectory() as name:
        copy = shutil.copytree(folder, Path(name, "copy"))
        with closing(MatchStore(copy, complain)) as store:
            caravans = CaravanStore(store.documents)
            runs = filter(None, (caravans.load(outcome.key) for outcome in caravans.outcomes()))
            return {key: snapshot for it in runs for key, snapshot in _snapshot(it).items()}
