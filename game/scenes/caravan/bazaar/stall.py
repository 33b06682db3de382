"""One ware: its picture on the counter, its price, and the card that explains it."""

from dataclasses import dataclass

from game.art.caravan.bazaar import COUNTER
from game.art.caravan.tokens import coin
from game.caravan.bazaar import Goods
from game.caravan.content.charms import CHARMS
from game.caravan.run import Refusal
from game.i18n.language import Language
from game.play.caravan.offers import Offer
from game.scenes.caravan.bazaar.small_card import draw_small_card
from game.scenes.caravan.common.purse import draw_coins
from game.scenes.caravan.common.things import RARITY_INKS, ware_picture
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
    Colour,
)
from game.ui.drawing.shapes import Contour, Skin
from game.ui.drawing.styles import BODY, CAPTION, HEADING, PLATE, ROW, STRONG
from game.ui.drawing.tween import overshoot
from game.ui.scene import Screen
from game.words.aloud import listed
from game.words.caravan.bazaar import kind_of_ware, worth_in_brief, worth_words
from game.words.caravan.content import ware_name, ware_sentence
from game.words.cards import card_name

ON_SHOW = 124  # the size of a ware on the counter
REACH = 166  # from the top of its card to the top of a ware
_VERB = HEADING._replace(size=20)


def on_counter(card: Box) -> Point:
    return card.centre[0], COUNTER - 17 - ON_SHOW / 2


def offer_label(language: Language, offer: Offer) -> str:
    name = ware_name(language, offer.ware)
    if not offer.price:
        return language.say("Take {name}", name=name)
    return language.count(
        "Buy {name} for {n} coin", "Buy {name} for {n} coins", offer.price, name=name
    )


def offer_note(language: Language, offer: Offer) -> str:
    """All that the stall shows, for a screen reader."""
    ware = offer.ware
    if ware.is_sold:
        return language.say("Sold")
    lines = [kind_of_ware(language, ware), ware_sentence(language, ware)]
    if ware.cards:
        lines.append(listed(language, (card_name(language, card) for card in ware.cards)))
    if offer.worth:
        lines.append(worth_words(language, offer.worth))
    if offer.refusal is Refusal.TOO_DEAR:
        lines.append(language.say("You have too few coins."))
    if offer.needs_a_swap:
        lines.append(language.say("You would sell one of yours to make room."))
    return "\n".join(filter(None, lines))


@dataclass(frozen=True)
class WareCard(Control):
    """It can be pressed even when the ware cannot be had, so that the merchant can say why."""

    screen: Screen
    offer: Offer
    action: Action
    four_colour: bool
    laid: float  # from 0 to 1 as it is put on the counter
    is_picked: bool | None = None  # for one prize of several

    @property
    def card(self) -> Box:
        return self.box.band(REACH, self.box.h - REACH)

    def press(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        language, offer, card = self.screen.language, self.offer, self.card
        is_lit = touch.ringed or touch.glow > 0.5
        if offer.ware.is_sold:
            canvas.shape(card, PLATE._replace(edge=IVORY if is_lit else None, opacity=0.5))
            canvas.text(language.say("Sold"), card.inset(12), HEADING.tinted(MIST))
            return
        edge = IVORY if is_lit else SAFFRON if self.is_picked else GOLD
        line = 3 if is_lit or self.is_picked else 1.5
        canvas.shape(card, Skin(TILE if self.is_picked else PANEL, edge, line=line))
        if self.laid:
            self._draw_words(canvas)
            lift = 10 * max(touch.glow, touch.ringed, bool(self.is_picked))
            self._draw_ware(canvas, 0 if self.screen.reduced_motion else lift)
            self._draw_price(canvas)

    def _draw_words(self, canvas: Canvas) -> None:
        language, ware, card = self.screen.language, self.offer.ware, self.card
        worth, shown = self.offer.worth, 3 * self.laid
        is_known = ware.goods is Goods.CHARM and ware.key in CHARMS
        ink = RARITY_INKS[CHARMS[ware.key].rarity] if is_known else AQUA
        name = HEADING._replace(size=23)
        canvas.text(ware_name(language, ware), card.band(6, 32, margin=6), name, shown)
        canvas.text(kind_of_ware(language, ware), card.band(36, 20, 3), CAPTION.tinted(ink), shown)
        foot = card.band(card.h - 36, 30, margin=6)
        room = card.band(57, (foot.y if worth or ware.cards else card.bottom - 8) - card.y - 59, 7)
        canvas.text(ware_sentence(language, ware), room, BODY._replace(size=18), shown)
        if worth:
            is_gain = worth.takings > 0 or worth.coins > 0
            style = STRONG._replace(size=16, colour=SAFFRON if is_gain else MIST)
            canvas.shape(foot, ROW._replace(radius=8), shown)
            canvas.text(worth_in_brief(language, worth), foot.inset(2), style, shown)
        for cell, choice in zip(foot.columns(3, 8), ware.cards, strict=False):
            draw_small_card(canvas, choice, cell, self.four_colour)

    def _draw_ware(self, canvas: Canvas, lift: float) -> None:
        x, y = on_counter(self.card)
        picture = ware_picture(self.offer.ware, canvas.stage.pixels(ON_SHOW))
        canvas.picture(picture, (x, y - lift - 70 * (1 - overshoot(self.laid))), 3 * self.laid)

    def _draw_price(self, canvas: Canvas) -> None:
        language, offer = self.screen.language, self.offer
        tag = Box.around((self.box.centre[0], COUNTER + 5), 176, 40)
        is_dear = offer.refusal is Refusal.TOO_DEAR
        if self.is_picked is not None:
            verb = language.say("Chosen") if self.is_picked else language.say("Choose")
        elif is_dear:
            verb = language.say("Too costly")
        elif offer.needs_a_swap:
            verb = language.say("Swap")
        else:
            verb = language.say("Buy") if offer.price else language.say("Free")
        is_bright = not is_dear and self.is_picked is not False
        skin = Skin(SAFFRON if is_bright else NIGHT, GOLD, Contour.CARTOUCHE)
        ink = LAPIS if is_bright else CORAL if is_dear else IVORY
        canvas.shape(tag, skin)
        if not offer.price:
            canvas.text(verb, tag.inset(14), _VERB.tinted(ink))
            return
        canvas.text(verb, tag.part(12, 1, tag.w - 90, tag.h), _VERB.tinted(ink))
        price = tag.part(tag.w - 78, 5, 62, tag.h - 10)
        canvas.shape(price, Skin(NIGHT, radius=15))
        figure = _VERB.tinted(CORAL if is_dear else IVORY)
        draw_coins(canvas, language.number(offer.price), price, figure)


def draw_priced(
    canvas: Canvas, language: Language, words: str, price: int, box: Box, ink: Colour
) -> None:
    """Words, then a coin and the price if there is one."""
    style = _VERB.tinted(ink)
    tail = 28 + canvas.measure(language.number(price), style) if price else 0
    width = min(canvas.measure(words, style), box.w - tail)
    line = box.part((box.w - width - tail) / 2, 1, width + tail, box.h)
    canvas.text(words, line._replace(w=width), style)
    if price:
        canvas.art(coin, (line.x + width + 15, box.centre[1]), 22)
        canvas.text(language.number(price), line.part(width + 28, 0, tail - 28, box.h), style)
