"""What the game's pages would show of a player's progress, as plain data."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from game.feats.definitions import FEATS
from game.feats.progress import FeatProgress
from game.notices import Notice, Notify, Trouble
from game.storage.caravans.old_runs import OldRun
from game.storage.caravans.saved_run import Outcome
from game.storage.caravans.store import CaravanStore
from game.storage.database import files
from game.storage.database.schema import migrate
from game.storage.matches.store import MatchStore
from game.storage.mistakes import MistakeStore
from game.storage.puzzles import PuzzleStore

_WAIT = 5.0  # seconds, for a window's lock


def progress_in(folder: Path, notify: Notify) -> dict[str, object]:
    """From a copy, since counting writes. Raises NewerDatabaseError, or one of `FAULTS`."""
    with TemporaryDirectory() as name:
        _copy(folder / files.DATABASE_NAME, Path(name, files.DATABASE_NAME), notify)
        with closing(MatchStore(Path(name), notify)) as store:
            feats, reminders = FeatProgress(store), MistakeStore(store).reminders()
            caravans = _caravans(store)
            for _ in feats.catch_up():
                pass
            if store.database.is_blind:
                raise OSError("its copy in the temporary folder failed")
            return caravans | {
                "feats": [feat.key for feat in FEATS if feats.progress(feat).is_earned],
                "puzzles_solved": sorted(PuzzleStore(store.documents).ladder().solved),
                "mistakes": sum(reminder.due is not None for reminder in reminders),
            }


def _caravans(store: MatchStore) -> dict[str, object]:
    caravans = CaravanStore(store.documents)
    runs: list[tuple[OldRun | Outcome, bool]] = [(it, False) for it in caravans.every_old_run()]
    runs += [(it, not it.is_over) for it in caravans.outcomes()]
    return {
        "caravans": [
            {
                "number": run.number,
                "road": run.road,
                "open": is_open,
                "finished": run.is_finished,
                "score": run.score,
            }
            for run, is_open in runs
        ],
        "open_roads": list(caravans.open_roads()),
    }


def _copy(path: Path, goal: Path, notify: Notify) -> None:
    if files.inode_of(path) is None:
        return
    try:
        with (
            closing(files.open_to_read(path, _WAIT)) as source,
            closing(files.connect(goal, timeout=0)) as copy,
        ):
            files.copy(source, copy)
            files.check(copy)
            migrate(copy)
    except files.FAULTS as error:
        if files.is_damage(error):
            notify(Notice(Trouble.DATABASE_DAMAGED, str(path)))
        elif not files.needs_a_writer(error):
            raise
        goal.unlink(missing_ok=True)
        files.rebuild(path, goal)
