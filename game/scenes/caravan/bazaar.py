"""The bazaar between two stops: buying charms and tea, and selling to make room."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.art.caravan.bazaar import BAY, COUNTER, bazaar, merchant_figure
from game.art.caravan.charms import charm_picture
from game.art.caravan.tokens import coin
from game.art.portraits import Mood
from game.caravan.bazaar import GLASSES, MOST_CHARMS, WARES
from game.caravan.charms import CHARMS
from game.caravan.moves import Act, Sell
from game.i18n.language import Language
from game.play.caravan import LiveRun
from game.scenes.caravan.purse import PURSE_WIDTH, coins_spot, draw_purse, glass_spot
from game.scenes.caravan.route import map_backdrop
from game.scenes.caravan.show import Cue, Show
from game.scenes.caravan.stall import ON_SHOW, on_counter, stall
from game.scenes.caravan.wares import Ware, wares_of
from game.scenes.common import routes as to
from game.scenes.common.context import Context, Words
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control, Tone, Touch
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.palette import GOLD, IVORY, LAPIS, SAFFRON
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import BODY, CAPTION, HEADING, PLATE, SMALL, STRONG
from game.ui.drawing.tween import ease_in_out, mix, on_arc
from game.ui.input.events import Event, Pressed
from game.words.caravan import boss_rule, charm_name, charm_sentence, city_name
from game.words.opponents import opponent_name

_PURSE = Box(776, 12, PURSE_WIDTH, 56)
_BAYS = [Box.around((640 + BAY * place, 454), BAY - 12, 204) for place in range(-2, 3)]
_BUBBLE, *_STALLS = _BAYS
_MERCHANT: Point = _BUBBLE.centre[0], COUNTER - 122
_SLOTS = Box(56, 568, 932, 136).columns(MOST_CHARMS, 12)
_CARRIED = 72  # the size of a charm in its slot
_LAYING_OUT, _TRADING = 0.75, 0.7  # seconds
_COINS_THROWN = 7


class _Trade(NamedTuple):
    """A ware changing hands, with coins going the other way."""

    key: str
    picture: Callable[[int], Surface]
    start: Point
    end: Point
    coins_before: int


class BazaarScene(Show):
    def __init__(self, context: Context, live: LiveRun) -> None:
        super().__init__(context)
        self._live, self._run = live, live.run
        self._speech: Words = self._greeting
        self._mood = Mood.CALM
        self._trade: _Trade | None = None
        cues = [
            Cue(0.1 + 0.1 * place, Sound.POINT, place) for place in range(len(wares_of(live.run)))
        ]
        self.start(_LAYING_OUT, cues)

    def title(self) -> str:
        city = city_name(self.language, self._run.stop.city)
        return self.language.say("The bazaar on the way to {city}", city=city)

    def prompt(self) -> str:
        return self._speech(self.language)

    def update(self, seconds: float) -> bool:
        self._live.update()
        return super().update(seconds)

    def back(self) -> None:
        self.go.menu()

    def draw_ahead(self) -> None:
        map_backdrop(self.screen.stage).begin()

    def handle(self, event: Event) -> bool:
        if isinstance(event, Pressed) and event.again:
            return True  # or a double click would also sell the charm that moves into the slot
        return super().handle(event)

    def controls(self) -> list[Control]:
        say, run = self.language.say, self._run
        onward = Box(1000, 604, 224, 64)
        return [
            Button("go_on", onward, say("Travel on"), self._go_on, Tone.LEADING),
            *(self._stall(*each) for each in enumerate(wares_of(run))),
            *map(self._sell_button, run.charms, _SLOTS),
            Button("back", Box(32, 21, 170, 38), say("Main menu"), self.back, icon=Icon.BACK),
            self.language_button(Box(1136, 21, 112, 38)),
        ]

    def paint(self, canvas: Canvas) -> None:
        language, run = self.language, self._run
        canvas.backdrop(bazaar(canvas.stage.size))
        canvas.tag(self.title(), Box(222, 12, 534, 56), HEADING.tinted(SAFFRON), PLATE)
        before = self._trade.coins_before if self._trade else run.coins
        draw_purse(canvas, language, run, _PURSE, round(mix(before, run.coins, self.share(0, 0.6))))
        canvas.art(partial(merchant_figure, self._mood), _MERCHANT, 236)
        canvas.shape(_BUBBLE, Skin(IVORY, GOLD, radius=18))
        canvas.icon(Icon.STAR, (_BUBBLE.centre[0], _BUBBLE.y), 26, IVORY)
        canvas.text(self.prompt(), _BUBBLE.inset(14, 12), BODY._replace(size=18, colour=LAPIS))
        if len(wares_of(run)) == WARES:
            is_full = run.glasses >= GLASSES
            words = (
                language.say("Your glasses are full.") if is_full else language.say("No tea today.")
            )
            canvas.shape(_STALLS[-1], PLATE._replace(edge=None, opacity=0.4))
            canvas.text(words, _STALLS[-1].inset(16), SMALL)
        for place, slot in enumerate(_SLOTS):
            self._draw_slot(canvas, run.charms[place] if place < len(run.charms) else None, slot)

    def draw_controls(self, canvas: Canvas, controls: list[tuple[Control, Touch]]) -> None:
        super().draw_controls(canvas, controls)
        if self._trade and self.is_moving:
            self._draw_trade(canvas, self._trade)

    def _greeting(self, language: Language) -> str:
        stop = self._run.stop
        if stop.index == 1:
            return language.say(
                "Welcome! You can carry three charms. Spending takes nothing off your score."
            )
        if stop.boss is None:
            return language.say("Look well: some charms are worth far more together than apart.")
        return language.say(
            "Careful: {boss} waits in {city}.\n{rule}",
            boss=opponent_name(language, stop.boss.key),
            city=city_name(language, stop.city),
            rule=boss_rule(language, stop.boss.suit),
        )

    def _stall(self, place: int, ware: Ware) -> Control:
        laid = 1 if self._trade else self.share(0.1 * place, 0.4)
        buy = partial(self._buy, ware, on_counter(_STALLS[place]))
        return stall(self.screen, self._run, ware, _STALLS[place], buy, laid)

    def _sell_button(self, key: str, slot: Box) -> Control:
        language = self.language
        label = language.say("Sell for {price}", price=CHARMS[key].resale)
        box, sell = slot.part(90, 100, slot.w - 100, 29), partial(self._sell, key, _carried(slot))
        return Button(f"sell:{key}", box, label, sell, Tone.OPTION, note=charm_name(language, key))

    def _draw_slot(self, canvas: Canvas, key: str | None, slot: Box) -> None:
        language = self.language
        if key is None:
            canvas.shape(slot, PLATE._replace(edge=None, opacity=0.4))
            canvas.shape(Box.around(_carried(slot), _CARRIED - 4, _CARRIED - 4), Skin(None, GOLD))
            canvas.text(
                language.say("Room for a charm"), slot.part(90, 0, slot.w - 100, slot.h), SMALL
            )
            return
        canvas.shape(slot, PLATE)
        if not (self._trade and self._trade.key == key and self.is_moving):
            canvas.art(partial(charm_picture, key), _carried(slot), _CARRIED)
        words = slot.part(90, 0, slot.w - 98, slot.h)
        name = STRONG._replace(size=17, colour=SAFFRON, align=Align.START)
        with canvas.read_together(slot):
            canvas.text(charm_name(language, key), words.band(4, 26), name)
            canvas.text(
                charm_sentence(language, key), words.band(29, 69), CAPTION.aligned(Align.START)
            )

    def _draw_trade(self, canvas: Canvas, trade: _Trade) -> None:
        is_bought = trade.coins_before > self._run.coins
        share = ease_in_out(self.share(0, _TRADING))
        size = mix(ON_SHOW, _CARRIED, share) if is_bought else mix(_CARRIED, _CARRIED / 3, share)
        picture = trade.picture(canvas.stage.pixels(ON_SHOW))
        canvas.shrunk(picture, on_arc(trade.start, trade.end, share, 70), size)
        purse = coins_spot(_PURSE)
        payer, payee = (purse, _MERCHANT) if is_bought else (_MERCHANT, purse)
        for number in range(_COINS_THROWN):
            if 0 < (flown := self.share(0.04 * number, 0.42)) < 1:
                canvas.art(coin, on_arc(payer, payee, flown, 30 - 14 * number), 30)

    def _buy(self, ware: Ware, spot: Point) -> None:
        before = self._run
        if ware.obstacle(self.language, before):
            self._speech, self._mood = partial(self._refusal, ware), Mood.THINKING
            self.screen.sounds.play(Sound.ILLEGAL)
            return
        self._live.do(ware.move)
        home = (
            _carried(_SLOTS[len(before.charms)])
            if ware.charm
            else glass_spot(_PURSE, before.glasses)
        )
        self._speech = lambda language: language.say("A fine choice. May it bring you luck!")
        self._show(
            _Trade(ware.key, ware.picture, spot, home, before.coins), Sound.BUY, Mood.PLEASED
        )

    def _refusal(self, ware: Ware, language: Language) -> str:
        if ware.is_sold:
            return language.say("That was my only one.")
        if ware.charm and len(self._run.charms) >= MOST_CHARMS:
            return language.say("Your camels can carry no more. Sell me one of your charms first.")
        return language.say("No credit, friend. Win some tricks and come again.")

    def _sell(self, key: str, spot: Point) -> None:
        trade = _Trade(key, partial(charm_picture, key), spot, _MERCHANT, self._run.coins)
        self._live.do(Sell(key))
        self._speech = lambda language: language.say("Half price, and I am losing money on it!")
        self._show(trade, Sound.SELL, Mood.STUNG)
        within_reach = (
            it for it in wares_of(self._run) if not it.obstacle(self.language, self._run)
        )
        self.focus.key = next((f"buy:{ware.key}" for ware in within_reach), "go_on")

    def _show(self, trade: _Trade, sound: Sound, mood: Mood) -> None:
        self._run, self._trade, self._mood = self._live.run, trade, mood
        self.start(_TRADING, [Cue(0, sound, is_main=True)])
        self.focus.key = "go_on"

    def _go_on(self) -> None:
        self._live.do(Act.GO_ON)
        self.go(to.CARAVAN_SCENE, self._live)


def _carried(slot: Box) -> Point:
    return slot.x + 46, slot.centre[1]
