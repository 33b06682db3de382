"""The Caravan's table, from its first lesson to its fullest; its results, pause and review."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.caravan.analysis.worth import is_out_of_reach
from game.caravan.effects.events import How, Origin, ScoreEvent, Source, What
from game.caravan.moves import Use
from game.caravan.opponents import opponent_card, opponent_to_play
from game.caravan.run import Phase, Run
from game.rules.cards import DECK
from game.scenes.common import routes as to
from tools.harness.made_up_runs import made_up, show, with_toll
from tools.harness.puppet import Puppet
from tools.harness.tour.look import look

BUILD = ("sword", "crown", "axe", "rope", "feather")
_FULLEST = ("cup", "ney", "parrot", "vase", "sprouts", "lion", "hourglass", "purse")
_GILDED = dict(zip(DECK[::4], ("gold", "ruby", "silver") * 5, strict=False))


def walk(puppet: Puppet) -> Iterator[str]:
    yield from _at_the_table(puppet)
    yield from _fullest(puppet)
    yield from _results(puppet)


def last_to_play(run: Run) -> Run:
    """On to a trick in which the player is last, and has a card that pays."""
    while not any(
        (after := run.current.preview(card)) and after.takings > run.current.takings
        for card in run.current.round.legal_plays
    ):
        run = _one_card_on(run)
    return run


def played_through(run: Run) -> Run:
    """Against the run's own opponents, with the first legal card each time."""
    while run.phase is Phase.PLAYING:
        run = _one_card_on(run)
    return run


def narrowly_missed(run: Run) -> Run:
    """By one, so that a way to win is soon found."""
    takings = played_through(with_toll(run, 10**9)).current.takings
    return played_through(with_toll(run, takings + 1))


def vast(run: Run) -> Run:
    """With takings past 10^30, and a toll to match."""
    attempt = run.current
    boost = ScoreEvent(Source(Origin.CHARM, "vase"), What.TIMES, How.MULTIPLY, 10**28)
    boosted = replace(attempt, events=(boost, *attempt.events))
    return with_toll(replace(run, tries=(*run.tries[:-1], boosted)), attempt.stop.toll * 10**28)


def _one_card_on(run: Run) -> Run:
    attempt = run.current
    is_theirs = opponent_to_play(attempt)
    return run.after(opponent_card(attempt) if is_theirs else attempt.round.legal_plays[0])


def _at_the_table(puppet: Puppet) -> Iterator[str]:
    show(puppet, made_up(Phase.PLAYING))
    yield look(puppet, "caravan-first-stop")
    puppet.app.context.caravan_lessons.clear()
    run = last_to_play(made_up(Phase.PLAYING, 1, charms=BUILD, tricks=4, toll=9000))
    show(puppet, run)
    puppet.settle()
    previews = {card: run.current.preview(card) for card in run.current.round.legal_plays}
    best = max(previews, key=lambda card: (previews[card] or run.current).takings)
    puppet.move(puppet.spot_of_card(best))
    yield look(puppet, "caravan-table")
    show(puppet, made_up(Phase.PLAYING, 1, provisions=("ring", "decree")))
    puppet.settle()
    puppet.click_on("provision:0")
    yield look(puppet, "caravan-pick-a-card")
    puppet.click_on("provision:1")
    yield look(puppet, "caravan-pick-a-suit")
    run = made_up(Phase.PLAYING, 2, charms=BUILD, boss="sleeping_charm", tricks=14, toll=10**6)
    assert is_out_of_reach(run)
    show(puppet, run)
    yield look(puppet, "caravan-out-of-reach")


def _fullest(puppet: Puppet) -> Iterator[str]:
    puppet.app.change(card_memory=True)
    run = made_up(
        Phase.PLAYING,
        2,
        charms=_FULLEST,
        provisions=("dates", "sherbet", "mirror", "spyglass"),
        gilded=_GILDED,
        traveller="driver",
        twist="long_train",
        boss="trump_tax",
        tricks=2,
    )
    show(puppet, vast(run.after(Use("dates"))))
    yield look(puppet, "caravan-boss")
    puppet.move(puppet.spot_of("gilded"))
    yield look(puppet, "caravan-note")
    puppet.app.change(card_memory=False)
    puppet.key(pygame.K_ESCAPE)
    for page in ("rules", "charms", "others"):
        puppet.click_on(f"page:{page}")
        yield look(puppet, f"caravan-pause-{page}")
    puppet.click_on("give_up")
    yield look(puppet, "caravan-give-up")


def _results(puppet: Puppet) -> Iterator[str]:
    show(puppet, made_up(Phase.RESULT, 1, charms=BUILD))
    yield look(puppet, "caravan-paid")
    fullest = made_up(Phase.RESULT, 2, charms=_FULLEST, gilded=_GILDED, boss="trump_tax")
    live = show(puppet, vast(fullest))
    yield look(puppet, "caravan-paid-fullest")
    puppet.app.go(to.REVIEW_RUN, live.saved)
    puppet.key(pygame.K_PAGEDOWN, pygame.K_PAGEDOWN, pygame.K_END)
    yield look(puppet, "caravan-review")
    show(puppet, narrowly_missed(made_up(Phase.PLAYING, charms=("samovar",))))
    yield look(puppet, "caravan-samovar")
    puppet.click_on("way")
    yield look(puppet, "caravan-way-to-win")
    show(puppet, narrowly_missed(made_up(Phase.PLAYING)))
    yield look(puppet, "caravan-missed")
