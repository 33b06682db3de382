"""A puzzle: the end of a round, with all hands open and a goal to be sure of."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from game.art.emblems import medal
from game.art.portraits import Mood
from game.bots.opponents import Level, pair_at
from game.i18n.calendar import day_and_month
from game.play.learn.puzzle import PuzzlePlay, State
from game.puzzles.ladder import PuzzleResult
from game.puzzles.puzzle import DIFFICULTIES, Puzzle
from game.puzzles.themes import PuzzleTheme
from game.rules import Card
from game.scenes.common import routes as to
from game.scenes.common.at_table import HELPS, AtTable
from game.scenes.common.context import Context
from game.scenes.common.stars import draw_rungs, draw_stars, level_words
from game.scenes.learn.puzzles.cheer import cheer
from game.storage.puzzles import PuzzleStore
from game.table.cards.places import MIDDLE, TOP_BAR
from game.table.input.hand import HAND_KEY
from game.table.panels.line import Line, Voice
from game.table.staging import Staging, open_hands
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import IVORY, SAFFRON
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import HEADING, PLATE, SHEET, SMALL, STRONG, TITLE
from game.ui.input.events import Command
from game.words.cards import card_name
from game.words.puzzles import goal_words, puzzle_theme_name, slip_words, theme_lesson

_RESULT = Box.around((MIDDLE[0], 315), 520, 200)  # between trump and the line
_ONWARD = Box.around((MIDDLE[0], 560), 300, 60)
_LOOK_AT_THE_LOSS = 1.2  # table seconds, between a failed line's last trick and the way back


class PuzzleScene(AtTable):
    def __init__(
        self, context: Context, puzzle: Puzzle, theme: PuzzleTheme | None, day: date | None
    ) -> None:
        """`theme` is the one being practised, and `day` the one whose daily puzzle this is."""
        self._theme, self._day = theme, day
        self._store = PuzzleStore(context.store.documents)
        self._ladder = self._store.ladder()
        self._level_before = self._ladder.level
        self.play = PuzzlePlay(puzzle, context.thinker, self._note)
        staging = Staging(
            goal=puzzle.goal,
            revealed=open_hands,
            unscored=len(puzzle.round.tricks),
            tracker=False,
            card_memory=False,
        )
        cast = context.cast(pair_at(Level.EXPERT), context.settings.name)
        super().__init__(context, cast, self.play.steps, staging)
        self._is_over = False  # and that is on show
        self._rested = 0.0

    @property
    def is_moving(self) -> bool:
        is_paused = self.table.director.awaits_click or self.table.recalled
        waits = self.play.is_thinking or self.play.state is State.FAILING
        has_more = self.play.state is State.OVER and not self._is_over
        has_more |= self._forced_card is not None
        return super().is_moving or ((waits or has_more) and not is_paused)

    def title(self) -> str:
        if self._day == date.today():
            return self.language.say("Daily puzzle")
        if self._day:
            day = day_and_month(self.language, self._day)
            return self.language.say("Daily puzzle, {date}", date=day)
        return self.language.say("Puzzle {number}", number=self.play.puzzle.id)

    def progress(self) -> str:
        if self._theme:
            return puzzle_theme_name(self.language, self._theme)
        return self.language.say("All hands are open")

    def line(self) -> Line | None:
        language, play, table = self.language, self.play, self.table
        if self._is_over:
            return Line(theme_lesson(language, play.puzzle.theme), Voice.COACH, Mood.PLEASED)
        if play.state is State.NO_WORKER:
            words = language.say("I could not work this one out. Start again, and I will retry.")
            return Line(words, Voice.COACH, Mood.THINKING)
        if play.slip and play.state is State.FAILING:
            words = language.say(
                "The {card} is not enough. Watch: even with your best play from here, they stop "
                "you.",
                card=card_name(language, play.slip.card),
            )
            return Line(words, Voice.COACH, Mood.THINKING)
        if not table.awaits_card or table.refused:
            return super().line()
        if table.picker.hinted:
            return Line(self._answer_words(table.picker.hinted), Voice.COACH)
        if play.slip:
            words = slip_words(language, play.slip.card, play.slip.points, play.puzzle.goal)
            return Line(words, Voice.COACH, Mood.THINKING)
        return super().line()

    def accept(self, card: Card) -> bool:
        return self.play.play(card)

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {Command.UNDO: self._retry} | ({} if self._is_over else super().shortcuts())

    def buttons(self) -> list[Control]:
        say, play = self.language.say, self.play
        show, again, _ = HELPS.rows(3, 8)
        corner = self.corner_buttons("back", say("Back"), Icon.BACK)
        if self._is_over:
            label = say("More puzzles") if self._day else say("Next puzzle")
            onward = self.go.link(to.PUZZLE_AFTER, self._theme, play.puzzle.id)
            again = _ONWARD.band(76, 40, margin=60)
            return [
                Button("next", _ONWARD, label, onward, Tone.LEADING),
                Button("retry", again, say("Start again"), self._retry, icon=Icon.UNDO),
                *corner,
            ]
        may_show = play.state in (State.SOLVING, State.FAILING) and not play.shows_answer
        may_retry = not play.is_at_start or play.state is State.NO_WORKER
        return [
            Button("answer", show, say("Answer"), self._show, icon=Icon.HINT, enabled=may_show),
            Button(
                "retry", again, say("Start again"), self._retry, icon=Icon.UNDO, enabled=may_retry
            ),
            self.last_trick_button(),
            *corner,
        ]

    def controls(self) -> list[Control]:
        return self.buttons() if self._is_over else super().controls()

    def leave(self) -> None:
        self.play.close()

    def update(self, seconds: float) -> bool:
        play, table = self.play, self.table
        changed = play.update()
        if play.state is State.DAMAGED:
            self.go(to.SKIP_PUZZLE, play.puzzle.id, self._theme, bool(self._day))
            return True
        is_held = play.state is State.NO_WORKER or (play.is_thinking and play.is_at_start)
        if is_held != table.staging.held:
            table.restage(replace(table.staging, held=is_held))
        changed |= super().update(seconds)
        is_still = not (play.is_thinking or table.director.is_busy or table.recalled)
        self._rested = self._rested + seconds * table.director.pace if is_still else 0
        if play.state is State.FAILING and self._rested >= _LOOK_AT_THE_LOSS:
            play.take_back()
            self.screen.sounds.play(Sound.UNDO)
        elif play.state is State.OVER and is_still and not self._is_over:
            self._is_over, self.focus.key, changed = True, "next", True
            if not play.shows_answer:
                cheer(self.screen, table)
        elif card := self._forced_card:
            play.play(card)
        return self._mark_the_answer() or changed

    def paint_extras(self, canvas: Canvas) -> None:
        language, puzzle = self.language, self.play.puzzle
        canvas.shape(TOP_BAR, PLATE)
        canvas.text(goal_words(language, puzzle.goal), TOP_BAR.band(6, 44, margin=16), HEADING)
        stars = Box.around((TOP_BAR.centre[0], TOP_BAR.y + 62), 110, 18)
        difficulty = language.say(
            "Difficulty {stars} of {top}", stars=puzzle.difficulty, top=DIFFICULTIES[-1]
        )
        with canvas.described_as(difficulty, stars):
            draw_stars(canvas, stars, puzzle.difficulty)
        if self._is_over:
            self._draw_result(canvas)

    @property
    def _forced_card(self) -> Card | None:
        """The only legal one, for a player who has such cards played for them."""
        legal, is_turn = self.play.match.round.legal_plays, self.play.awaits_card
        wants_it = self.context.settings.auto_play_forced and not self.table.recalled
        return legal[0] if wants_it and is_turn and len(legal) == 1 else None

    def _draw_result(self, canvas: Canvas) -> None:
        language, play, ladder = self.language, self.play, self._ladder
        canvas.shape(_RESULT, SHEET)
        picture = partial(medal, not play.shows_answer)
        canvas.art(picture, (_RESULT.x + 104, _RESULT.centre[1]), 140)
        words = _RESULT.part(190, 0, _RESULT.w - 220, _RESULT.h)
        heading = language.say("That is how") if play.shows_answer else language.say("Solved!")
        canvas.text(heading, words.band(12, 56), TITLE._replace(size=42))
        canvas.text(puzzle_theme_name(language, play.puzzle.theme), words.band(68, 36), HEADING)
        if play.shows_answer:
            note = language.say("It does not count as solved. Try it again another time.")
            canvas.text(note, words.band(110, 72), SMALL._replace(size=18))
            return
        has_risen, level = ladder.level > self._level_before, level_words(language, ladder)
        if has_risen:
            level = language.say("You have reached level {level}!", level=ladder.level)
        canvas.text(level, words.band(110, 30), STRONG.tinted(SAFFRON if has_risen else IVORY))
        draw_rungs(canvas, words.band(145, 8, margin=60), ladder)
        solved = language.count("{n} puzzle solved", "{n} puzzles solved", len(ladder.solved))
        canvas.text(solved, words.band(159, 26), SMALL)

    def _answer_words(self, card: Card) -> str:
        language = self.language
        words = language.say("Play the {card}.", card=card_name(language, card))
        lesson = theme_lesson(language, self.play.puzzle.theme)
        return f"{words} {lesson}" if self.play.is_at_start else words

    def _mark_the_answer(self) -> bool:
        play, table = self.play, self.table
        shows = play.shows_answer and play.awaits_card and table.awaits_card
        card = play.right_cards[-1] if shows else None
        if card == table.picker.hinted:
            return False
        table.show_hint(card)
        return True

    def _show(self) -> None:
        self.resume()
        self.table.recall(None)
        self.play.show_answer()
        self.screen.sounds.play(Sound.HINT)

    def _retry(self) -> None:
        self._is_over, self.focus.key = False, HAND_KEY
        self.table.recall(None)
        self.play.retry()
        self.screen.sounds.play(Sound.UNDO)

    def _note(self, result: PuzzleResult) -> None:
        self._store.note(self.play.puzzle, result, self._day or date.today(), bool(self._day))
        self._ladder = self._store.ladder()
