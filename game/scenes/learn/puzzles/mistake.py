"""One of the player's own mistakes, as they saw it then."""

from dataclasses import replace
from datetime import date

from game.art.portraits import Mood
from game.coach.flaws import flaw_of
from game.coach.verdict import Verdict
from game.play.learn.second_chance import SecondChance
from game.puzzles.mistakes import Mistake, Reminder
from game.rules import Card
from game.rules.view import HAND_SIZE
from game.scenes.common import routes as to
from game.scenes.common.at_table import HELPS, AtTable
from game.scenes.common.context import Context
from game.scenes.learn.puzzles.cheer import cheer
from game.storage.mistakes import MistakeStore
from game.table.cards.places import TOP_BAR
from game.table.panels.line import Line, Voice
from game.table.staging import Staging
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import LAPIS
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import HEADING, IVORY_BADGE, SAFFRON_BADGE
from game.words.cards import card_name
from game.words.coach.flaws import flaw_words
from game.words.puzzles import comes_back

_BANNER = TOP_BAR.band(43, 36, margin=46)  # under any house rules


class MistakeScene(AtTable):
    def __init__(self, context: Context, reminder: Reminder, mistake: Mistake) -> None:
        self._store = MistakeStore(context.store)
        self.play = SecondChance(reminder, mistake, context.thinker, self._store)
        cast = context.cast(mistake.opponents, context.settings.name)
        super().__init__(context, cast, self.play.steps, Staging(always_card_memory=True))
        self._verdict: Verdict | None = None  # once it is on show
        self._has_more = False

    @property
    def is_moving(self) -> bool:
        is_paused = self.table.director.awaits_click or self.table.recalled
        waits = not self.play.awaits_card and self._verdict is None
        return super().is_moving or (waits and not is_paused)

    def title(self) -> str:
        return self.language.say("Your own mistake")

    def progress(self) -> str:
        return self.language.say(
            "Round {round}, trick {trick} of {tricks}",
            round=self.play.mistake.round_number,
            trick=len(self.play.view.tricks) + 1,
            tricks=HAND_SIZE,
        )

    def line(self) -> Line | None:
        say = self.language.say
        if self._verdict:
            mood = Mood.PLEASED if self.play.is_solved else Mood.CALM
            return Line(self._verdict_words(self._verdict), Voice.COACH, mood)
        if not self.play.awaits_card:
            return Line(say("Let me think…"), Voice.COACH, Mood.THINKING)
        if self.table.refused:
            return super().line()
        if self.play.has_no_coach:
            words = say("I could not grade that card, so it does not count. Try once more.")
            return Line(words, Voice.COACH, Mood.THINKING)
        words = say(
            "You went wrong here in one of your matches. Find a good card: you get one try."
        )
        return Line(words, Voice.COACH)

    def accept(self, card: Card) -> bool:
        return self.play.play(card)

    def buttons(self) -> list[Control]:
        say, box = self.language.say, HELPS.rows(3, 8)[1]
        if self._verdict is None:
            show, may_show = self.play.show_answer, self.play.awaits_card
            first = Button("answer", box, say("Answer"), show, icon=Icon.HINT, enabled=may_show)
        elif self._has_more:
            first = Button("next", box, say("Next mistake"), self.go.link(to.MISTAKE), Tone.LEADING)
        else:
            first = Button("next", box, say("Done"), self.back, Tone.LEADING)
        corner = self.corner_buttons("back", say("Back"), Icon.BACK)
        return [first, self.last_trick_button(), *corner]

    def controls(self) -> list[Control]:
        return self.buttons() if self._verdict else super().controls()

    def leave(self) -> None:
        self.play.close()

    def update(self, seconds: float) -> bool:
        play, table = self.play, self.table
        changed = play.update()
        if play.awaits_card == table.staging.held:
            table.restage(replace(table.staging, held=not play.awaits_card))
            changed = True
        changed |= super().update(seconds)
        if play.verdict and not self._verdict and not table.director.is_busy:
            self._verdict, self.focus.key, changed = play.verdict, "next", True
            self._has_more = bool(self._store.due(date.today()))
            if play.is_solved:
                cheer(self.screen, table)
            else:
                table.show_hint(play.verdict.best)
                self.screen.sounds.play(Sound.HINT)
        return changed

    def paint_extras(self, canvas: Canvas) -> None:
        style, language = HEADING.tinted(LAPIS), self.language
        if self._verdict and self.play.is_solved:
            canvas.tag(language.say("Solved!"), _BANNER, style, SAFFRON_BADGE)
        elif self._verdict:
            words = comes_back(language, self.play.reminder.gap)
            canvas.tag(words, _BANNER, style._replace(size=22), IVORY_BADGE)

    def _verdict_words(self, verdict: Verdict) -> str:
        language, play = self.language, self.play
        if play.is_solved:
            card = card_name(language, verdict.card)
            if verdict.card == play.mistake.card:  # a later version of the coach may grade it so
                return language.say("The {card} is a good card.", card=card)
            return language.say(
                "The {card} is a good card. In the match you played the {then}.",
                card=card,
                then=card_name(language, play.mistake.card),
            )
        flaw = flaw_of(play.view, verdict.card, verdict.best)
        return flaw_words(language, flaw, self.table.cast.names(language))
