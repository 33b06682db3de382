"""The rules, in short pages with real cards."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.i18n.language import Language
from game.rules import Card, Rank, Rules, Suit
from game.rules.cards import parse_cards
from game.scenes.common.context import Context
from game.scenes.common.page import Page, Sheet
from game.table.cards.pictures import PLAIN, Marks, draw_card, draw_fan, upright_at
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, LAPIS, SAFFRON, TILE
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import BODY, HEADING, IVORY_BADGE, ROW, SMALL, STRONG
from game.ui.input.caps import KEY_CAPS
from game.ui.input.events import Command, Event, Key
from game.ui.scene import Device
from game.words import rules as words
from game.words.aloud import named
from game.words.cards import card_in_words

_Shown = tuple[Card | None, str, Marks]  # a card, its caption and its marks
_ARROWS = "arrows"  # drawn, since the fonts have none
_DOES = BODY.aligned(Align.START)
_TAKES = Marks(ring=AQUA, glows=True)


@dataclass(frozen=True)
class _Page:
    heading: str
    words: str
    cards: tuple[_Shown, ...] = ()
    picture: Callable[[Canvas], None] | None = None  # in place of the cards


def _row(cards: str, *captions: str, taker: int | None = None) -> tuple[_Shown, ...]:
    return tuple(
        (card, caption, _TAKES if place == taker else PLAIN)
        for place, (card, caption) in enumerate(zip(parse_cards(cards), captions, strict=True))
    )


def _keys(language: Language) -> dict[str, str]:
    say = language.say
    does = {
        Command.PRESS: say("Play the card"),
        Command.NEXT: say("Go to the buttons"),
        Command.HINT: say("Hint"),
        Command.UNDO: say("Undo"),
        Command.LAST_TRICK: say("Last trick"),
        Command.LANGUAGE: say("Language"),
        Command.PAUSE: say("Pause"),
        Command.HELP: say("How to play"),
        Command.FULL_SCREEN: say("Full screen"),
        Command.TELL_TRICK: say("The trick so far"),
        Command.TELL_SCORES: say("The scores"),
        Command.TELL_TRUMP: say("Trump"),
        Command.TELL_KNAVES: say("Where the knaves are"),
        Command.TELL_HAND: say("Your cards"),
    }
    return {_ARROWS: say("Choose a card"), **{KEY_CAPS[it]: words for it, words in does.items()}}


def _pad_buttons(language: Language, caps: dict[Command, str]) -> dict[str, str]:
    say = language.say
    return {
        _ARROWS: say("Choose a card"),
        caps[Command.PRESS]: say("Play the card"),
        caps[Command.BACK]: say("Back"),
        caps[Command.PAUSE]: say("Pause"),
        f"{caps[Command.PAGE_UP]} {caps[Command.PAGE_DOWN]}": say("Turn the page"),
        caps[Command.HINT]: say("Hint"),
        caps[Command.UNDO]: say("Undo"),
        caps[Command.LAST_TRICK]: say("Last trick"),
    }


class HowToPlay(Sheet):
    def __init__(self, context: Context, rules: Rules, target: int) -> None:
        super().__init__(context)
        self.rules, self.target = rules, target
        self.page = 0
        self.pages = len(self._pages())

    def title(self) -> str:
        return self.language.say("How to play")

    def contents(self) -> list[Control]:
        say, row = self.language.say, self.body.band(484, 46)
        is_last = self.page == self.pages - 1
        onward: Callable[[], None] = self.back if is_last else partial(self._turn, 1)
        return [
            Button(
                "next",
                row.part(row.w - 190, 0, 190, row.h),
                say("Done") if is_last else say("Next"),
                onward,
                Tone.LEADING,
                shortcut=None if is_last else Command.PAGE_DOWN,
            ),
            Button(
                "previous",
                row.part(0, 0, 190, row.h),
                say("Previous"),
                partial(self._turn, -1),
                enabled=self.page > 0,
                shortcut=Command.PAGE_UP,
            ),
        ]

    def handle(self, event: Event) -> bool:
        match event:
            case Key(Command.LEFT | Command.RIGHT as way, from_pad=False):  # it has shoulders
                self._turn(1 if (way is Command.RIGHT) != self.language.rtl else -1)
            case Key(Command.PAGE_UP | Command.PAGE_DOWN as way):
                self._turn(1 if way is Command.PAGE_DOWN else -1)
            case Key(Command.HELP):
                self.back()
            case _:
                return super().handle(event)
        return True

    def _turn(self, way: int) -> None:
        self.page = max(0, min(self.pages - 1, self.page + way))
        self.screen.sounds.play(Sound.FLIP)

    def _pages(self) -> list[_Page]:
        language, say, rules = self.language, self.language.say, self.rules
        anticlockwise = self.context.settings.anticlockwise
        led, follows = say("Sets the led suit"), say("Follows suit")
        back: _Shown = None, say("17 cards"), PLAIN
        return [
            _Page(
                say("The deal"),
                words.deal_words(language, anticlockwise),
                (back, back, back, *_row("7D", say("Diamonds are trump"))),
            ),
            _Page(say("The order of the cards"), words.rank_words(language), (), self._draw_ranks),
            _Page(
                say("A trick"),
                words.trick_rule(language),
                _row("TC 2C AC", led, follows, say("Takes the trick"), taker=2),
            ),
            _Page(
                say("Trump"),
                words.trump_rule(language),
                _row("AC KC 2D", led, follows, say("Trump takes it"), taker=2),
            ),
            _Page(
                say("The knaves"), words.knave_words(language, rules), self._priced(rules.knaves)
            ),
            _Page(
                say("Winning the match"),
                words.winning_words(language, rules, self.target),
                ((None, say("5 tricks"), PLAIN), *self._priced(parse_cards("JH JC"))),
            ),
            _Page(
                say("If you know Hokm"),
                words.hokm_words(language, anticlockwise),
                (
                    *_row("9S", say("Nobody chooses trump")),
                    (None, say("No partners"), PLAIN),
                    *self._priced(rules.knaves[:1]),
                ),
            ),
            self._device_page(),
        ]

    def _device_page(self) -> _Page:
        language, say = self.language, self.language.say
        if self.screen.device is Device.PAD:
            heading, picture = (
                say("Controller"),
                partial(self._draw_caps, _pad_buttons(language, self.screen.pad_caps)),
            )
            more = say(
                "The right stick tells you trump (up), the trick so far (down), the scores (left) "
                "and the knaves (right). Press it in for your cards."
            )
        else:
            heading, picture = say("Mouse and keys"), partial(self._draw_caps, _keys(language))
            more = say(
                "Click a card, or drag it to the middle. A click or a key hurries the table along."
            )
        return _Page(heading, more, picture=picture)

    def _priced(self, knaves: tuple[Card, ...]) -> tuple[_Shown, ...]:
        return tuple(
            (knave, words.price_words(self.language, self.rules.cost(knave)), PLAIN)
            for knave in knaves
        )

    def fill(self, canvas: Canvas) -> None:
        page, body = self._pages()[self.page], self.body
        canvas.text(page.heading, body.band(0, 48), HEADING._replace(size=32))
        cells = body.band(62, 270, margin=(body.w - 210 * len(page.cards)) / 2)
        for (card, caption, marks), cell in zip(
            page.cards, cells.columns(len(page.cards) or 1), strict=False
        ):
            pose = upright_at(canvas, (cell.centre[0], cell.y + 108), 206)
            draw_card(canvas, card, pose, self.context.settings, marks, self.rules)
            style = STRONG.tinted(AQUA) if marks.ring else SMALL._replace(size=18)
            name = card_in_words(self.language, card) if card else ""
            with canvas.described_as(name and named(self.language, name, caption), cell):
                canvas.text(caption, cell.band(230, 34, margin=4), style)
        if page.picture:
            page.picture(canvas)
        canvas.text(page.words, body.band(334, 140, margin=50), BODY._replace(size=22))
        dots = Box.around((body.centre[0], body.y + 507), 28 * self.pages, 20).columns(self.pages)
        for place, dot in enumerate(dots):
            canvas.icon(Icon.STAR, dot.centre, 18, SAFFRON if place == self.page else TILE)

    def _draw_ranks(self, canvas: Canvas) -> None:
        """The ace is where reading starts."""
        box, say = self.body.band(62, 270, margin=60), self.language.say
        cards = [Card(rank, Suit.SPADES) for rank in sorted(Rank, reverse=not self.language.rtl)]
        centre, settings = (box.centre[0], box.y + 108), self.context.settings
        draw_fan(canvas, cards, centre, 206, settings, step=0.31, tilt=0, rules=self.rules)
        ends = box.band(230, 34).columns(2)
        with canvas.described_as(""):  # the page's words give the order
            canvas.text(say("Highest"), ends[0], STRONG.aligned(Align.START))
            canvas.text(say("Lowest"), ends[1], STRONG.aligned(Align.END))

    def _draw_caps(self, caps: dict[str, str], canvas: Canvas) -> None:
        rows = 5 if len(caps) > 8 else 4
        columns = len(caps) // rows
        box = self.body.band(60, 280, margin=120 * (3 - columns))
        cells = [cell for column in box.columns(columns, 14) for cell in column.rows(rows, 8)]
        for cell, (key, does) in zip(cells, caps.items(), strict=True):
            canvas.shape(cell, ROW)
            cap = Box.around((cell.x + 54, cell.centre[1]), 84, 34)
            canvas.shape(cap, IVORY_BADGE._replace(radius=8))
            name = self.language.say("Left and right") if key == _ARROWS else key
            with canvas.described_as(named(self.language, name, does), cell):
                _draw_cap(canvas, key, cap)
                canvas.text(does, cell.part(108, 0, cell.w - 114, cell.h), _DOES)


def _draw_cap(canvas: Canvas, key: str, cap: Box) -> None:
    if key != _ARROWS:
        canvas.text(key, cap, STRONG.tinted(LAPIS))
        return
    for icon, half in zip((Icon.BACK, Icon.FORWARD), cap.inset(12).columns(2), strict=True):
        canvas.icon(icon, half.centre, 18, LAPIS)


def explain_rules_on_show(context: Context) -> HowToPlay:
    """Those of the match on screen, or else those that the next match will have."""
    pages = (scene for scene in reversed(context.go.stack.scenes) if isinstance(scene, Page))
    agreed = next(filter(None, (page.match_on_show for page in pages)), None) or context.settings
    return HowToPlay(context, agreed.rules, agreed.target)
