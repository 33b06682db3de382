"""Everywhere that the player can go. A new scene is one line here.

    self.go(to.LESSON, 0)
    Button("settings", box, label, self.go.link(to.SETTINGS))

A line names a scene's class, or a function that decides what comes next and returns a scene or
goes on itself. Either is called with the context, then with arguments of the types in brackets.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Generic, TypeVarTuple

if TYPE_CHECKING:
    from datetime import date
    from pathlib import Path

    from game.caravan.analysis.way_to_win import Way
    from game.caravan.attempt import Attempt
    from game.caravan.effects.events import Source
    from game.caravan.run import Run
    from game.play.caravan.live import LiveRun
    from game.play.caravan.offers import Offer
    from game.play.match.live import LiveMatch
    from game.play.review.subject import Subject
    from game.puzzles.book import Book
    from game.puzzles.mistakes import Mistake, Reminder
    from game.puzzles.puzzle import Puzzle
    from game.puzzles.themes import PuzzleTheme
    from game.rules import Card, Rules
    from game.rules.record import Record
    from game.storage.backups.archive import Backup
    from game.storage.caravans.old_runs import OldRun
    from game.storage.caravans.saved_run import SavedRun
    from game.storage.matches.saved_match import SavedMatch

Arguments = TypeVarTuple("Arguments")


@dataclass(frozen=True)
class Route(Generic[*Arguments]):
    path: str  # under game.scenes, as "module:name"

    def load(self) -> Callable[..., object]:
        """Not before it is needed, for a quick start."""
        module, name = self.path.split(":")
        target: Callable[..., object] = getattr(import_module(f"game.scenes.{module}"), name)
        return target


MENU: Route[()] = Route("menu:Menu")
SETTINGS: Route[()] = Route("settings:SettingsSheet")

# Keeping progress safe
BACKUPS: Route[()] = Route("backups.sheet:BackupsSheet")
RESTORE: Route[Path] = Route("backups.flow:ask_to_restore")
OFFER_BACKUP: Route[Backup] = Route("backups.flow:offer_backup")
DROPPED_FILE: Route[Path] = Route("backups.flow:take_dropped")
QUIT: Route[()] = Route("backups.flow:quit_game")

# A match
SET_UP: Route[()] = Route("match.set_up:SetUp")
HOUSE_RULES: Route[()] = Route("match.house_rules:HouseRules")
ASK_NUMBER: Route[()] = Route("match.numbered:NumberedMatch")
NEW_MATCH: Route[()] = Route("match.flow:new_match")
NUMBERED_MATCH: Route[int] = Route("match.flow:new_match")
DAILY_MATCH: Route[()] = Route("match.flow:daily_match")
SHOW_CARDS: Route[SavedMatch, Callable[[], object]] = Route("match.flow:show_cards")
RESUME: Route[SavedMatch] = Route("match.flow:resume")
PRACTICE: Route[SavedMatch] = Route("match.flow:practise")
PRIMER: Route[Rules, int] = Route("match.primer:Primer")
TABLE: Route[LiveMatch, bool] = Route("match.playing:TableScene")
PAUSE: Route[SavedMatch, bool] = Route("match.pause:Pause")
ROUND_SUMMARY: Route[LiveMatch, bool] = Route("match.round_summary:RoundSummary")
VICTORY: Route[SavedMatch, bool] = Route("match.victory.scene:Victory")

# The review
REVIEW_MATCH: Route[Record] = Route("review.flow:review_match")
REVIEW_ROUND: Route[Record, int] = Route("review.flow:review_match")
REVIEW_OPEN_MATCH: Route[Record] = Route("review.flow:review_open_match")
REVIEW_FILE: Route[Record] = Route("review.flow:review_file")
REVIEW: Route[Subject, int | None] = Route("review.scene:ReviewScene")

# Learning
HOW_TO_PLAY: Route[()] = Route("learn.how_to_play:explain_rules_on_show")
LEARN: Route[()] = Route("learn.flow:learn")
LESSON: Route[int] = Route("learn.flow:lesson")
PUZZLE: Route[PuzzleTheme | None] = Route("learn.flow:puzzle")
PUZZLE_AFTER: Route[PuzzleTheme | None, int] = Route("learn.flow:puzzle")
DAILY_PUZZLE: Route[()] = Route("learn.flow:daily_puzzle")
SKIP_PUZZLE: Route[int, PuzzleTheme | None, bool] = Route("learn.flow:skip_puzzle")
MISTAKE: Route[()] = Route("learn.flow:mistake")
LEARN_PAGE: Route[Book] = Route("learn.page:LearnSheet")
LESSON_TABLE: Route[int] = Route("learn.lesson:LessonScene")
PUZZLE_TABLE: Route[Puzzle, PuzzleTheme | None, date | None] = Route(
    "learn.puzzles.puzzle:PuzzleScene"
)
MISTAKE_TABLE: Route[Reminder, Mistake] = Route("learn.puzzles.mistake:MistakeScene")

# The player's own pages
CORNER: Route[()] = Route("profile.corner:Corner")
SPELLING: Route[()] = Route("profile.spelling:Spelling")
HISTORY: Route[()] = Route("profile.history:History")
STATISTICS: Route[()] = Route("profile.statistics.scene:StatisticsSheet")
TODAY: Route[()] = Route("profile.today:TodaySheet")
FEATS: Route[()] = Route("profile.feats:FeatsSheet")
CARAVAN_FEATS: Route[()] = Route("profile.feats:caravan_feats")
LOOKS: Route[()] = Route("profile.looks:LooksSheet")

# The Caravan
CARAVAN_START: Route[()] = Route("caravan.start.scene:CaravanStart")
CARAVAN_NUMBER: Route[int, str] = Route("caravan.start.numbered:NumberedCaravan")
CARAVAN_COLLECTION: Route[()] = Route("caravan.start.collection:CollectionSheet")
CARAVAN_SALE: Route[Run, Source, Callable[[], object]] = Route("caravan.bazaar.sheets:SaleSheet")
CARAVAN_SWAP: Route[Run, Offer, Callable[[Source], object]] = Route(
    "caravan.bazaar.sheets:SwapSheet"
)
CARAVAN_GILDING: Route[Offer, Callable[[Card], object]] = Route(
    "caravan.bazaar.sheets:GildingSheet"
)
CARAVAN_ROAD: Route[LiveRun] = Route("caravan.road.scene:on_the_road")
CARAVAN_MAP: Route[LiveRun] = Route("caravan.road.scene:MapScene")
CARAVAN_ENTRANCE: Route[LiveRun] = Route("caravan.road.entrance:Entrance")
CARAVAN_TABLE: Route[LiveRun] = Route("caravan.stop.scene:CaravanTable")
CARAVAN_PAUSE: Route[LiveRun] = Route("caravan.stop.pause:CaravanPause")
CARAVAN_RESULT: Route[LiveRun] = Route("caravan.result.sheet:ResultSheet")
CARAVAN_BAZAAR: Route[LiveRun] = Route("caravan.bazaar.scene:BazaarScene")
CARAVAN_ENDING: Route[LiveRun] = Route("caravan.ending.scene:EndingScene")
CARAVAN: Route[()] = Route("caravan.flow:caravan")
EXPECT_CARAVAN: Route[()] = Route("caravan.flow:expect_caravan")
NEW_CARAVAN: Route[int, str] = Route("caravan.flow:new_caravan")
NUMBERED_CARAVAN: Route[int, str, int] = Route("caravan.flow:new_caravan")
DAILY_CARAVAN: Route[()] = Route("caravan.flow:daily_caravan")
RESUME_CARAVAN: Route[SavedRun] = Route("caravan.flow:resume_caravan")
CARAVAN_SCENE: Route[LiveRun] = Route("caravan.flow:caravan_scene")
END_CARAVAN: Route[LiveRun] = Route("caravan.flow:end_caravan")
CARRIED_OVER: Route[SavedRun] = Route("caravan.carried_over:CarriedOver")
OLD_RUN: Route[OldRun] = Route("caravan.old_run:OldRunSheet")
GIVE_UP_TRY: Route[LiveRun] = Route("caravan.flow:give_up_try")
REVIEW_RUN: Route[SavedRun] = Route("caravan.review.tries:review_run")
REVIEW_LAST_TRY: Route[SavedRun] = Route("caravan.review.tries:review_last_try")
WAY_TO_WIN: Route[Attempt, Way] = Route("caravan.review.way:WayToWin")

ALL = tuple(it for it in globals().values() if isinstance(it, Route))
