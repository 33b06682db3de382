"""A boss's entrance: he bursts out of his card, and his rule is announced before the deal."""

from math import sin

from game.art.caravan.bosses import PARAPET, boss_figure
from game.art.cards.deck import card_face
from game.art.cards.suits import suit_sign
from game.caravan.content.bosses import knave_key
from game.caravan.effects.events import Origin
from game.play.caravan.live import LiveRun
from game.rules import Card, Rank
from game.rules.house_rules import KNAVES
from game.rules.view import HAND_SIZE
from game.scenes.caravan.common.ahead import draw_toll
from game.scenes.caravan.common.scenery import BOSS_SPOT, den_backdrop
from game.scenes.caravan.common.show import Cue
from game.scenes.caravan.road.approach import Approach
from game.scenes.common.context import Context
from game.table.cards.pictures import draw_fan
from game.ui.audio.music import Music
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import CORAL, IVORY, LAPIS, POMEGRANATE, SAFFRON
from game.ui.drawing.shapes import Contour, Skin
from game.ui.drawing.styles import BODY, HEADING, STRONG, TITLE
from game.ui.drawing.tween import ease_out, mix, overshoot
from game.words.aloud import named
from game.words.caravan.content import name_of, sentence_of
from game.words.caravan.places import city_name
from game.words.opponents import opponent_intro, opponent_name

_X, _CARD_Y = BOSS_SPOT
_HEIGHT = 550
_WORDS = Box(620, 0, 610, 720)
_SHARDS = 18
# Seconds: the card lands and trembles, he bursts out, and his name and rule follow.
_LANDED, _BURST, _NAME, _RULE, _END = 0.25, 0.6, 0.75, 1.0, 1.8


class Entrance(Approach):
    def __init__(self, context: Context, live: LiveRun) -> None:
        super().__init__(context, live)
        assert self.stop.boss
        assert self.stop.knave
        self._rule, self._suit = self.stop.boss, self.stop.knave
        flips = [Cue(_RULE + 0.2 + 0.12 * place, Sound.FLIP) for place in range(len(KNAVES))]
        self.start(_END, [Cue(0, Sound.PLAY), Cue(_BURST, Sound.BOSS, is_main=True), *flips])

    def title(self) -> str:
        return opponent_name(self.language, knave_key(self._suit))

    def prompt(self) -> str:
        return sentence_of(self.language, Origin.BOSS, self._rule)

    def music(self) -> Music:
        return Music.BOSS

    def controls(self) -> list[Control]:
        deal = self.language.say("Deal")
        return [
            Button("go_on", Box(755, 644, 340, 60), deal, self.sit_down, Tone.LEADING),
            self.back_button(Box(32, 24, 160, 38)),
            self.language_button(Box(1136, 24, 112, 38)),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.backdrop(den_backdrop(canvas.stage).picture())
        if self.clock < _BURST:
            self._draw_card(canvas)
            return
        self._draw_shards(canvas)
        self._draw_figure(canvas)
        self._draw_name(canvas)
        self._draw_rule(canvas)
        self._draw_toll(canvas)

    def _draw_card(self, canvas: Canvas) -> None:
        card, now = Card(Rank.JACK, self._suit), self.context.settings
        face = card_face(
            card, canvas.stage.pixels(340), now.four_colour, self.stop.rules.cost(card)
        )
        fallen, strain = overshoot(self.share(0, _LANDED)), self.share(_LANDED, _BURST - _LANDED)
        x = _X + 12 * strain * sin(70 * self.clock)
        canvas.picture(face, (x, mix(-200, _CARD_Y, fallen)), self.share(0, _LANDED / 2))

    def _draw_shards(self, canvas: Canvas) -> None:
        share = self.share(_BURST, 0.9)
        for shard in range(_SHARDS if share < 1 else 0):
            way = 1j ** (4 * shard / _SHARDS) * (120 + (300 + shard % 3 * 110) * ease_out(share))
            size = canvas.stage.pixels(34 + shard % 3 * 14)
            sign = suit_sign(self._suit, size, (SAFFRON, IVORY, CORAL)[shard % 3])
            canvas.picture(sign, (_X + way.real, _CARD_Y + way.imag), 1 - share**2)

    def _draw_figure(self, canvas: Canvas) -> None:
        figure = boss_figure(self._suit, canvas.stage.pixels(_HEIGHT))
        share = self.share(_BURST, 0.35)
        scale = mix(0.55, 1, overshoot(share))
        centre = _X, PARAPET - _HEIGHT * scale / 2
        if share < 1:
            canvas.shrunk(figure, centre, figure.width / canvas.stage.unit * scale)
        else:
            canvas.picture(figure, centre)

    def _draw_name(self, canvas: Canvas) -> None:
        language, shown = self.language, self.share(_NAME, 0.3)
        words = _WORDS.part(60 * (1 - overshoot(shown)), 0, _WORDS.w, _WORDS.h)
        where = language.say("The boss of {city}", city=city_name(language, self.stop.city))
        canvas.text(where, words.band(62, 38), HEADING, shown)
        canvas.text(self.title(), words.band(96, 116), TITLE._replace(size=88), shown)
        intro = opponent_intro(language, knave_key(self._suit))
        canvas.text(intro, words.band(212, 36), BODY._replace(size=19), shown)

    def _draw_rule(self, canvas: Canvas) -> None:
        language, shown = self.language, self.share(_RULE, 0.25)
        plate = _WORDS.band(284 - 30 * (1 - overshoot(shown)), 104)
        canvas.shape(plate, Skin(IVORY, SAFFRON, Contour.ROUND, 16, 3), shown)
        badge = Skin(POMEGRANATE, IVORY, radius=30)
        name = named(language, language.say("His rule"), name_of(language, Origin.BOSS, self._rule))
        canvas.tag(name, plate.band(-18, 34), STRONG._replace(size=17), badge, shown)
        canvas.text(self.prompt(), plate.band(18, 82, margin=30), HEADING.tinted(LAPIS), shown)
        draw_fan(
            canvas,
            KNAVES,
            (_WORDS.centre[0], 486),
            164,
            self.context.settings,
            step=0.76,
            tilt=3,
            risen=lambda place: self.share(_RULE + 0.2 + 0.12 * place, 0.25),
            rules=self.stop.rules,
        )

    def _draw_toll(self, canvas: Canvas) -> None:
        language = self.language
        if self.clock >= _RULE:
            draw_toll(
                canvas, language, language.say("Toll"), self.stop.toll, Box(150, 632, 360, 48)
            )
            terms = language.say(
                "He holds you for all {tricks} tricks, and counts at the end.", tricks=HAND_SIZE
            )
            canvas.text(terms, Box(40, 680, 580, 30), BODY._replace(size=18))
