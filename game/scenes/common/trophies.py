"""Medals and prizes, as the feats page and the ends of games show them."""

import time
from collections.abc import Callable, Iterator
from functools import partial

from pygame import BLEND_RGB_ADD, Surface

from game.art.caravan.charms import charm_picture
from game.art.caravan.icons import icon
from game.art.caravan.travellers import traveller_portrait
from game.art.cards.deck import card_back
from game.art.drawing.tints import greyed
from game.art.emblems import medal
from game.art.feats import feat_picture
from game.art.portraits import Character, Mood, player_character, portrait
from game.art.teahouse.cloth import cloth_swatch
from game.caravan.content.charms import CHARMS
from game.caravan.effects.events import Origin
from game.feats.definitions import Feat, Prize
from game.feats.progress import FeatMark, FeatProgress
from game.i18n.language import Language
from game.preferences import Back, Portrait, Theme
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.palette import AQUA, IVORY, SAFFRON, TILE
from game.ui.drawing.styles import CAPTION, HEADING, PLATE, STRONG
from game.words.feats import feat_name, feat_task, opens_titles, opens_words, progress_words

WON_PLATE = PLATE._replace(edge=SAFFRON, line=2.5)
_greys = PictureCache(4)
_SLICE = 0.006  # seconds of a frame that counting old games may take


class CatchingUp:
    """Counts the games that the feats have not counted yet, a few in each frame."""

    def __init__(self, feats: FeatProgress) -> None:
        self._steps: Iterator[list[FeatMark]] = feats.catch_up()
        self.is_done = False

    def update(self) -> bool:
        """True if a feat has moved, or the counting has just ended."""
        if self.is_done:
            return False
        enough, has_moved = time.perf_counter() + _SLICE, False
        for moved in self._steps:
            has_moved |= bool(moved)
            if time.perf_counter() > enough:
                return has_moved
        self.is_done = True
        return True


def draw_medal(canvas: Canvas, progress: FeatMark, centre: Point, size: float) -> None:
    feat, earned = progress.feat, progress.is_earned
    canvas.art(partial(medal, earned), centre, size)
    pixels = canvas.stage.pixels(size * 0.64)

    def picture() -> Surface:
        if feat.face:
            mood = Mood.STUNG if earned else Mood.CALM
            return portrait(Character[feat.face.upper()], mood, pixels)
        return feat_picture(feat.key, pixels)

    def grey() -> Surface:
        dim = greyed(picture())
        dim.blit(dim.copy(), special_flags=BLEND_RGB_ADD)  # or it could not be made out
        return dim

    shown = picture() if earned else _greys.get((feat.key, pixels), grey)
    canvas.picture(shown, (centre[0], centre[1] - size / 10))


def draw_prize(
    canvas: Canvas, prize: Prize, theme: Theme, centre: Point, size: float, is_open: bool = True
) -> None:
    pixels = canvas.stage.pixels(size)

    def picture() -> Surface:
        if isinstance(prize, Portrait):
            return portrait(player_character(prize), Mood.CALM, pixels)
        if isinstance(prize, Back):
            return card_back(pixels, theme, prize)
        return cloth_swatch(pixels, prize)

    if is_open or isinstance(prize, Theme):  # in grey, one cloth would look like another
        canvas.picture(picture(), centre, 1 if is_open else 0.4)
    else:
        canvas.picture(_greys.get((prize, pixels), lambda: greyed(picture())), centre)


def draw_opened(
    canvas: Canvas, feat: Feat, theme: Theme, centres: list[Point], size: float
) -> None:
    """A picture for each of its `opens_titles`."""
    spots = iter(centres)
    if feat.prize is not None:
        draw_prize(canvas, feat.prize, theme, next(spots), size)
    pictures: list[Callable[[int], Surface]] = [
        partial(traveller_portrait, it.key, Mood.CALM)
        if it.origin is Origin.TRAVELLER
        else partial(charm_picture, it.key, CHARMS[it.key].build, CHARMS[it.key].rarity)
        for it in feat.opens
    ]
    pictures += [partial(icon, "high_stakes")] * feat.opens_high_stakes
    for picture, centre in zip(pictures, spots, strict=True):
        canvas.art(picture, centre, size)


def draw_gain(
    canvas: Canvas, language: Language, progress: FeatMark, theme: Theme, box: Box
) -> None:
    """A feat that a game has earned or brought nearer, on a plate of about 280 by 100."""
    feat, earned = progress.feat, progress.is_earned
    canvas.shape(box, WON_PLATE if earned else PLATE)
    draw_medal(canvas, progress, (box.x + 44, box.centre[1] + 2), 76)
    words = box.part(86, 0, box.w - 96, box.h)
    name = STRONG._replace(colour=SAFFRON if earned else IVORY, align=Align.START)
    caption = CAPTION.aligned(Align.START)
    with canvas.read_together(box):
        canvas.text(feat_name(language, feat), words.band(7, 28), name)
        opened = opens_titles(language, feat) if earned else []
        if len(opened) == 1:
            draw_opened(canvas, feat, theme, [(words.end - 24, words.y + 66)], 50)
            news = language.say("Now yours!\n{prize}", prize=opened[0])
            canvas.text(news, words.part(0, 35, words.w - 52, box.h - 40), caption.tinted(IVORY))
        elif opened:
            step = min(words.w / len(opened), 44)
            spots = [(words.x + step * (n + 0.5), words.y + 75) for n in range(len(opened))]
            draw_opened(canvas, feat, theme, spots, min(step - 3, 38))
            news = language.say("Now yours!\n{prize}", prize=opens_words(language, feat))
            with canvas.described_as(news, words):
                canvas.text(language.say("Now yours!"), words.band(33, 22), caption.tinted(IVORY))
        elif earned:
            canvas.text(
                feat_task(language, feat), words.band(35, box.h - 40), caption.tinted(IVORY)
            )
        else:
            canvas.text(feat_task(language, feat), words.band(35, box.h - 62), caption)
            foot = words.band(box.h - 27, 22)
            mark = progress_words(language, progress.mark, feat.goal)
            width = max(canvas.measure(mark, caption) + 2, 72)
            canvas.bar(foot.part(0, 7, foot.w - width - 4, 8), progress.share, AQUA, TILE)
            canvas.text(mark, foot.part(foot.w - width, 0, width, 22), caption.aligned(Align.END))


def draw_more_feats(canvas: Canvas, language: Language, feats: int, box: Box) -> None:
    """The last plate, for the feats that have no room."""
    canvas.shape(box, WON_PLATE)
    words = language.count("And {n} more feat!", "And {n} more feats!", feats)
    canvas.text(words, box.inset(12, 8), HEADING)
