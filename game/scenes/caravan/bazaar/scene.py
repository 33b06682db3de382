"""The bazaar: buying, selling and swapping, and taking a prize."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.art.caravan.bazaar import BAY, COUNTER, bazaar, floor_goods, merchant_figure
from game.art.caravan.bosses import boss_figure
from game.art.caravan.icons import icon
from game.art.portraits import Mood
from game.caravan.bazaar import Goods
from game.caravan.effects.events import Origin, Source
from game.caravan.moves import Act, Buy, Sell
from game.caravan.run import Phase, Refusal, Run
from game.play.caravan.live import LiveRun
from game.play.caravan.offers import Offer, in_the_way, offers_of
from game.rules import Card
from game.scenes.caravan.bazaar import trade
from game.scenes.caravan.bazaar.notes import draw_note
from game.scenes.caravan.bazaar.rack import FORMULA, Belonging, Rack
from game.scenes.caravan.bazaar.stall import (
    ON_SHOW,
    REACH,
    WareCard,
    draw_priced,
    offer_label,
    offer_note,
    on_counter,
)
from game.scenes.caravan.bazaar.trade import Flight, Trade
from game.scenes.caravan.common.ahead import boss_stop, draw_boss, draw_toll, stop_at
from game.scenes.caravan.common.purse import PURSE_WIDTH, coins_spot, draw_purse, glass_spot
from game.scenes.caravan.common.scenery import den_backdrop, map_backdrop
from game.scenes.caravan.common.show import Cue, Show
from game.scenes.caravan.common.things import thing_picture, ware_picture
from game.scenes.caravan.takings.formula import draw_formula
from game.scenes.common import routes as to
from game.scenes.common.context import Context, Words
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Action, Button, Control, Tile, Tone, Touch
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.palette import CORAL, GOLD, IVORY, LAPIS, SAFFRON, TILE
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import BODY, HEADING, PLATE
from game.ui.drawing.tween import mix
from game.ui.scene import Device
from game.words.aloud import listed
from game.words.caravan.bazaar import greeting, refusal_words, thanks
from game.words.caravan.content import ware_name
from game.words.caravan.places import city_name

_PURSE = Box(768, 8, PURSE_WIDTH, 56)
_BAYS = [Box.around((640 + BAY * (place - 2.5), 404), BAY - 8, 216) for place in range(6)]
_AHEAD = Box(812, 520, 448, 122)
_ONWARD = Box(812, 650, 448, 58)
_SERVICE = 46  # the height of each button under the merchant's words
_LAYING_OUT, _ONE_WARE, _NEXT_WARE = 0.7, 0.34, 0.07  # seconds


class BazaarScene(Show):
    def __init__(self, context: Context, live: LiveRun) -> None:
        super().__init__(context)
        self._live = live
        self._is_newcomer = not live.run.tries and not context.caravans.has_paid_a_stop()
        self._trade: Trade | None = None
        self._wall: Surface | None = None  # kept, for a quick way back from the map
        self._take_stock()
        self._open()
        self.start(_LAYING_OUT, self._laying_cues())

    def title(self) -> str:
        if self._is_prize:
            return self.language.say("Your prize")
        city = city_name(self.language, self._ahead.city)
        return self.language.say("The bazaar on the way to {city}", city=city)

    def prompt(self) -> str:
        return self._speech(self.language)

    def back(self) -> None:
        self.go.menu()

    def draw_ahead(self) -> None:
        (den_backdrop if self._ahead.boss else map_backdrop)(self.screen.stage).begin()

    def controls(self) -> list[Control]:
        language, rack = self.language, self._rack
        stalls = [self._stall(*each) for each in zip(self._on_counter, self._bays, strict=False)]
        onward = self._ways_on()
        menu = language.say("Main menu")
        return [
            *((*stalls, *onward) if self._is_a_choice else (*onward, *stalls)),
            *self._services(),
            *rack.controls(language, self._ask_to_sell),
            *(() if self._teaches else rack.foot_controls(language)),
            Button("back", Box(20, 17, 160, 38), menu, self.back, icon=Icon.BACK),
            self.language_button(Box(1148, 17, 112, 38)),
        ]

    def paint(self, canvas: Canvas) -> None:
        language, run = self.language, self._run
        if self._wall is None or self._wall.size != canvas.stage.size:
            self._wall = bazaar(canvas.stage.size)
        canvas.backdrop(self._wall)
        canvas.tag(self.title(), Box(196, 12, 556, 48), HEADING.tinted(SAFFRON), PLATE)
        to_count = self._trade.coins if self._trade else 0
        coins = round(mix(run.coins - to_count, run.coins, self.share(0, trade.FLIGHT)))
        draw_purse(canvas, language, run, _PURSE, coins)
        if self.has_come(2):
            self._draw_host(canvas)
        self._draw_spare_bays(canvas)
        if self.clock >= trade.FLIGHT:
            self._rack.in_flight = None
        with canvas.unannounced():
            self._rack.paint(canvas, language)
        if self._teaches and self.has_come(4):
            draw_formula(canvas, language, FORMULA)
        canvas.shape(_AHEAD, PLATE)
        caption = language.say("Toll in {city}", city=city_name(language, self._ahead.city))
        draw_toll(canvas, language, caption, self._ahead.toll, _AHEAD.band(2, 44, margin=6))
        if self.has_come(3):
            is_next = bool(self._ahead.boss)
            draw_boss(canvas, language, self._boss, is_next, _AHEAD.band(46, 70, margin=6))

    def draw_controls(self, canvas: Canvas, controls: list[tuple[Control, Touch]]) -> None:
        super().draw_controls(canvas, controls)
        if self._trade and self.is_moving:
            self._trade.draw(canvas, self.clock)
            return
        asked = [
            (touch.glow > 0.5, it) for it, touch in controls if touch.glow > 0.5 or touch.ringed
        ]
        if asked and isinstance(control := max(asked, key=lambda it: it[0])[1], Belonging):
            draw_note(canvas, self.language, control, is_for_sale=control.sell is not None)

    # What is on show

    def _take_stock(self) -> None:
        """Once after each move, since no frame has time for it."""
        self._run = run = self._live.run
        self._is_prize = run.phase is Phase.PRIZE
        self._offers = offers_of(run)
        self._on_counter = [it for it in self._offers if it.ware.goods is not Goods.GLASS]
        if self._is_prize:
            self._on_counter = self._offers
        self._host_bay, *self._bays = _BAYS[(len(_BAYS) - len(self._on_counter) - 1) // 2 :]
        self._ahead = stop_at(run, run.stop_index + self._is_prize)
        self._boss = boss_stop(run, self._ahead.index)
        self._rack = Rack(run, self._boss.boss, self.context.settings.four_colour)
        self._teaches = self._is_newcomer and not (run.kit.gilded or run.kit.twist)
        self._is_laying = False

    def _open(self) -> None:
        run = self._run
        self._speech: Words = partial(greeting, run=run, is_newcomer=self._is_newcomer)
        self._mood, self._is_laying = Mood.CALM, True
        self._picked: Offer | None = None
        self.focus.key = None

    def _laying_cues(self) -> list[Cue]:
        places = range(len(self._on_counter))
        return [Cue(0.18 + _NEXT_WARE * place, Sound.POINT, place) for place in places]

    @property
    def _is_a_choice(self) -> bool:
        return self._run.stall is not None and self._run.stall.is_one_choice

    @property
    def _in_hand(self) -> Offer | None:
        """The prize that would be taken next."""
        if self._is_a_choice:
            return self._picked
        return next((it for it in self._offers if not it.ware.is_sold), None)

    @property
    def _host(self) -> Point:
        return self._host_bay.centre[0], COUNTER - 108

    def _draw_host(self, canvas: Canvas) -> None:
        knave = self._run.current.stop.knave if self._is_prize else None
        if knave:
            canvas.art(partial(boss_figure, knave), (self._host[0], COUNTER - 112), 204)
        else:
            canvas.art(partial(merchant_figure, self._mood), self._host, 208)
        bay = self._host_bay
        bubble = bay._replace(h=bay.h - (_SERVICE + 5) * len(self._services()))
        canvas.shape(bubble, Skin(IVORY, GOLD, radius=16))
        canvas.icon(Icon.STAR, (bubble.centre[0], bubble.y), 24, IVORY)
        canvas.text(self.prompt(), bubble.inset(10, 8), BODY._replace(size=17, colour=LAPIS))

    def _draw_spare_bays(self, canvas: Canvas) -> None:
        taken = self._host_bay, *self._bays[: len(self._on_counter)]
        for place, bay in enumerate(_BAYS):
            if bay not in taken and self.has_come(3):
                canvas.art(partial(floor_goods, place), bay.centre, 190)

    def _stall(self, offer: Offer, bay: Box) -> Control:
        language = self.language
        return WareCard(
            f"buy:{offer.place}",
            bay.band(-REACH, bay.h + REACH),
            offer_label(language, offer),
            self.screen,
            offer,
            partial(self._pick if self._is_a_choice else self._ask_for, offer),
            self.context.settings.four_colour,
            self.share(_NEXT_WARE * (offer.place + 1), _ONE_WARE) if self._is_laying else 1,
            self._picked == offer if self._is_a_choice else None,
            note=offer_note(language, offer),
        )

    def _services(self) -> list[Control]:
        """New wares, and a glass of tea when there is one."""
        if self._is_prize:
            return []
        language, price, bay = self.language, self._run.new_wares_price, self._host_bay
        box, skin = bay.band(bay.h - _SERVICE, _SERVICE), Skin(TILE, GOLD)
        label = language.count("New wares for {n} coin", "New wares for {n} coins", price)
        paint = partial(self._draw_service, None)
        tiles: list[Control] = [Tile("new_wares", box, label, paint, self._restock, skin)]
        for offer in self._offers:
            if offer.ware.goods is Goods.GLASS and not offer.ware.is_sold:
                tile = Tile(
                    "glass",
                    box.band(-_SERVICE - 5, _SERVICE),
                    offer_label(language, offer),
                    partial(self._draw_service, offer),
                    partial(self._ask_for, offer),
                    skin,
                    note=offer_note(language, offer),
                )
                tiles.insert(0, tile)
        return tiles

    def _draw_service(self, glass: Offer | None, canvas: Canvas, box: Box) -> None:
        say, price = self.language.say, glass.price if glass else self._run.new_wares_price
        picture = partial(ware_picture, glass.ware) if glass else partial(icon, "new_wares")
        canvas.art(picture, (box.x + 24, box.centre[1]), 34)
        words, room = say("Refill tea") if glass else say("New wares"), box.w - 48
        ink = CORAL if price > self._run.coins else IVORY
        draw_priced(canvas, self.language, words, price, box.part(43, 0, room, box.h), ink)

    def _ways_on(self) -> list[Control]:
        say, go, picked = self.language.say, self.go, self._in_hand
        aside, ahead = _ONWARD.part(0, 8, 150, 42), _ONWARD.part(160, 0, _ONWARD.w - 160, 58)
        if self._is_prize:
            leave = Button("decline", aside, say("Leave it"), self._decline)
            name = ware_name(self.language, picked.ware) if picked else ""
            label = say("Take it") if picked else say("Choose one")
            take = Button(
                "take", ahead, label, self._take, Tone.LEADING, enabled=bool(picked), note=name
            )
            return [take, leave]
        if not self._ahead.boss:
            road = go.link(to.CARAVAN_MAP, self._live)
            return [Button("go_on", _ONWARD.inset(50), say("Travel on"), road, Tone.LEADING)]
        den = go.link(to.CARAVAN_ENTRANCE, self._live)
        return [
            Button("go_on", ahead, say("Face him"), den, Tone.LEADING),
            Button("map", aside, say("Map"), go.link(to.CARAVAN_MAP, self._live)),
        ]

    # What the player does

    def _pick(self, offer: Offer) -> None:
        """A prize is chosen and then taken, so that no stray press settles it."""
        self._picked, self.focus.key = offer, "take"
        self.screen.sounds.play(Sound.POINT, offer.place)

    def _take(self) -> None:
        assert self._in_hand
        self._ask_for(self._in_hand)

    def _ask_for(self, offer: Offer) -> None:
        self._rest_the_focus()
        if offer.needs_a_swap and in_the_way(self._run, offer.ware):
            swap: Callable[[Source], object] = partial(self._buy, offer, None)
            self.go(to.CARAVAN_SWAP, self._run, offer, swap)
        elif offer.refusal:
            self._refuse(offer.refusal)
        elif offer.ware.cards:
            gild: Callable[[Card], object] = partial(self._buy, offer)
            self.go(to.CARAVAN_GILDING, offer, gild)
        else:
            self._buy(offer)

    def _refuse(self, refusal: Refusal) -> None:
        self._speech, self._mood = partial(refusal_words, refusal=refusal), Mood.THINKING
        self.screen.sounds.play(Sound.ILLEGAL)
        self._rest_the_focus()

    def _buy(self, offer: Offer, card: Card | None = None, sold: Source | None = None) -> None:
        before, ware = self._run, offer.ware
        flights = [self._sale_flight(sold)] if sold else []
        is_shown = offer in self._on_counter
        start = on_counter(self._bays[self._on_counter.index(offer)]) if is_shown else self._host
        if sold:
            self._live.do(Sell(sold.key))
        self._live.do(Buy(offer.place, card))
        self._take_stock()
        rack, kit = self._rack, self._run.kit
        end = rack.gilded_spot if ware.cards else glass_spot(_PURSE, before.glasses)
        size = 40.0
        if ware.goods in (Goods.CHARM, Goods.PROVISION):
            rack.in_flight = Source(Origin(ware.goods), ware.key)
            end, size = rack.spot_of(rack.in_flight), rack.size
        flights.append(Flight(partial(ware_picture, ware), start, end, (ON_SHOW, size)))
        self._speech, self._mood = partial(thanks, ware=ware), Mood.PLEASED
        cues = [Cue(0, Sound.BUY, is_main=True), Cue(trade.FLIGHT, Sound.POINT, len(kit.charms))]
        if before.phase is not self._run.phase:
            self._open()
            cues += self._laying_cues()
        elif self._is_prize:
            self.focus.key = "take"
        self._show(before, flights, cues)

    def _ask_to_sell(self, source: Source) -> None:
        self._rest_the_focus()
        sell: Action = partial(self._sell, source)
        self.go(to.CARAVAN_SALE, self._run, source, sell)

    def _sell(self, source: Source) -> None:
        before, flight = self._run, self._sale_flight(source)
        self._live.do(Sell(source.key))
        self._take_stock()
        self._picked = self._picked and self._offers[self._picked.place]
        self._speech = lambda language: language.say("Half price, and I am losing money on it!")
        self._mood = Mood.STUNG
        self._show(before, [flight], [Cue(0, Sound.SELL, is_main=True)])

    def _sale_flight(self, source: Source) -> Flight:
        start, sizes = self._rack.spot_of(source), (self._rack.size, 24)
        return Flight(partial(thing_picture, source), start, self._host, sizes, sparkles=False)

    def _restock(self) -> None:
        before = self._run
        if before.coins < before.new_wares_price:
            self._refuse(Refusal.TOO_DEAR)
            return
        self._live.do(Act.NEW_WARES)
        self._take_stock()
        self._speech = lambda language: language.say("Just off the camel. See what you think!")
        self._mood, self._is_laying = Mood.PLEASED, True
        names = (ware_name(self.language, it.ware) for it in self._offers)
        self.screen.announce(listed(self.language, names))
        self._show(before, [], [Cue(0, Sound.SHUFFLE, is_main=True), *self._laying_cues()])

    def _decline(self) -> None:
        self._live.do(Act.GO_ON)
        self.go(to.CARAVAN_SCENE, self._live)

    def _show(self, before: Run, flights: list[Flight], cues: list[Cue]) -> None:
        coins = self._run.coins - before.coins
        self._trade = Trade(tuple(flights), coins, coins_spot(_PURSE), self._host)
        self.start(trade.LENGTH, cues, holds_enter=before.phase is not self._run.phase)
        self._rest_the_focus()

    def _rest_the_focus(self) -> None:
        """A click leaves no ring, so a later Enter must not spend where it fell."""
        if self.screen.device is Device.POINTER:
            self.focus.key = None
