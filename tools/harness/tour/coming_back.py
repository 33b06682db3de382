"""The pages that bring a player back: today's games, the feats, and what they open."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import count

from game.bots.opponents import pair_at
from game.caravan.run import Phase
from game.feats.definitions import FEATS
from game.play.match.numbers import daily_number
from game.rules import Match, Rules
from game.rules.seats import PLAYER
from game.scenes.common import routes as to
from game.storage.caravans.saved_run import SavedRun
from game.storage.matches.saved_match import SavedMatch
from tools.fill_history import played_out
from tools.harness.made_up_runs import made_up
from tools.harness.puppet import Puppet
from tools.harness.tour.look import look

_DAYS_AGO = (9, 8, 5, 2, 1, 0)


def walk(puppet: Puppet) -> Iterator[str]:
    go, context = puppet.app.go, puppet.app.context
    go(to.TODAY)
    yield look(puppet, "first-today")
    go.menu()
    for days_ago in _DAYS_AGO:
        number = daily_number(date.today() - timedelta(days_ago))
        context.store.save(
            SavedMatch.new(played_out(Match.new(number)), pair_at("medium"), daily=True)
        )
    context.caravans.save(SavedRun(made_up(Phase.OVER, 7), date.today()))
    context.caravans.save(SavedRun(made_up(Phase.ROAD, 2), date.today() - timedelta(1)))
    go(to.TODAY)
    yield look(puppet, "today")
    go.menu()
    go(to.FEATS)
    yield look(puppet, "feats")
    for feat in FEATS[1::5]:
        puppet.click_on("case:caravan" if feat.measure.caravan else "case:teahouse")
        puppet.click_on(f"feat:{feat.key}")
        yield look(puppet, f"feats-{feat.key}")
    puppet.click_on("looks", "portrait:simurgh")
    yield look(puppet, "looks")
    yield from _leaving(puppet)


def _leaving(puppet: Puppet) -> Iterator[str]:
    go, context = puppet.app.go, puppet.app.context
    match = played_out(Match.new(5, rules=Rules(1, 2, 4, 3, last_trick_takes_turned_up=True)))
    saved_match = SavedMatch.new(match.rewind(1, 0), pair_at("easy"), context.settings.name)
    go(to.RESUME, saved_match)
    puppet.settle()
    puppet.click_on("pause")
    yield look(puppet, "pause-house-rules")
    puppet.click_on("concede")
    yield look(puppet, "concede")
    go.menu()
    go(to.NEW_MATCH)
    yield look(puppet, "question-streak")
    go(to.RESUME, replace(saved_match, match=Match.new(5)))
    puppet.settle()
    asks = context.settings.ask_before_help
    puppet.app.change(ask_before_help=True)
    puppet.click_on("hint")
    yield look(puppet, "question-help")
    puppet.app.change(ask_before_help=asks)
    yield from _with_a_streak(puppet)


def _with_a_streak(puppet: Puppet) -> Iterator[str]:
    """And with a daily match of last week still open."""
    go, store = puppet.app.go, puppet.app.context.store
    won = next(it for it in map(played_out, map(Match.new, count())) if it.winner == PLAYER)
    store.save(SavedMatch.new(won, pair_at("medium")))
    number = daily_number(date.today() - timedelta(7))
    begun = played_out(Match.new(number)).rewind(0, 9)
    store.save(SavedMatch.new(begun, pair_at("medium"), daily=True).with_stake())
    for name, place in (("today-earlier-match", to.TODAY), ("question-daily", to.DAILY_MATCH)):
        go.menu()
        go(place)
        yield look(puppet, name)
    go.menu()
    go(to.NUMBERED_MATCH, number)
    yield look(puppet, "question-replay")
