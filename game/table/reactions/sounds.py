"""The sound of each moment."""

from game.rules.seats import SEATS
from game.table import moments
from game.ui.audio.sound import Sound, Sounds

_PLAIN: dict[type, Sound] = {
    moments.Shuffled: Sound.SHUFFLE,
    moments.HandTurned: Sound.FLIP,
    moments.Dealt: Sound.SWEEP,
    moments.TrumpShown: Sound.TRUMP,
    moments.YourTurn: Sound.TURN,
    moments.CardRefused: Sound.ILLEGAL,
    moments.CardThrown: Sound.PLAY,
    moments.TrickSwept: Sound.SWEEP,
    moments.KnavesCharged: Sound.COUNT,
    moments.MatchPoint: Sound.MATCH_POINT,
}


def sound_out(sounds: Sounds, moment: moments.Moment) -> None:
    match moment:
        case moments.CardDealt(count) if count % len(SEATS) == 1:
            sounds.play(Sound.DEAL)
        case moments.TrickTaken(run=run):
            sounds.play(Sound.POINT, run - 1)
        case moments.KnavesFell(cost=cost, given=given) if cost:
            sounds.play(Sound.KNAVE_GIVEN if given else Sound.KNAVE)
        case _ if type(moment) in _PLAIN:
            sounds.play(_PLAIN[type(moment)])
