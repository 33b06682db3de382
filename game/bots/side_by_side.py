"""One deal played several times at once, with one pass of the network for all of `hard`'s cards."""

from collections.abc import Callable
from functools import cache
from typing import cast

import numpy as np

from game.bots.arrays import Weights
from game.bots.batch.bitboards import CARDS_UNDER, deck_of, holdings_of, number_of
from game.bots.batch.from_view import deal_of
from game.bots.batch.rounds import Batch
from game.bots.bot import Bot
from game.bots.levels import TrainedBot
from game.bots.network.inputs.play_evidence import play_with_evidence
from game.bots.network.policy import Turn, rated_options
from game.bots.trained import styled_choice
from game.rules import Card, Round, SeatView
from game.rules.seats import SEATS, left_of


def play_side_by_side(
    weights: Weights, start: Round, copies: int, bot_for: Callable[[int, SeatView], Bot]
) -> list[Round]:
    """`bot_for` gives the bot for each card of each copy. It plays the card that it would alone."""
    rounds, batch = [start] * copies, _dealt(start).take(np.zeros(copies, np.int64))
    # The copies share their first tricks.
    alone = cast("Callable[[Bot, SeatView], Card]", cache(lambda bot, view: bot.choose(view)))
    while not rounds[0].is_over:
        views = [round_.view(round_.to_play) for round_ in rounds]
        bots = [bot_for(copy, view) for copy, view in enumerate(views)]
        known = _hard_cards(weights, batch, views, bots)
        cards = [known.get(copy) or alone(bots[copy], views[copy]) for copy in range(copies)]
        play_with_evidence(weights, batch, np.array([number_of(it, start.trump) for it in cards]))
        rounds = [round_.play(card) for round_, card in zip(rounds, cards, strict=True)]
    return rounds


def _dealt(start: Round) -> Batch:
    batch = deal_of(start.view(start.to_play))
    decks = [[deck_of(start.hands[left_of(start.to_play, place)], start.trump)] for place in SEATS]
    batch.hands = holdings_of(np.array(decks))
    return batch


def _hard_cards(
    weights: Weights, batch: Batch, views: list[SeatView], bots: list[Bot]
) -> dict[int, Card]:
    """By copy, for those in which `hard` is to play."""
    styles = {
        copy: bot.style
        for copy, bot in enumerate(bots)
        if isinstance(bot, TrainedBot) and not bot.searches
    }
    if not styles:
        return {}
    copies = list(styles)
    theirs = batch.take(np.array(copies))
    turn, named = Turn.of(theirs), CARDS_UNDER[views[0].trump]
    cards = {copy: named[lowest] for copy, lowest in zip(copies, turn.lowest, strict=True)}
    for rows, rated in rated_options(weights, theirs, turn):
        for copy, logits in zip((copies[row] for row in rows), rated, strict=True):
            options = {int(it): float(logits[it]) for it in np.flatnonzero(np.isfinite(logits))}
            cards[copy] = styled_choice(options, views[copy], styles[copy])
    return cards
