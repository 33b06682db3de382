"""Mistakes that fell due some time ago, for the tour, the monkey and the tests."""

from datetime import date, timedelta

from game.bots.opponents import pair_at
from game.coach.lessons import LESSONS
from game.puzzles.mistakes import Mistake
from game.rules import Card, Match
from game.rules.seats import PLAYER
from game.storage.matches.store import MatchStore
from game.storage.mistakes import MistakeStore

BLUNDER, GOOD_CARD = Card.parse("AH"), Card.parse("2H")


def caught_knave(seed: int) -> Mistake:
    """The knave of hearts lies on the table, and the player takes it with the ace."""
    lesson = next(it for it in LESSONS if it.key == "knave_costs")
    round_ = lesson.start().round
    while round_.to_play != PLAYER:
        round_ = round_.play(lesson.reply(round_))
    return Mistake(Match(seed, 20, (round_,), (12, 11, 13)), 4, BLUNDER, pair_at("hard"))


def add_due_mistakes(store: MatchStore, count: int) -> None:
    for seed in range(count):
        MistakeStore(store).add(caught_knave(-1 - seed), date.today() - timedelta(2))
