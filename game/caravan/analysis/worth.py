"""What might be: the worth of a charm on sale, and a toll that can no longer be paid."""

from dataclasses import dataclass, replace

from game.caravan.attempt import Attempt
from game.caravan.content.charms import CHARMS
from game.caravan.content.provisions import PROVISIONS
from game.caravan.effects.effect import Timing
from game.caravan.effects.events import Tally, What, total
from game.caravan.kit import Held, Kit
from game.caravan.run import Phase, Run
from game.caravan.scoring import InPlay
from game.caravan.using import at_hand
from game.rules.view import HAND_SIZE

SURE_TRICKS = 3  # every way of playing so few can be tried in about a frame


@dataclass(frozen=True, slots=True)
class Worth:
    takings: int
    coins: int


def would_have_added(run: Run, charm: str, in_place_of: str | None = None) -> Worth | None:
    """To the last stop as it was played, beside the charms now held. None before the first."""
    if not run.tries:
        return None
    kept = tuple(held for held in run.kit.charms if held.key not in (charm, in_place_of))
    kit = replace(run.kit, charms=(*kept, Held(charm, CHARMS[charm].price)))
    before, after = _worth(run.kit, run.current), _worth(kit, run.current)
    return Worth(after.takings - before.takings, after.coins - before.coins)


def _worth(kit: Kit, attempt: Attempt) -> Worth:
    in_play = InPlay.of(kit, attempt.stop.boss, attempt.used)
    events = in_play.answer_round(attempt.round) + in_play.answer(Timing.PAID)
    return Worth(Tally.of(events).takings, total(events, What.COINS))


def is_out_of_reach(run: Run) -> bool:
    """True only if no way of playing the last few tricks, by anybody, pays the toll."""
    if run.phase is not Phase.PLAYING or HAND_SIZE - len(run.current.round.tricks) > SURE_TRICKS:
        return False
    if any(PROVISIONS[key].effects for key in at_hand(run.current, run.kit)):
        return False
    return not _can_pay(run.current)


def _can_pay(attempt: Attempt) -> bool:
    if attempt.is_over:
        return attempt.is_paid
    return any(_can_pay(attempt.play(card)) for card in attempt.round.legal_plays)
