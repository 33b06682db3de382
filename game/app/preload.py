"""Drawing the table's slow pictures ahead of need, so that no frame of play has to."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import Surface

from game.art.cards.deck import card_back, card_face, card_shadow
from game.art.cards.knaves import knave_medal
from game.art.portraits import Mood, portrait
from game.art.teahouse.cloth import table_cloth
from game.play.match.live import LiveMatch
from game.preferences import Preferences
from game.rules import Match, Round, Rules, Suit
from game.rules.cards import DECK
from game.rules.seats import PLAYER, SEATS, left_of
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.match import round_summary
from game.scenes.match.playing import TableScene
from game.storage.matches.saved_match import SavedMatch
from game.table.cards import places
from game.table.cast import Cast
from game.table.panels import plates, tracker
from game.table.reactions import effects
from game.table.seating import Seating
from game.ui.audio.sound import Sounds
from game.ui.drawing.layout import Stage


def preload(context: Context, scratch: Surface) -> Iterator[object]:
    """A little at each step. `scratch` is the window's size, and may be drawn on."""
    stage, now = context.screen.stage, context.settings
    table_cloth.plan(stage.size, now.theme).begin()
    yield from _pictures(stage, context.cast(now.pair), context.settings, now.rules)
    yield from _scenes(context, scratch)
    yield context.screen.language.number(1000)  # the first long number loads Babel's formats
    yield from (route.load() for route in routes.ALL if route.preload)


def _scenes(context: Context, scratch: Surface) -> Iterator[object]:
    """Out of sight and unheard, for the fonts, words and panels that they are the first to use."""
    now = context.settings
    context = replace(context, screen=replace(context.screen, sounds=Sounds()))
    canvas = partial(context.screen.canvas, scratch)
    match = Match(0, now.target, (Round.deal(DECK, dealer=left_of(PLAYER, -1), rules=now.rules),))

    def live() -> LiveMatch:
        return LiveMatch(SavedMatch.new(match, now.pair, now.name), context.thinker, None)

    TableScene(context, live(), practice=False).draw(canvas())
    yield None
    while not match.round.is_over:
        match = match.play(match.round.legal_plays[0])
        yield None
    summary = round_summary.RoundSummary(context, live(), practice=False)
    summary.paint_backing(canvas())
    yield None
    while summary.update(1 / context.settings.pace):
        summary.draw(canvas())
        yield None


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
