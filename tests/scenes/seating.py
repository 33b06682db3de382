"""SavedMatch down at a known position."""

from game.bots.opponents import pair_at
from game.rules import Match
from game.rules.seats import PLAYER
from game.scenes.common import routes as to
from game.storage.matches.saved_match import SavedMatch
from tools.fill_history import played_out

WHOLE_MATCH = played_out(Match.new(7))


def position(holds, match=WHOLE_MATCH):
    """The first of the player's turns at which the round is as wanted."""
    turns = (
        match.rewind(index, place)
        for index, round_ in enumerate(match.rounds)
        for place in round_.turns_of(PLAYER)
    )
    return next(turn for turn in turns if holds(turn.round))


# In the middle of a trick, with several cards to choose from and several that are illegal.
FOLLOWING = position(lambda it: it.tricks and 2 < len(it.legal_plays) < len(it.hands[PLAYER]))


def sit_down(game, match=FOLLOWING, level="easy"):
    game.app.go(to.RESUME, SavedMatch.new(match, pair_at(level)))
    live = game.scene.live
    game.settle()
    return live


def cards_played(live):
    """By the player, since sitting down at FOLLOWING."""
    held = live.match.rounds[len(FOLLOWING.rounds) - 1].hands[PLAYER]
    return [card for card in FOLLOWING.round.hands[PLAYER] if card not in held]
