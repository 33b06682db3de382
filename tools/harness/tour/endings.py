"""The end of a round and of a match, and the pages that list past matches."""

from collections.abc import Iterator
from dataclasses import replace

from game.bots.opponents import pair_at
from game.rules import Match
from game.rules.seats import PLAYER
from game.scenes.common import routes as to
from game.scenes.match.round_summary import RoundSummary
from game.storage.matches.saved_match import SavedMatch
from tools.fill_history import fill_history, played_out
from tools.harness.puppet import Puppet
from tools.harness.tour.look import look


def walk(puppet: Puppet) -> Iterator[str]:
    go, context = puppet.app.go, puppet.app.context
    fill_history(context.folder, 9, ("hard",))
    matches = (played_out(Match.new(seed)) for seed in range(731_040, 731_140))
    won = next(match for match in matches if match.winner == PLAYER and len(match.rounds) > 4)
    lost = next(match for match in matches if match.winner != PLAYER)
    saved_match = SavedMatch.new(won, pair_at("hard"), context.settings.name)
    go(to.RESUME, replace(saved_match, match=won.rewind(2, len(won.round.plays))))
    puppet.until(lambda: isinstance(puppet.scene, RoundSummary))
    yield look(puppet, "summary")
    for name, ended in (
        ("loss", SavedMatch.new(lost, pair_at("expert"), saved_match.name)),
        ("victory", saved_match),
    ):
        go(to.RESUME, ended)
        puppet.until(lambda: isinstance(puppet.scene, RoundSummary))
        yield look(puppet, f"summary-{name}")
        puppet.click_on("next")
        puppet.wait(0.3, draw=True)
        puppet.wait(1.9)
        yield name
    go.menu()
    puppet.click_on("corner")
    for key in ("history", "statistics"):
        puppet.click_on(key)
        yield look(puppet, key)
        puppet.click_on("back")
