"""Setting up the next match: who sits at the table, the target, and the way to the house rules."""

from functools import partial

from game.art.portraits import Character, Mood, portrait
from game.bots.opponents import ROSTER, Level, Opponent, pair_at
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.storage.matches.statistics import head_to_head
from game.ui.controls.widgets import Button, Control, Tile, Tone, options
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box, centred
from game.ui.drawing.palette import AQUA, IVORY, NIGHT
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import CAPTION, ROW, SMALL, STRONG
from game.words.matches import level_names
from game.words.opponents import opponent_intro, opponent_name

_USUAL_TARGETS = (10, 20, 30)
_SEATED = ROW._replace(edge=AQUA, line=3, opacity=1)


class SetUp(Sheet):
    box = centred(1200, 684)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._records = head_to_head(context.store)

    def title(self) -> str:
        return self.language.say("Set up a match")

    def prompt(self) -> str:
        return self.language.say("Choose a level, or any two opponents.")

    def fill(self, canvas: Canvas) -> None:
        canvas.text(self.prompt(), self.body.band(-4, 30), SMALL._replace(size=18))
        label = self.body.part(0, 478, 300, 26)
        canvas.text(self.language.say("Points to win"), label, SMALL.aligned(Align.START))

    def contents(self) -> list[Control]:
        language, now, change = self.language, self.context.settings, self.context.change
        say, foot = language.say, self.body.band(508, 44)
        first, second = now.pair
        levels = options(
            "level",
            self.body.band(32, 42),
            level_names(language),
            first.level if first.level == second.level else "",
            lambda level: change(level=level),
            group=say("Level"),
        )
        targets = options(
            "target",
            foot._replace(w=274),
            {target: language.number(target) for target in sorted({*_USUAL_TARGETS, now.target})},
            now.target,
            lambda target: change(target=target),
            group=say("Points to win"),
        )
        rules, numbered = foot.part(294, 0, 532, foot.h).columns(2, 12)
        return [
            Button(
                "deal",
                foot.part(846, -14, 274, 60),
                say("Deal"),
                self.go.link(to.NEW_MATCH),
                Tone.LEADING,
            ),
            *levels,
            *map(self._seat_tile, ROSTER.values()),
            *targets,
            Button(
                "house_rules",
                rules,
                say("House rules") if now.rules.is_standard else say("House rules: on"),
                self.go.link(to.HOUSE_RULES),
            ),
            Button("numbered", numbered, say("By number"), self.go.link(to.ASK_NUMBER)),
        ]

    def _seat_tile(self, opponent: Opponent) -> Control:
        column = self.body.band(84, 386).columns(len(Level), 8)[list(Level).index(opponent.level)]
        is_seated = opponent in self.context.settings.pair
        return Tile(
            f"opponent:{opponent.key}",
            column.rows(2, 10)[pair_at(opponent.level).index(opponent)],
            opponent_name(self.language, opponent.key),
            partial(self._draw, opponent, is_seated),
            partial(self._seat, opponent),
            _SEATED if is_seated else ROW,
            chosen=is_seated,
            note=f"{opponent_intro(self.language, opponent.key)} {self._record(opponent)}",
        )

    def _seat(self, opponent: Opponent) -> None:
        """Whoever was chosen longer ago gives up their seat, so any two clicks seat those two."""
        staying = [seated.key for seated in self.context.settings.pair if seated != opponent][-1]
        self.context.change(opponents=(staying, opponent.key))

    def _record(self, opponent: Opponent) -> str:
        record = self._records[opponent.key]
        if not record.played:
            return self.language.say("No matches yet")
        return self.language.say(
            "Wins: you {yours}, them {theirs}", yours=record.wins, theirs=record.losses
        )

    def _draw(self, opponent: Opponent, is_seated: bool, canvas: Canvas, box: Box) -> None:
        language, mood = self.language, Mood.PLEASED if is_seated else Mood.CALM
        face = partial(portrait, Character[opponent.key.upper()], mood)
        canvas.art(face, (box.x + 56, box.y + 54), 88)
        if is_seated:
            canvas.dot((box.x + 88, box.y + 84), 14, AQUA)
            canvas.icon(Icon.CHECK, (box.x + 88, box.y + 84), 17, NIGHT)
        side = box.part(112, 0, box.w - 120, box.h)
        name = STRONG._replace(size=23, align=Align.START)
        canvas.text(opponent_name(language, opponent.key), side.band(18, 36), name)
        canvas.text(self._record(opponent), side.band(54, 40), CAPTION.aligned(Align.START))
        intro = SMALL._replace(colour=IVORY, align=Align.START)
        canvas.text(opponent_intro(language, opponent.key), box.band(104, 76, margin=14), intro)
