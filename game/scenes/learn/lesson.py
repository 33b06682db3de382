"""A lesson, played on the real table with the coach beside it."""

from dataclasses import replace

from game.art.portraits import Mood
from game.bots.opponents import Level, pair_at
from game.coach.lessons import LESSONS
from game.play.learn.lesson import LessonPlay
from game.rules import Card
from game.scenes.common import routes as to
from game.scenes.common.at_table import AtTable
from game.scenes.common.context import Context
from game.table.panels.line import Line, Voice
from game.table.staging import Staging
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.layout import Box
from game.ui.drawing.shapes import Icon
from game.words.coach.lessons import lesson_title, remark_words

_FIRST_WITH_KNAVES = 2


class LessonScene(AtTable):
    def __init__(self, context: Context, index: int) -> None:
        self.play = LessonPlay(LESSONS[index])
        cast = context.cast(pair_at(Level.EASY), context.settings.name)
        staging = Staging()
        if index < _FIRST_WITH_KNAVES:  # earlier tricks and knaves would only puzzle a beginner
            staging = Staging(unscored=len(self.play.match.round.tricks), tracker=False)
        super().__init__(context, cast, self.play.steps, staging)
        self._index = index
        self._passed = False

    def title(self) -> str:
        return lesson_title(self.language, LESSONS[self._index].key)

    def progress(self) -> str:
        number = self._index + 1
        return self.language.say("Lesson {number} of {all}", number=number, all=len(LESSONS))

    def line(self) -> Line | None:
        if self.table.director.is_busy:
            return None
        remark, names = self.play.remark, self.table.cast.names(self.language)
        mood = Mood.PLEASED if self._passed else Mood.THINKING if remark.card else Mood.CALM
        return Line(remark_words(self.language, remark, names), Voice.COACH, mood)

    def accept(self, card: Card) -> bool:
        return self.play.play(card)

    def buttons(self) -> list[Control]:
        say = self.language.say
        buttons = self.corner_buttons("back", say("Back"), Icon.BACK)
        if not self._passed:
            return buttons
        box = Box(980, 620, 268, 60)
        if self._index + 1 < len(LESSONS):
            onward = self.go.link(to.LESSON, self._index + 1)
            return [Button("next", box, say("Next lesson"), onward, Tone.LEADING), *buttons]
        return [
            Button("next", box, say("Play a match"), self.go.link(to.NEW_MATCH), Tone.LEADING),
            *buttons,
        ]

    def controls(self) -> list[Control]:
        return self.buttons() if self._passed else super().controls()

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.play.is_done and not self.table.director.is_busy and not self._passed:
            self._passed = True
            self.table.restage(replace(self.table.staging, held=True))
            done = (*self.context.settings.lessons_done, LESSONS[self._index].key)
            self.context.change(lessons_done=done)
            self.screen.sounds.play(Sound.RECORD)
        return changed
