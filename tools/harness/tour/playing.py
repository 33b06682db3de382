"""The table in the middle of a round."""

from collections.abc import Iterator
from itertools import count

import pygame

from game.bots.opponents import pair_at
from game.rules import Match, Rules
from game.rules.seats import PLAYER
from game.scenes.common import routes as to
from game.solver.settled import settled_scores
from game.storage.matches.saved_match import SavedMatch
from game.table.board import Board
from tools.check_coach import needless_takers
from tools.fill_history import played_out
from tools.harness.puppet import Puppet
from tools.harness.tour.look import look


def walk(puppet: Puppet) -> Iterator[str]:
    match = played_out(Match.new(482913))
    index, place = next(
        (index, place)
        for index, round_ in enumerate(match.rounds)
        for place in round_.turns_of(PLAYER)
        if index >= 2 and place >= 9 and place % 3 == 2 and _is_lively(match.rewind(index, place))
    )
    name = puppet.app.context.settings.name
    puppet.app.go(to.RESUME, SavedMatch.new(match.rewind(index, place), pair_at("hard"), name))
    yield look(puppet, "table")
    round_ = puppet.table.board.round
    illegal = next(card for card in round_.hands[PLAYER] if card not in round_.legal_plays)
    puppet.click(puppet.spot_of_card(illegal))
    yield look(puppet, "illegal")
    puppet.app.change(ask_before_help=False)
    puppet.click_on("hint")
    yield look(puppet, "hint")
    assert puppet.table.picker.hinted
    puppet.app.change(card_memory=True, confirm_play=True, wait_after_trick=True)
    puppet.key(pygame.K_RETURN)
    yield look(puppet, "memory")
    puppet.key(pygame.K_RETURN)
    yield look(puppet, "waiting")
    puppet.app.change(card_memory=False, confirm_play=False, wait_after_trick=False)
    for key in ("last_trick", "pause"):
        puppet.click_on(key)
        yield look(puppet, key.replace("_", "-"))
        puppet.key(pygame.K_ESCAPE)
    yield from _blunder(puppet, name)
    yield from _match_point(puppet, name)
    yield from _talk(puppet, name)


def _blunder(puppet: Puppet, name: str) -> Iterator[str]:
    """The player is about to take a costly knave for no reason."""
    turns = (
        match.rewind(index, place)
        for match in (played_out(Match.new(seed, 10)) for seed in count(482913))
        for index, round_ in enumerate(match.rounds)
        for place in round_.turns_of(PLAYER)
    )
    before, blunder = next((it, card) for it in turns for card in needless_takers(it.view(PLAYER)))
    puppet.app.change(warn_before_blunder=True, ask_before_help=True)
    puppet.app.go(to.RESUME, SavedMatch.new(before, pair_at("hard"), name))
    puppet.settle()
    puppet.click(puppet.spot_of_card(blunder))
    yield look(puppet, "warning-question")
    puppet.click_on("also")
    yield look(puppet, "warning")
    assert puppet.table.refused == blunder
    puppet.app.change(warn_before_blunder=False)
    puppet.click_on("hint")
    puppet.settle()
    puppet.move(puppet.spot_of_card(blunder))
    yield look(puppet, "why-not")


def _match_point(puppet: Puppet, name: str) -> Iterator[str]:
    """Under house rules, anticlockwise, and with the scores settled."""
    rules = Rules(0, 5, 2, 1, last_trick_takes_turned_up=True)
    turns = (
        match.rewind(index, place)
        for match in (played_out(Match.new(seed, 10, rules)) for seed in count(482913))
        for index, round_ in enumerate(match.rounds)
        for place in round_.turns_of(PLAYER)[-4:-1]
    )
    settled = next(
        it for it in turns if Board.of(it).match_point and settled_scores(it.view(PLAYER))
    )
    puppet.app.change(anticlockwise=True)
    puppet.app.go(to.RESUME, SavedMatch.new(settled, pair_at("hard"), name))
    yield look(puppet, "match-point")
    puppet.app.change(anticlockwise=False)
    puppet.app.go.menu()


def _talk(puppet: Puppet, name: str) -> Iterator[str]:
    match = next(it for it in map(Match.new, count(482913)) if it.round.to_play != PLAYER)
    puppet.app.go(to.RESUME, SavedMatch.new(match, pair_at("hard"), name))
    puppet.until(lambda: puppet.table.awaits_card)
    puppet.wait(0.3, draw=True)
    yield "talk"


def _is_lively(match: Match) -> bool:
    """A knave has fallen, and the player has a choice, but not a free one."""
    round_ = match.round
    has_fallen = sum(round_.scores) < len(round_.tricks)
    return has_fallen and 2 < len(round_.legal_plays) < len(round_.hands[PLAYER])
