"""One ware in the bazaar: its picture on the counter, its price, and the card that explains it."""

from dataclasses import dataclass

from game.art.caravan.bazaar import COUNTER
from game.caravan.run import Run
from game.scenes.caravan.purse import draw_coins
from game.scenes.caravan.wares import Ware
from game.ui.controls.widgets import Action, Control, Touch
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.palette import (
    AQUA,
    CORAL,
    GOLD,
    IVORY,
    LAPIS,
    MIST,
    NIGHT,
    PANEL,
    SAFFRON,
    TILE,
)
from game.ui.drawing.shapes import Contour, Skin
from game.ui.drawing.styles import CAPTION, HEADING, NUMBER, SMALL, STRONG
from game.ui.drawing.tween import overshoot
from game.ui.scene import Screen

ON_SHOW = 136  # the size of a ware on the counter


def on_counter(card: Box) -> Point:
    return card.centre[0], COUNTER - 14 - ON_SHOW / 2


def stall(screen: Screen, run: Run, ware: Ware, card: Box, buy: Action, laid: float) -> Control:
    """It can be pressed even when the ware cannot be bought, so that the merchant can say why."""
    language, reach = screen.language, card.y - COUNTER + 14 + ON_SHOW
    label = language.count(
        "Buy {name} for {n} coin", "Buy {name} for {n} coins", ware.price, name=ware.name(language)
    )
    note = f"{ware.sentence(language)} {ware.obstacle(language, run)}".strip()
    box = card.band(-reach, card.h + reach)
    return _Stall(f"buy:{ware.key}", box, label, screen, run, ware, card, buy, laid, note=note)


@dataclass(frozen=True)
class _Stall(Control):
    screen: Screen
    run: Run
    ware: Ware
    card: Box
    buy: Action
    laid: float  # from 0 to 1 as it is put on the counter

    def press(self) -> None:
        self.buy()

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        obstacle = self.ware.obstacle(self.screen.language, self.run)
        is_lit = touch.ringed or touch.glow > 0.5
        edge = IVORY if is_lit else TILE if obstacle else GOLD
        canvas.shape(self.card, Skin(PANEL, edge, line=3 if is_lit else 1.5))
        self._draw_words(canvas, obstacle)
        if not self.ware.is_sold:
            self._draw_ware(
                canvas, 0 if self.screen.reduced_motion else 10 * max(touch.glow, touch.ringed)
            )

    def _draw_words(self, canvas: Canvas, obstacle: str) -> None:
        language, ware, card = self.screen.language, self.ware, self.card
        ink, foot = MIST if ware.is_sold else IVORY, card.band(156, 40, margin=10)
        name = HEADING._replace(size=24, colour=ink)
        canvas.text(ware.name(language), card.band(5, 34, margin=8), name)
        canvas.text(ware.kind(language), card.band(37, 22, margin=8), CAPTION.tinted(AQUA))
        canvas.text(ware.sentence(language), card.band(60, 92, margin=10), SMALL.tinted(ink))
        if obstacle:
            canvas.text(
                obstacle, foot, STRONG._replace(size=16, colour=ink if ware.is_sold else CORAL)
            )
        else:
            canvas.shape(foot.inset(26), Skin(SAFFRON, None, Contour.CARTOUCHE))
            canvas.text(language.say("Buy"), foot.inset(40), name.tinted(LAPIS))

    def _draw_ware(self, canvas: Canvas, lift: float) -> None:
        x, y = on_counter(self.card)
        picture = self.ware.picture(canvas.stage.pixels(ON_SHOW))
        canvas.picture(picture, (x, y - lift - 90 * (1 - overshoot(self.laid))), 3 * self.laid)
        tag, price = Box.around((x, COUNTER + 6), 112, 38), self.ware.price
        canvas.shape(tag, Skin(NIGHT, GOLD, radius=19))
        style = NUMBER._replace(size=25, colour=CORAL if self.run.coins < price else SAFFRON)
        draw_coins(canvas, self.screen.language.number(price), tag.inset(6), style)
