"""Endings to solve, and their answers by plain enumeration with the rules alone."""

from random import Random

from game.rules import Round, Rules
from game.rules.cards import DECK
from game.rules.house_rules import KNAVES


def ending(seed, cards_left):
    """Under random rules. Knaves are held back, and often turned up, so that they matter."""
    luck = Random(seed)
    rules = Rules(*(luck.randrange(10) for _ in KNAVES), luck.random() < 0.5)
    deck = luck.sample(DECK, len(DECK))
    if luck.random() < 0.4:
        deck.append(deck.pop(deck.index(luck.choice(KNAVES))))
    round_ = Round.deal(deck, luck.randrange(3), rules)
    while sum(map(len, round_.hands)) > cards_left:
        plain = [card for card in round_.legal_plays if not card.is_knave]
        round_ = round_.play(luck.choice(plain or round_.legal_plays))
    return round_


def final_scores(round_):
    if round_.is_over:
        return {round_.scores}
    return {end for card in round_.legal_plays for end in final_scores(round_.play(card))}


def sure_score(round_, seat):
    if round_.is_over:
        return round_.scores[seat]
    pick = max if round_.to_play == seat else min
    return pick(sure_score(round_.play(card), seat) for card in round_.legal_plays)
