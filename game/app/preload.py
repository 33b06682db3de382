"""Drawing slow pictures and loading scenes ahead of need, so that no frame of play has to."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial
from importlib import import_module
from typing import Any

from pygame import Surface

from game.art.cards.deck import card_back, card_face, card_shadow
from game.art.cards.knaves import knave_medal
from game.art.portraits import Mood, portrait
from game.art.teahouse.cloth import table_cloth
from game.caravan.moves import Act
from game.caravan.run import Phase
from game.i18n.calendar import day_and_month
from game.play.caravan.live import LiveRun
from game.play.match.live import LiveMatch
from game.preferences import Preferences
from game.puzzles.book import read_book
from game.rules import Match, Round, Rules, Suit
from game.rules.cards import DECK
from game.rules.seats import PLAYER, SEATS, left_of
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.match import round_summary
from game.scenes.match.playing import TableScene
from game.scenes.menu import Menu
from game.storage.matches.saved_match import SavedMatch
from game.table.cards import places
from game.table.cast import Cast
from game.table.panels import plates, tracker
from game.table.reactions import effects
from game.table.seating import Seating
from game.ui.audio.sound import Sounds
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.layout import Stage
from game.ui.scene import Scene

_INSTALMENT = 0.006  # seconds


def preload(context: Context, scratch: Surface) -> Iterator[object]:
    """A little at each step. `scratch` is the window's size, and may be drawn on."""
    stage, now, language = context.screen.stage, context.settings, context.screen.language
    yield table_cloth.plan(stage.size, now.theme).begin()
    yield from _pictures(stage, context.cast(now.pair), context.settings, now.rules)
    yield from _table(_unheard(context), scratch)
    yield import_module("babel.numbers")
    yield language.locale.decimal_formats
    yield language.number(1000)
    yield day_and_month(language, date.today())
    yield from (route.load() for route in to.ALL)


def preload_next_pages(context: Context, scratch: Surface, scene: Scene) -> Iterator[object]:
    """The pages that this scene leads to, if they are slow to draw for the first time."""
    context = _unheard(context)
    for route, *arguments in _pages_after(context, scene):
        page = route.load()(context, *arguments)
        yield page
        yield from _draw_unseen(page, scratch)


def _pages_after(context: Context, scene: Scene) -> list[tuple[Any, ...]]:
    """Routes and their arguments. Merely making one of these pages must change nothing."""
    now = context.settings
    if isinstance(scene, Menu):
        primer = [] if now.seen_primer else [(to.PRIMER, now.rules, now.target)]
        learn = to.LEARN_PAGE, read_book()
        return [*primer, (to.SET_UP,), (to.TODAY,), learn, (to.CORNER,), (to.SETTINGS,)]
    if isinstance(scene, round_summary.RoundSummary):
        table = next(it for it in reversed(context.go.stack.scenes) if isinstance(it, TableScene))
        saved = table.live.saved_match  # as practice, it counts no feats
        return [] if saved.match.winner is None else [(to.VICTORY, saved, True)]
    if isinstance(live := context.go.held, LiveRun):
        return _caravan_pages_after(context, scene, live)
    after: dict[object, list[tuple[Any, ...]]] = {
        to.SET_UP.load(): [(to.HOUSE_RULES,)],
        to.CORNER.load(): [(to.FEATS,), (to.LOOKS,)],
        to.FEATS.load(): [(to.LOOKS,)],
        to.LEARN_PAGE.load(): [(to.HOW_TO_PLAY,)],
    }
    return after.get(type(scene), [])


def _caravan_pages_after(context: Context, scene: Scene, live: LiveRun) -> list[tuple[Any, ...]]:
    run, kind = live.run, type(scene)
    if kind is to.CARAVAN_BAZAAR.load() and run.phase is Phase.BAZAAR:
        return [(to.CARAVAN_ROAD, live)]
    if kind is to.CARAVAN_TABLE.load():
        return [(to.CARAVAN_PAUSE, live)]
    if kind in (to.CARAVAN_RESULT.load(), to.CARAVAN_ENDING.load()) and run.tries:
        return [(to.REVIEW_LAST_TRY, live.saved)]
    if kind is not (to.CARAVAN_ENTRANCE if run.stop.boss else to.CARAVAN_MAP).load():
        return []
    while run.phase in (Phase.BAZAAR, Phase.ROAD):
        run = run.after(Act.GO_ON)
    dealt = LiveRun(replace(live.saved, run=run), context.thinker, None)
    dealt.close()  # no opponent is to think
    return [(to.CARAVAN_TABLE, dealt)]


def _unheard(context: Context) -> Context:
    """With reduced motion, a page is whole from its first picture."""
    screen = replace(context.screen, sounds=Sounds(), announcements=deque(), reduced_motion=True)
    return replace(context, screen=screen, caravan_lessons=set())


def _draw_unseen(scene: Scene, scratch: Surface) -> Iterator[object]:
    """Out of sight, for the fonts, words and pictures that it is the first to use."""
    canvas = partial(scene.screen.canvas, scratch)
    yield from PictureCache.fill_slowly(lambda: scene.paint_backing(canvas()), _INSTALMENT)
    yield from PictureCache.fill_slowly(lambda: scene.draw(canvas()), _INSTALMENT)


def _table(context: Context, scratch: Surface) -> Iterator[object]:
    now = context.settings
    match = Match(0, now.target, (Round.deal(DECK, dealer=left_of(PLAYER, -1), rules=now.rules),))

    def live() -> LiveMatch:
        return LiveMatch(SavedMatch.new(match, now.pair, now.name), context.thinker, None)

    yield from _draw_unseen(TableScene(context, live(), practice=False), scratch)
    while not match.round.is_over:
        match = match.play(match.round.legal_plays[0])
        yield None
    summary = round_summary.RoundSummary(context, live(), practice=False)
    while summary.update(1 / context.settings.pace):
        yield from _draw_unseen(summary, scratch)


def _pictures(stage: Stage, cast: Cast, settings: Preferences, rules: Rules) -> Iterator[object]:
    height = stage.pixels(places.HAND_CARD)
    yield card_back(height, settings.theme, settings.back)
    yield card_shadow(height)
    for seat in SEATS:
        face = partial(portrait, cast.character(seat))
        for mood in Mood:
            yield face(mood, stage.pixels(Seating(stage).portrait(seat).w))
            yield face(mood, stage.pixels(round_summary.PORTRAIT))
        yield face(Mood.CALM, stage.pixels(round_summary.RUNNER))
    for size in (tracker.MEDAL, plates.MEDAL, effects.MEDAL, round_summary.MEDAL):
        for suit in Suit:
            yield knave_medal(suit, stage.pixels(size), settings.four_colour)
    for card in DECK:
        yield card_face(card, height, settings.four_colour, rules.cost(card))
