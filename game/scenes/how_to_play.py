"""The rules, in short pages with real cards."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.i18n.language import Language
from game.rules import Card
from game.rules.cards import parse_cards
from game.rules.scoring import KNAVES, cost
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.table.card_pictures import PLAIN, Marks, draw_card, upright_at
from game.ui.canvas import Align, Canvas
from game.ui.events import Command, Event, Key
from game.ui.layout import Box
from game.ui.palette import AQUA, LAPIS, SAFFRON, TILE
from game.ui.shapes import Icon
from game.ui.sound import Sound
from game.ui.styles import BODY, HEADING, IVORY_BADGE, ROW, SMALL, STRONG
from game.ui.widgets import Button, Control, Tone

_Shown = tuple[Card | None, str, Marks]  # a card, its caption and its marks
_ARROWS = "arrows"  # drawn, since the fonts have none
_TAKES = Marks(ring=AQUA, glows=True)


@dataclass(frozen=True)
class _Leaf:
    heading: str
    words: str
    cards: tuple[_Shown, ...]


def _row(cards: str, *captions: str, taker: int | None = None) -> tuple[_Shown, ...]:
    return tuple(
        (card, caption, _TAKES if place == taker else PLAIN)
        for place, (card, caption) in enumerate(zip(parse_cards(cards), captions, strict=True))
    )


def _leaves(language: Language) -> list[_Leaf]:
    say = language.say
    led, takes, trump = say("Led the trick"), say("Takes the trick"), say("Trump")
    prices = [language.count("Costs {n} point", "Costs {n} points", cost(k)) for k in KNAVES]
    backs: tuple[_Shown, ...] = ((None, say("17 cards"), PLAIN),) * 3
    return [
        _Leaf(
            say("The deal"),
            say(
                "Three play, each for themselves. Everyone is dealt 17 cards. The last card is "
                "turned face up, and its suit is trump for the round. The player on the dealer's "
                "left leads, and play goes clockwise."
            ),
            (*backs, *_row("7D", say("Diamonds are trump"))),
        ),
        _Leaf(
            say("A trick"),
            say(
                "Each player puts down one card. You must follow the suit that was led if you can. "
                "The highest card of that suit takes the trick, and its player leads next. "
                "The ace is high and the 2 is low."
            ),
            _row("TC 2C AC", led, say("Follows suit"), takes, taker=2),
        ),
        _Leaf(
            trump,
            say(
                "With none of the led suit you may play any card. A trump beats every other suit, "
                "and a higher trump beats a lower one. You never have to trump, or to win. "
                "Your trumps carry a star."
            ),
            _row("AC KC 2D", led, say("Follows suit"), say("Trump takes it"), taker=2),
        ),
        _Leaf(
            say("The knaves"),
            say(
                "Each trick is worth one point, but a knave (jack) in it costs whoever takes it. "
                "Duck under the knaves, and drop yours on other people's tricks. "
                "A knave that is turned up costs nobody."
            ),
            tuple((knave, price, PLAIN) for knave, price in zip(KNAVES, prices, strict=True)),
        ),
        _Leaf(
            say("Winning the match"),
            say(
                "Five tricks with these two knaves score 5, less 4, less 2: you lose a point. "
                "After each round the deal passes left. The highest total wins once it reaches the "
                "target, usually 20. If the top is tied, all three play on."
            ),
            (
                (None, say("5 tricks"), PLAIN),
                (KNAVES[0], prices[0], PLAIN),
                (KNAVES[2], prices[2], PLAIN),
            ),
        ),
        _Leaf(
            say("If you know Hokm"),
            say(
                "Play goes clockwise, the other way round from Hokm. Nobody chooses trump: the "
                "turned-up card does. There are no partners. All 17 tricks are played, and a trick "
                "with a knave in it is often better lost."
            ),
            (
                *_row("9S", say("Nobody chooses trump")),
                (None, say("No partners"), PLAIN),
                *_row("JH", say("Knaves cost")),
            ),
        ),
        _Leaf(
            say("Mouse and keys"),
            say(
                "Click a card, or drag it to the middle. A click or a key hurries the table along."
            ),
            (),
        ),
    ]


def _keys(language: Language) -> dict[str, str]:
    say = language.say
    return {
        _ARROWS: say("Choose a card"),
        "Enter": say("Play the card"),
        "Tab": say("Go to the buttons"),
        "H": say("Hint"),
        "U": say("Undo"),
        "T": say("Last trick"),
        "L": say("Language"),
        "Esc": say("Pause"),
        "F1": say("How to play"),
        "F11": say("Full screen"),
    }


class HowToPlay(Sheet):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.leaf = 0
        self.leaves = len(_leaves(self.language))

    def title(self) -> str:
        return self.language.say("How to play")

    def contents(self) -> list[Control]:
        say, row = self.language.say, self.body.band(484, 46)
        is_last = self.leaf == self.leaves - 1
        onward: Callable[[], None] = self.back if is_last else partial(self._turn, 1)
        return [
            Button(
                "next",
                row.part(row.w - 190, 0, 190, row.h),
                say("Done") if is_last else say("Next"),
                onward,
                Tone.LEADING,
            ),
            Button(
                "previous",
                row.part(0, 0, 190, row.h),
                say("Previous"),
                partial(self._turn, -1),
                enabled=self.leaf > 0,
            ),
        ]

    def handle(self, event: Event) -> bool:
        match event:
            case Key(Command.LEFT | Command.RIGHT as way):
                self._turn(1 if (way is Command.RIGHT) != self.language.rtl else -1)
            case Key(Command.PAGE_UP | Command.PAGE_DOWN as way):
                self._turn(1 if way is Command.PAGE_DOWN else -1)
            case Key(Command.HELP):
                self.back()
            case _:
                return super().handle(event)
        return True

    def _turn(self, way: int) -> None:
        self.leaf = max(0, min(self.leaves - 1, self.leaf + way))
        self.screen.sounds.play(Sound.FLIP)

    def fill(self, canvas: Canvas) -> None:
        leaf, body = _leaves(self.language)[self.leaf], self.body
        canvas.text(leaf.heading, body.band(0, 48), HEADING._replace(size=32))
        cells = body.band(62, 270, margin=(body.w - 210 * len(leaf.cards)) / 2)
        for (card, caption, marks), cell in zip(
            leaf.cards, cells.columns(len(leaf.cards) or 1), strict=False
        ):
            pose = upright_at(canvas, (cell.centre[0], cell.y + 108), 206)
            draw_card(canvas, card, pose, self.context.manner(), marks)
            style = STRONG.tinted(AQUA) if marks.ring else SMALL._replace(size=18)
            canvas.text(caption, cell.band(230, 34, margin=4), style)
        if not leaf.cards:
            self._draw_keys(canvas, body.band(60, 280, margin=120))
        canvas.text(leaf.words, body.band(334, 140, margin=50), BODY._replace(size=22))
        dots = Box.around((body.centre[0], body.y + 507), 28 * self.leaves, 20).columns(self.leaves)
        for place, dot in enumerate(dots):
            canvas.icon(Icon.STAR, dot.centre, 18, SAFFRON if place == self.leaf else TILE)

    def _draw_keys(self, canvas: Canvas, box: Box) -> None:
        cells = [cell for row in box.rows(5, 8) for cell in row.columns(2, 20)]
        for cell, (key, words) in zip(cells, _keys(self.language).items(), strict=True):
            canvas.shape(cell, ROW)
            cap = cell.part(12, 8, 84, cell.h - 16)
            canvas.shape(cap, IVORY_BADGE._replace(radius=8))
            if key == _ARROWS:
                for icon, half in zip(
                    (Icon.BACK, Icon.FORWARD), cap.inset(12).columns(2), strict=True
                ):
                    canvas.icon(icon, half.centre, 18, LAPIS)
            else:
                canvas.text(key, cap, STRONG.tinted(LAPIS))
            canvas.text(words, cell.part(112, 0, cell.w - 120, cell.h), BODY.aligned(Align.START))
