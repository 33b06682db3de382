"""A lesson, played on the real table with the coach beside it."""

from functools import partial

from game.art.portraits import Mood
from game.bots.opponents import pair_at
from game.coach.lessons import LESSONS
from game.play.lesson import LessonPlay
from game.rules import Card
from game.scenes.common.at_table import CORNER, AtTable, draw_coach
from game.scenes.common.context import Context
from game.ui.canvas import Canvas
from game.ui.layout import Box
from game.ui.palette import IVORY
from game.ui.shapes import Icon
from game.ui.styles import CAPTION, PLATE
from game.ui.widgets import Button, Control, Tone
from game.words.lessons import lesson_title, remark_words

_FIRST_WITH_KNAVES = 2


class LessonScene(AtTable):
    def __init__(self, context: Context, index: int) -> None:
        self.play = LessonPlay(LESSONS[index])
        cast, earlier = (
            context.cast(pair_at("easy"), context.settings.name),
            self.play.match.round.tricks,
        )
        super().__init__(
            context, cast, self.play.steps, len(earlier) * (index < _FIRST_WITH_KNAVES)
        )
        self._index = index
        self._passed = False

    def accept(self, card: Card) -> bool:
        return self.play.play(card)

    def buttons(self) -> list[Control]:
        say, corner = self.language.say, CORNER.band(0, 38)
        buttons = [
            self.language_button(corner.part(0, 0, 112, corner.h)),
            Button(
                "back", corner.part(122, 0, 128, corner.h), say("Back"), self.back, icon=Icon.BACK
            ),
        ]
        if not self._passed:
            return buttons
        box = Box(980, 620, 268, 60)
        if self._index + 1 < len(LESSONS):
            onward = partial(self.go.lesson, self._index + 1)
            return [Button("next", box, say("Next lesson"), onward, Tone.LEADING), *buttons]
        return [Button("next", box, say("Play a match"), self.go.new_match, Tone.LEADING), *buttons]

    def controls(self) -> list[Control]:
        return self.buttons() if self._passed else super().controls()

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.play.is_done and not self.table.director.is_busy and not self._passed:
            self._passed = True
            self.table.close()
            done = (*self.context.settings.lessons_done, LESSONS[self._index].key)
            self.context.change(lessons_done=done)
            self.screen.sounds.play("record")
        return changed

    def speak(self, canvas: Canvas) -> None:
        language, plate = self.language, CORNER.band(44, 46)
        canvas.shape(plate, PLATE)
        words = language.say("Lesson {number} of {all}", number=self._index + 1, all=len(LESSONS))
        canvas.text(words, plate.band(3, 21, margin=8), CAPTION)
        words = lesson_title(language, LESSONS[self._index].key)
        canvas.text(words, plate.band(23, 20, margin=8), CAPTION.tinted(IVORY))
        if self.table.director.awaits_click:
            draw_coach(canvas, language.say("Click or press Enter to go on"))
        elif not self.table.director.is_busy:
            remark = self.play.remark
            mood = Mood.PLEASED if self._passed else Mood.THINKING if remark.card else Mood.CALM
            draw_coach(
                canvas, remark_words(language, remark, self.table.cast.names(language)), mood
            )
