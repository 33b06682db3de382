"""What the app hands to every scene."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from game.bots.opponents import Pair
from game.i18n.language import Language
from game.play.live import LiveMatch
from game.play.thinker import Thinker
from game.rules.record import Record
from game.storage.matches import MatchStore
from game.storage.settings import Settings, SettingsFile
from game.storage.sitting import Sitting
from game.table.cast import Cast
from game.table.manner import PACES, Manner
from game.ui.scene import Screen
from game.ui.toasts import Toasts

if TYPE_CHECKING:
    from game.caravan.journey import Journey
    from game.play.caravan import LiveRun
    from game.storage.caravans import CaravanStore

Words = Callable[[Language], str]  # said anew in whichever language is on screen


class Routes(Protocol):
    """The ways from one scene to another, so that no scene needs to know the next."""

    def back(self) -> None: ...
    def menu(self) -> None: ...
    def quit(self) -> None: ...
    def new_match(self, number: int | None = None, daily: bool = False) -> None: ...
    def daily_match(self) -> None: ...
    def resume(self, sitting: Sitting) -> None: ...
    def practice(self, sitting: Sitting) -> None: ...
    def leave_table(self) -> None: ...
    def pause(self, live: LiveMatch) -> None: ...
    def concede(self, sitting: Sitting) -> None: ...
    def with_help(self, live: LiveMatch, give_help: Callable[[], object]) -> None: ...
    def round_summary(self, live: LiveMatch, practice: bool) -> None: ...
    def victory(self, sitting: Sitting, practice: bool) -> None: ...
    def review(self, record: Record, round_index: int = 0, resumable: bool = False) -> None: ...
    def caravan(self) -> None: ...
    def new_caravan(self, road: int, number: int | None = None) -> None: ...
    def daily_caravan(self) -> None: ...
    def resume_caravan(self, journey: Journey) -> None: ...
    def caravan_scene(self, live: LiveRun) -> None: ...
    def caravan_entrance(self, live: LiveRun) -> None: ...
    def caravan_pause(self, live: LiveRun) -> None: ...
    def caravan_result(self, live: LiveRun) -> None: ...
    def numbered(self) -> None: ...
    def how_to_play(self) -> None: ...
    def lessons(self) -> None: ...
    def lesson(self, index: int) -> None: ...
    def history(self) -> None: ...
    def statistics(self) -> None: ...
    def settings(self) -> None: ...


@dataclass(frozen=True)
class Context:
    screen: Screen
    folder: Path
    settings_file: SettingsFile
    store: MatchStore
    thinker: Thinker
    toasts: Toasts
    go: Routes
    change: Callable[..., None]  # a setting, by keyword: at once, and remembered

    @property
    def settings(self) -> Settings:
        return self.settings_file.now

    @property
    def caravans(self) -> CaravanStore:
        from game.storage.caravans import CaravanStore  # the first frame does not need it

        return CaravanStore(self.store.documents)

    def cast(self, opponents: Pair, player_name: str = "") -> Cast:
        return Cast.of(
            (opponent.key for opponent in opponents), player_name, self.settings.portrait
        )

    def manner(self) -> Manner:
        now = self.settings
        return Manner(
            pace=PACES[now.speed],
            theme=now.theme,
            back=now.back,
            anticlockwise=now.anticlockwise,
            four_colour=now.four_colour,
            hand_order=now.hand_order,
            card_memory=now.card_memory,
            confirm_play=now.confirm_play,
            wait_after_trick=now.wait_after_trick,
        )
