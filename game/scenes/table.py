"""The match being played."""

from collections.abc import Callable
from functools import partial

from game.art.portraits import Mood
from game.play.live import LiveMatch
from game.rules import Card
from game.rules.seats import PLAYER
from game.rules.view import HAND_SIZE
from game.scenes.common.at_table import CORNER, AtTable, draw_coach
from game.scenes.common.context import Context
from game.table import places
from game.table.table import HAND_KEY
from game.ui.canvas import Canvas
from game.ui.events import Command
from game.ui.layout import Box
from game.ui.palette import IVORY, LAPIS
from game.ui.patches import Patches
from game.ui.shapes import Icon
from game.ui.styles import CAPTION, HEADING, IVORY_BADGE, PLATE, SAFFRON_BADGE, STRONG
from game.ui.widgets import Button, Control, Touch
from game.words.cards import SIGNS, card_name, suit_name
from game.words.hints import reason_words
from game.words.matches import match_title

_HELPS = Box(1096, 560, 156, 134)
_PROGRESS = CORNER.band(44, 46)
_FORCED_PAUSE = 0.35  # table seconds before a forced card plays itself


class TableScene(AtTable):
    def __init__(self, context: Context, live: LiveMatch, practice: bool) -> None:
        sitting = live.sitting
        super().__init__(context, context.cast(sitting.opponents, sitting.name), live.steps)
        self.live = live
        self.practice = practice
        self._forced_for = 0.0
        self._patches = Patches()
        self._has_saved = False
        self._wants_hint = False  # asked for before the player's turn

    @property
    def is_moving(self) -> bool:
        waits = self.live.hint_pending or self._forced is not None or self.live.match.round.is_over
        return super().is_moving or (waits and not self.table.director.awaits_click)

    def accept(self, card: Card) -> bool:
        if card not in self.live.match.round.legal_plays:
            return False
        self.live.play(card)
        self._has_saved = True
        return True

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {Command.HINT: self._hint, Command.UNDO: self._undo, Command.LAST_TRICK: self._look}

    def buttons(self) -> list[Control]:
        say, table = self.language.say, self.table
        hint, undo, look = _HELPS.rows(3, 8)
        corner = CORNER.band(0, 38)
        return [
            Button(
                "hint", hint, say("Hint"), self._hint, icon=Icon.HINT, enabled=table.awaits_card
            ),
            Button(
                "undo", undo, say("Undo"), self._undo, icon=Icon.UNDO, enabled=self.live.can_undo
            ),
            Button(
                "last_trick",
                look,
                say("Last trick"),
                self._look,
                icon=Icon.EYE,
                enabled=bool(table.board.counted),
            ),
            self.language_button(corner.part(0, 0, 112, corner.h)),
            Button(
                "pause",
                corner.part(122, 0, 128, corner.h),
                say("Pause"),
                self.back,
                icon=Icon.PAUSE,
            ),
        ]

    def draw_controls(self, canvas: Canvas, controls: list[tuple[Control, Touch]]) -> None:
        for area in (_HELPS.inset(-8, -6), CORNER.band(-5, 48, margin=-8)):
            within = [(it, touch) for it, touch in controls if area.holds(it.box.centre)]
            key = [(it.enabled, touch) for it, touch in within]
            self._patches.draw(canvas, area, key, partial(super().draw_controls, canvas, within))

    def back(self) -> None:
        self.go.pause(self.live)

    def leave(self) -> None:
        self.live.close()

    def update(self, seconds: float) -> bool:
        if self._has_saved:
            self._has_saved = False
            return True  # saving has taken this frame's share; the card leaves in the next
        changed = self.live.update() | super().update(seconds)
        if self._wants_hint and (self.table.awaits_card or self.live.match.round.is_over):
            self._wants_hint = False
            self.live.ask_hint()
        hinted = self.live.hint.card if self.live.hint else None
        if hinted != self.table.picker.hinted:
            self.table.show_hint(hinted)
            if hinted:
                self.screen.sounds.play("hint")
        self._forced_for += seconds * self.table.director.pace
        if (forced := self._forced) is None:
            self._forced_for = 0
        elif self._forced_for >= _FORCED_PAUSE:
            self.live.play(forced)
        is_all_shown = not self.table.is_moving and not self.table.director.is_busy
        if self.live.match.round.is_over and is_all_shown:
            self.go.round_summary(self.live, self.practice)
        return changed

    def speak(self, canvas: Canvas) -> None:
        language, table = self.language, self.table
        key = len(table.board.match.rounds), len(table.board.counted), self.live.sitting.assisted
        self._patches.draw(canvas, _PROGRESS, key, partial(self._draw_progress, canvas))
        line = Box.around(places.LINE.centre, places.LINE.w, 38)
        if table.board.dealing and table.board.shows_trump:
            trump = table.board.round.trump
            words = language.say(
                "Trump is {suit} {sign}", suit=suit_name(language, trump), sign=SIGNS[trump]
            )
            canvas.tag(
                words, line.inset(0, -8), HEADING._replace(size=32, colour=LAPIS), IVORY_BADGE
            )
        elif table.director.awaits_click:
            words = language.say("Click or press Enter to go on")
            canvas.tag(words, line, STRONG.tinted(LAPIS), SAFFRON_BADGE)
        elif table.awaits_card:
            self._prompt(canvas, line)

    def _prompt(self, canvas: Canvas, line: Box) -> None:
        language, table = self.language, self.table
        round_ = table.board.round
        led = round_.trick.led
        suit = {"suit": suit_name(language, led), "sign": SIGNS[led]} if led else {}
        if table.refused:
            words = language.say("You still hold {suit} {sign}, so you must follow suit", **suit)
            canvas.tag(words, line, STRONG.tinted(LAPIS), IVORY_BADGE)
            return
        if table.picker.chosen:
            card = card_name(language, table.picker.chosen)
            words = language.say("Pick the {card} once more to play it", card=card)
        elif self.live.hint:
            names = table.cast.names(language)
            draw_coach(canvas, reason_words(language, self.live.hint.reason, names))
            return
        elif self.live.hint_pending:
            draw_coach(canvas, language.say("Let me think…"), Mood.THINKING)
            return
        elif led is None:
            words = language.say("Your turn: lead any card")
        elif any(card.suit == led for card in round_.hands[PLAYER]):
            words = language.say("Your turn: follow {suit} {sign}", **suit)
        else:
            words = language.say("Your turn: you have no {suit} {sign}, so play any card", **suit)
        canvas.tag(words, line, STRONG.tinted(LAPIS), SAFFRON_BADGE)

    def _draw_progress(self, canvas: Canvas) -> None:
        language, board, sitting = self.language, self.table.board, self.live.sitting
        plate = _PROGRESS
        canvas.shape(plate, PLATE)
        words = language.say(
            "Round {round}, trick {trick} of {tricks}",
            round=len(board.match.rounds),
            trick=min(len(board.counted) + 1, HAND_SIZE),
            tricks=HAND_SIZE,
        )
        canvas.text(words, plate.band(3, 21, margin=8), CAPTION.tinted(IVORY))
        words = match_title(language, sitting.match.seed, sitting.daily)
        if self.practice:
            words = language.say("Practice: nothing is saved")
        elif sitting.assisted:
            words = language.say("{match}, assisted", match=words)
        canvas.text(words, plate.band(23, 20, margin=8), CAPTION)

    @property
    def _forced(self) -> Card | None:
        if self.context.settings.auto_play_forced and self.table.awaits_card:
            first, *others = self.live.match.round.legal_plays
            return None if others else first
        return None

    def _hint(self) -> None:
        self.focus.key = HAND_KEY
        if self.table.awaits_card:
            self.live.ask_hint()
            self.table.show_hint(self.table.picker.hinted)
        else:
            self._wants_hint = True
            self.table.director.hurry()

    def _undo(self) -> None:
        self.focus.key, self._wants_hint = HAND_KEY, False
        if self.live.undo(skip_forced=self.context.settings.auto_play_forced):
            self.screen.sounds.play("undo")

    def _look(self) -> None:
        if self.table.board.counted:
            self.go.last_trick(self.table.board.counted[-1], self.table.cast)
