"""What the app hands to every scene."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from game.bots.opponents import Pair
from game.i18n.language import Language
from game.play.match.numbers import Numbers
from game.play.worker.thinker import Thinker
from game.scenes.common.navigator import Navigator
from game.storage.backups.keeper import Keeper
from game.storage.matches.store import MatchStore
from game.storage.settings.file import SettingsFile
from game.storage.settings.values import Settings
from game.table.cast import Cast
from game.ui.scene import Screen
from game.ui.toasts import Toasts

if TYPE_CHECKING:
    from game.storage.caravans.store import CaravanStore

Words = Callable[[Language], str]  # said anew in whichever language is on screen


@dataclass(frozen=True)
class Context:
    screen: Screen
    folder: Path
    settings_file: SettingsFile
    store: MatchStore
    keeper: Keeper
    thinker: Thinker
    toasts: Toasts
    go: Navigator
    change: Callable[..., None]  # a setting, by keyword: at once, and remembered
    say_first: Callable[[Words], None]  # on screen at once, before work that holds the window up
    numbers: Numbers
    disproved_puzzles: set[int] = field(default_factory=set)  # ids, of those with a wrong solution
    caravan_lessons: set[str] = field(default_factory=set)  # that a new player has yet to hear

    @property
    def settings(self) -> Settings:
        return self.settings_file.now

    @property
    def caravans(self) -> CaravanStore:
        from game.storage.caravans.store import CaravanStore  # the first frame does not need it

        return CaravanStore(self.store.documents)

    def stop_offering_lessons(self) -> None:
        if not self.settings.offered_lessons:
            self.change(offered_lessons=True)

    def cast(self, opponents: Pair, player_name: str = "") -> Cast:
        return Cast.of(
            (opponent.key for opponent in opponents), player_name, self.settings.portrait
        )
