"""The folder of backups, the questions before a restore, and quitting with progress unsaved."""

from collections.abc import Iterator
from unittest.mock import patch

from game.scenes.common import routes as to
from game.storage.backups.keeper import Keeper
from game.storage.backups.shelf import BackupKind, back_up, shelf_of
from tools.harness.puppet import Puppet
from tools.harness.tour.look import look


def walk(puppet: Puppet) -> Iterator[str]:
    go, folder = puppet.app.go, puppet.app.context.folder
    go(to.BACKUPS)
    yield look(puppet, "backups-empty")
    go.back()
    for occasion in BackupKind:
        backup = back_up(folder, occasion)
    (shelf_of(folder) / "half.knaves").write_bytes(backup.path.read_bytes()[:200])
    go(to.BACKUPS)
    yield look(puppet, "backups")
    puppet.click_on("restore:0")
    yield look(puppet, "backups-restore")
    puppet.click_on("no", "restore:4")
    yield look(puppet, "backups-refused")
    go.menu()
    go(to.OFFER_BACKUP, backup)
    yield look(puppet, "backups-offer")
    go.menu()
    with patch.object(Keeper, "has_unsaved", True):
        go(to.QUIT)
        yield look(puppet, "backups-unsaved")
        go(to.DROPPED_FILE, folder)
        yield look(puppet, "backups-rescued")
