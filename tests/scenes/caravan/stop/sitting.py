"""Sitting down at the Caravan's table."""

from game.caravan.run import Phase
from game.scenes.caravan.result.sheet import ResultSheet
from tools.harness.made_up_runs import made_up, show


def sit_down(game, run=None, **made):
    live = show(game, run or made_up(Phase.PLAYING, **made))
    game.settle()
    return live


def play(game, card=None):
    """The first legal card, unless one is given."""
    card = card or game.table.board.round.legal_plays[0]
    assert game.scene.accept(card)


def to_the_next_turn(game, step=0.05):
    """Or to the result. Gives the seconds that it took."""
    return game.until(lambda: isinstance(game.scene, ResultSheet) or game.table.awaits_card, step)


def to_the_result(game):
    game.app.change(speed="instant")
    while not isinstance(game.scene, ResultSheet):
        play(game)
        to_the_next_turn(game)
    game.settle()


def listen(game, monkeypatch):
    heard = []
    monkeypatch.setattr(game.app.screen.sounds, "play", lambda *sound: heard.append(sound))
    return heard
