"""The match being played."""

from collections.abc import Callable
from functools import partial

from game.art.portraits import Mood
from game.play.match.live import LiveMatch
from game.rules import Card
from game.rules.seats import PLAYER
from game.rules.view import HAND_SIZE
from game.scenes.common import routes as to
from game.scenes.common.at_table import HELPS, AtTable
from game.scenes.common.coaching import Coaching
from game.scenes.common.context import Context
from game.scenes.match.questions import before_checking, before_help
from game.storage.matches.saved_match import Category
from game.table.input.hand import HAND_KEY
from game.table.panels.line import Line, Voice
from game.table.staging import Staging
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.shapes import Icon
from game.ui.input.events import Command
from game.words.coach.hints import reason_words
from game.words.matches import saved_match_title

_ANYWAY = HELPS.part(-12, -72, 168, 44)  # clear of a full hand whose first card is lifted


class TableScene(AtTable):
    auto_plays = talks = True

    def __init__(self, context: Context, live: LiveMatch, practice: bool) -> None:
        cast = context.cast(live.saved_match.opponents, live.saved_match.name)
        super().__init__(context, cast, live.steps, Staging())
        self.live = live
        self.practice = practice
        self._has_saved = False
        self._wants_hint = False  # asked for before the player's turn
        self._coaching = Coaching(context, live, self.table, self._play)

    @property
    def is_moving(self) -> bool:
        waits = self.live.hint_pending or self.live.match.round.is_over
        is_paused = self.table.director.awaits_click or self.table.recalled
        return super().is_moving or (waits and not is_paused) or self._coaching.is_busy

    def title(self) -> str:
        if self.practice:
            return self.language.say("Practice: nothing is saved")
        return saved_match_title(self.language, self.live.saved_match)

    def progress(self) -> str:
        board = self.table.board
        return self.language.say(
            "Round {round}, trick {trick} of {tricks}",
            round=len(board.match.rounds),
            trick=min(len(board.counted) + 1, HAND_SIZE),
            tricks=HAND_SIZE,
        )

    def line(self) -> Line | None:
        language, table = self.language, self.table
        if table.awaits_card and not table.refused:
            if hint := self.live.hint:
                words = reason_words(language, hint.reason, table.cast.names(language))
                return Line(words, Voice.COACH, figures=self._coaching.figures(hint.card))
            if self.live.hint_pending:
                return Line(language.say("Let me think…"), Voice.COACH, Mood.THINKING)
        return self._coaching.warning() or super().line()

    def accept(self, card: Card) -> bool:
        if card not in self.live.match.round.legal_plays:
            return False
        if self._coaching.would_check and self._asks_before_help:
            check, play = partial(self._coaching.offer, card), partial(self._play_unchecked, card)
            self.go.stack.push(before_checking(self.context, self.live.saved_match, check, play))
        else:
            self._coaching.offer(card)
        return True

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return super().shortcuts() | {Command.HINT: self._ask_hint, Command.UNDO: self._ask_undo}

    def buttons(self) -> list[Control]:
        say, may_hint, may_undo = self.language.say, self.table.awaits_card, self.live.can_undo
        hint, undo, _ = HELPS.rows(3, 8)
        anyway = Button("play_anyway", _ANYWAY, say("Play it anyway"), self._play_anyway)
        return [
            *([anyway] if self._coaching.is_warning and not self.offers_to_play_out else []),
            Button(
                "hint",
                hint,
                say("Hint"),
                self._ask_hint,
                icon=Icon.HINT,
                enabled=may_hint,
                shortcut=Command.HINT,
            ),
            Button(
                "undo",
                undo,
                say("Undo"),
                self._ask_undo,
                icon=Icon.UNDO,
                enabled=may_undo,
                shortcut=Command.UNDO,
            ),
            self.last_trick_button(),
            *self.corner_buttons("pause", say("Pause"), Icon.PAUSE),
        ]

    def back(self) -> None:
        self.pause()

    def pause(self) -> None:
        self.go(to.PAUSE, self.live.saved_match, self.practice)

    def leave(self) -> None:
        self.live.close()
        self._coaching.close()

    def update(self, seconds: float) -> bool:
        if self._has_saved:
            self._has_saved = False
            return True  # saving has taken this frame's share; the card leaves in the next
        changed = self.live.update() | super().update(seconds)
        table, is_over = self.table, self.live.match.round.is_over
        if self._wants_hint and (table.awaits_card or is_over):
            self._wants_hint = False
            self.live.ask_hint()
        hinted = self.live.hint.card if self.live.hint and table.awaits_card else None
        if hinted != table.picker.hinted:
            table.show_hint(hinted)
            if hinted:
                self.screen.sounds.play(Sound.HINT)
        changed |= self._coaching.update(seconds)
        if is_over and not (table.is_moving or table.director.is_busy or table.recalled):
            self.go(to.ROUND_SUMMARY, self.live, self.practice)
        return changed

    def _play(self, card: Card) -> None:
        self.live.play(card)
        self._has_saved = True

    def _play_unchecked(self, card: Card) -> None:
        self._coaching.do_without_warnings()
        self._play(card)

    def _play_anyway(self) -> None:
        self.focus.key, self.table.has_focus = HAND_KEY, True
        self._coaching.play_anyway()

    def _ask_hint(self) -> None:
        if not self.live.match.round.is_over:
            self._with_help(self._hint)

    def _ask_undo(self) -> None:
        if self.live.can_undo:
            self._with_help(self._undo)

    @property
    def _asks_before_help(self) -> bool:
        is_own = self.live.saved_match.category is Category.OWN and not self.practice
        return is_own and not self.live.hint_pending and self.context.settings.ask_before_help

    def _with_help(self, give_help: Callable[[], object]) -> None:
        """If a hint or an undo would make the match assisted, the player is asked first."""
        if self._asks_before_help:
            self.go.stack.push(before_help(self.context, self.live.saved_match, give_help))
        else:
            give_help()

    def _hint(self) -> None:
        self.focus.key = HAND_KEY
        self.table.recall(None)
        if self.table.awaits_card:
            self.live.ask_hint()
            self.table.show_hint(self.table.picker.hinted)
        else:
            self._wants_hint = True
            self.table.director.hurry()

    def _undo(self) -> None:
        self.focus.key, self._wants_hint = HAND_KEY, False
        self.table.recall(None)
        # A card that plays itself is no place to go back to: it would only be played again.
        has_played_all = not self.live.match.round.hands[PLAYER]
        if self.live.undo(skip_forced=self.context.settings.auto_play_forced or has_played_all):
            self.screen.sounds.play(Sound.UNDO)
