"""The bazaar's three questions: which card to gild, what to swap out, and whether to sell."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.art.caravan.gilding import gilding_overlay
from game.art.cards.deck import card_face
from game.caravan.analysis.worth import Worth, would_have_added
from game.caravan.bazaar import Goods
from game.caravan.effects.events import Origin, Source
from game.caravan.moves import Sell
from game.caravan.run import Run
from game.play.caravan.offers import Offer, can_swap, in_the_way
from game.rules import Card
from game.rules.house_rules import STANDARD
from game.scenes.caravan.common.purse import draw_coins
from game.scenes.caravan.common.things import draw_picture, draw_thing
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.ui.controls.widgets import Action, Button, Control, Tile, Tone
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box, centred
from game.ui.drawing.palette import AQUA, CORAL, IVORY, MIST, SAFFRON
from game.ui.drawing.styles import BODY, CAPTION, PLATE, SMALL, STRONG
from game.words.caravan.bazaar import added_words, gain_words
from game.words.caravan.content import name_of, sentence_of, source_name, ware_name, ware_sentence
from game.words.cards import card_in_words

_CARD = 210


class GildingSheet(Sheet):
    box = centred(780, 500)

    def __init__(self, context: Context, offer: Offer, gild: Callable[[Card], object]) -> None:
        super().__init__(context)
        self._offer, self._gild = offer, gild

    def title(self) -> str:
        return self.language.say("Gild which card?")

    def prompt(self) -> str:
        return ware_sentence(self.language, self._offer.ware)

    def fill(self, canvas: Canvas) -> None:
        language, price = self.language, self._offer.price
        canvas.text(self.prompt(), self.body.band(0, 60), BODY)
        cost = language.count("It costs {n} coin.", "It costs {n} coins.", price) if price else ""
        lasts = language.say("The card stays gilded for the whole run.")
        canvas.text(f"{cost} {lasts}".strip(), self.body.band(332, 44), SMALL._replace(size=18))

    def contents(self) -> list[Control]:
        cards = self._offer.ware.cards
        cells = self.body.band(72, 246, margin=50).columns(len(cards), 18)
        return [
            Tile(
                f"card:{place}",
                cell,
                card_in_words(self.language, card),
                partial(self._draw_card, card),
                partial(self._choose, card),
            )
            for place, (card, cell) in enumerate(zip(cards, cells, strict=True))
        ]

    def _draw_card(self, card: Card, canvas: Canvas, box: Box) -> None:
        height, four_colour = canvas.stage.pixels(_CARD), self.context.settings.four_colour
        canvas.picture(card_face(card, height, four_colour, STANDARD.cost(card)), box.centre)
        canvas.picture(gilding_overlay(self._offer.ware.key, height, card.is_knave), box.centre)

    def _choose(self, card: Card) -> None:
        self.back()
        self._gild(card)


class _Swap(NamedTuple):
    source: Source
    resale: int
    is_enough: bool  # to pay for the new one
    worth: Worth | None  # of the new one in its place


class SwapSheet(Sheet):
    """One press sells the old and buys the new."""

    def __init__(
        self, context: Context, run: Run, offer: Offer, swap: Callable[[Source], object]
    ) -> None:
        super().__init__(context)
        ware = offer.ware
        self._run, self._offer, self._swap = run, offer, swap
        self._swaps = [
            _Swap(
                Source(Origin(ware.goods), key),
                resale_of(run, key),
                can_swap(run, ware, key),
                would_have_added(run, ware.key, key) if ware.goods is Goods.CHARM else None,
            )
            for key in dict.fromkeys(in_the_way(run, ware))
        ]
        self._rows = (len(self._swaps) + 1) // 2
        self.box = centred(1200, 232 + 118 * self._rows)
        self.focus.key = "back"
        self._laid = -2  # one comes in each frame, since setting all their words is slow

    @property
    def is_moving(self) -> bool:
        return self._laid < len(self._swaps)

    def update(self, seconds: float) -> bool:
        was_moving, self._laid = self.is_moving, self._laid + 1
        return was_moving

    def title(self) -> str:
        name = ware_name(self.language, self._offer.ware)
        return self.language.say("Make room for {name}", name=name)

    def prompt(self) -> str:
        return self.language.say("Which of yours will you sell?")

    def fill(self, canvas: Canvas) -> None:
        ware = self._offer.ware
        new, question = self.body.band(0, 100).columns(2, 12)
        canvas.shape(new, PLATE._replace(edge=SAFFRON, line=2))
        draw_thing(canvas, self.language, Source(Origin(ware.goods), ware.key), new.inset(10, 8))
        canvas.text(self.prompt(), question.band(12, 44), STRONG._replace(size=24))
        if price := self._offer.price:
            cost = self.language.count("It costs {n} coin.", "It costs {n} coins.", price)
            canvas.text(cost, new.part(new.w - 190, 8, 176, 26), SMALL.aligned(Align.END))
        purse = self.language.count("You have {n} coin.", "You have {n} coins.", self._run.coins)
        canvas.text(purse, question.band(56, 30), SMALL._replace(size=18))

    def contents(self) -> list[Control]:
        language = self.language
        rows = self.body.band(110, 118 * self._rows - 8).rows(self._rows, 8)
        cells = (cell for row in rows for cell in row.columns(2, 12))
        return [
            Tile(
                f"swap:{it.source.key}",
                cell,
                language.count(
                    "Sell {name} for {n} coin",
                    "Sell {name} for {n} coins",
                    it.resale,
                    name=source_name(language, it.source),
                ),
                partial(self._draw_swap, it),
                partial(self._choose, it.source),
                enabled=it.is_enough,
                note="\n".join(filter(None, self._about(it))),
            )
            for it, cell in zip(self._swaps, cells, strict=False)
        ]

    def _about(self, swap: _Swap) -> tuple[str, str, str]:
        """What it does, what it has added, and what the swap would come to."""
        language, source = self.language, swap.source
        held = self._run.kit.held(source.key)
        sentence = sentence_of(language, source.origin, source.key, held.grown if held else 0)
        verdict = ""
        if not swap.is_enough:
            verdict = language.say("You would still have too few coins.")
        elif swap.worth:
            gain = gain_words(language, swap.worth.takings, swap.worth.coins)
            verdict = language.say("This swap, at the last stop: {gain}", gain=gain)
        return sentence, added_words(language, held) if held else "", verdict

    def _draw_swap(self, swap: _Swap, canvas: Canvas, box: Box) -> None:
        if self._swaps.index(swap) >= self._laid:
            return
        language, (sentence, added, verdict) = self.language, self._about(swap)
        draw_picture(canvas, swap.source, (box.x + 48, box.y + 42), 68, not swap.is_enough)
        draw_coins(canvas, language.signed(swap.resale), box.part(0, 80, 96, 24), STRONG)
        words, line = box.part(98, 0, box.w - 106, box.h), CAPTION.aligned(Align.START)
        name = STRONG._replace(size=17, colour=SAFFRON, align=Align.START)
        canvas.text(source_name(language, swap.source), words.part(0, 4, 160, 26), name)
        canvas.text(added, words.part(160, 0, words.w - 160, 38), CAPTION.aligned(Align.END))
        canvas.text(sentence, words.band(35, 46), line._replace(size=15, colour=IVORY))
        change = swap.worth.takings if swap.worth else 0
        ink = CORAL if change < 0 or not swap.is_enough else AQUA if change else MIST
        canvas.text(verdict, words.band(80, 24), name._replace(size=15, colour=ink))

    def _choose(self, source: Source) -> None:
        self.back()
        self._swap(source)


class SaleSheet(Sheet):
    box = centred(780, 380)
    has_back = False

    def __init__(self, context: Context, run: Run, source: Source, sell: Action) -> None:
        super().__init__(context)
        self._source, self._sell = source, sell
        self._held, self._resale = run.kit.held(source.key), resale_of(run, source.key)

    def title(self) -> str:
        name = name_of(self.language, self._source.origin, self._source.key)
        return self.language.say("Sell {name}?", name=name)

    def fill(self, canvas: Canvas) -> None:
        language, held = self.language, self._held
        box = self.body.band(8, 100, margin=70)
        draw_thing(canvas, language, self._source, box, held.grown if held else 0)
        if held:
            canvas.text(added_words(language, held), self.body.band(120, 40), SMALL.tinted(AQUA))

    def contents(self) -> list[Control]:
        say = self.language.say
        sell, keep = self.body.band(184, 58, margin=40).columns(2, 24)
        return [
            Button("keep", keep, say("Keep it"), self.back, Tone.LEADING),
            Button("sell", sell, say("Sell for {price}", price=self._resale), self._choose),
        ]

    def _choose(self) -> None:
        self.back()
        self._sell()


def resale_of(run: Run, key: str) -> int:
    return run.after(Sell(key)).coins - run.coins
