"""What the Caravan adds to the table: the chain, the coins, the glasses and the charms."""

from dataclasses import dataclass
from functools import partial

from game.art.caravan.charms import charm_picture
from game.art.caravan.tokens import Glass, coin, flame, glass
from game.caravan.bazaar import GLASSES, MOST_CHARMS
from game.i18n.language import Language
from game.ui.controls.widgets import Action, Control, Touch
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import CORAL, GOLD, IVORY, LAPIS, MIST, NIGHT, SAFFRON, TILE, blend
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import BODY, CAPTION, NUMBER, PLATE, STRONG
from game.words.caravan_table import glasses_left

TAKINGS = Box(28, 380, 232, 98)
CHAIN, COINS = TAKINGS.inset(6).columns(2)
PACK = Box(1090, 498, 164, 148)
CHARM_SLOTS = PACK.band(7, 48, margin=6).columns(MOST_CHARMS, 4)
FLAME, GLASS = 56, 52  # sizes
_HEATS = (1, 3, 5)  # the chains at which the flame grows
_EDGES = (GOLD, GOLD, SAFFRON, CORAL)


def heat_of(chain: int) -> int:
    return sum(chain >= length for length in _HEATS)


def times(language: Language, chain: int) -> str:
    # Translators: how many times a trick pays, as in "×3".
    return language.say("×{chain}", chain=chain)


def draw_takings(canvas: Canvas, language: Language, chain: int, coins: int) -> None:
    heat = heat_of(chain)
    glow = blend(NIGHT, CORAL, 0.09 * max(0, heat - 1))
    canvas.shape(TAKINGS, PLATE._replace(fill=glow, edge=_EDGES[heat], line=max(1, heat)))
    big = NUMBER._replace(size=34, align=Align.START)
    with canvas.described_as(language.say("Chain: {chain}", chain=chain), CHAIN):
        canvas.art(partial(flame, heat), (CHAIN.x + 28, CHAIN.y + 38), FLAME)
        colour = SAFFRON if heat > 1 else IVORY if heat else MIST
        words = times(language, chain) if chain else "–"
        canvas.text(words, CHAIN.part(58, 16, 52, 50), big.tinted(colour))
        canvas.text(language.say("Chain"), CHAIN.band(70, 22), CAPTION)
    with canvas.described_as(language.say("Coins at stake: {coins}", coins=coins), COINS):
        canvas.art(coin, (COINS.x + 20, COINS.y + 40), 36)
        canvas.text(language.number(coins), COINS.part(42, 16, 68, 50), big.tinted(SAFFRON))
        canvas.text(language.say("Coins at stake"), COINS.band(70, 22), CAPTION)


def draw_pack(canvas: Canvas, language: Language, glasses: int, score: int) -> None:
    canvas.shape(PACK, PLATE)
    for slot in CHARM_SLOTS:
        canvas.shape(slot.inset(2, 2), Skin(LAPIS, TILE, radius=9))
    row = PACK.band(60, 54, margin=6)
    with canvas.described_as(glasses_left(language, glasses), row):
        for place, cell in enumerate(row.columns(GLASSES)):
            state = Glass.FULL if place < glasses else Glass.EMPTY
            canvas.art(partial(glass, state), cell.centre, GLASS)
    words = language.say("Score {score}", score=score)
    canvas.text(words, PACK.band(116, 28, margin=6), STRONG._replace(size=17))


@dataclass(frozen=True)
class CharmSlot(Control):
    """A charm that the player carries. The pointer or the focus brings up its sentence."""

    charm: str
    is_spent: bool
    action: Action

    def press(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        picture = charm_picture(self.charm, canvas.stage.pixels(self.box.h))
        canvas.picture(picture, self.box.centre, 0.4 if self.is_spent else 1)
        self._ring(canvas, touch, Skin(None, radius=8))

    def draw_note(self, canvas: Canvas, box: Box) -> None:
        canvas.shape(box, Skin(IVORY, GOLD, radius=14))
        with canvas.described_as(""):  # the control has the same words
            canvas.text(self.label, box.band(4, 28, margin=10), STRONG.tinted(LAPIS))
            style = BODY._replace(size=16, colour=LAPIS)
            canvas.text(self.note, box.band(31, box.h - 35, margin=10), style)


def draw_charm(canvas: Canvas, key: str, name: str, sentence: str, box: Box) -> None:
    """Its picture, beside its name and its sentence."""
    size = min(64, box.h - 14)
    canvas.art(partial(charm_picture, key), (box.x + 10 + size / 2, box.centre[1]), size)
    words = box.part(size + 22, 3, box.w - size - 32, box.h - 6)
    title = STRONG._replace(size=18, colour=SAFFRON, align=Align.START)
    with canvas.read_together(box):
        canvas.text(name, words.band(0, 27), title)
        style = BODY._replace(size=16, align=Align.START)
        canvas.text(sentence, words.band(26, words.h - 26), style)
