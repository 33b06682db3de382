"""When a provision may be used, and what it does to the try."""

from dataclasses import replace

from game.caravan.attempt import Attempt
from game.caravan.content.provisions import PROVISIONS, Asks
from game.caravan.content.rearranging import Choice, swap_with_turned_up
from game.caravan.effects.events import What
from game.caravan.kit import Kit
from game.caravan.moves import Use
from game.caravan.scoring import Used, definition_of
from game.rules import IllegalPlay, Round, Suit
from game.rules.seats import PLAYER


def granted(attempt: Attempt) -> tuple[str, ...]:
    keys = [key for source in attempt.in_play.sources if (key := definition_of(source).grants)]
    used = {use.key for use in attempt.used}
    return tuple(key for key in dict.fromkeys(keys) if key not in used)


def at_hand(attempt: Attempt, kit: Kit) -> tuple[str, ...]:
    """Those that are granted, and those that are held, unless a boss bars them."""
    held = () if attempt.in_play.standing(What.NO_PROVISIONS) else kit.provisions
    return tuple(dict.fromkeys((*granted(attempt), *held)))


def usable(attempt: Attempt, kit: Kit) -> tuple[str, ...]:
    return tuple(key for key in at_hand(attempt, kit) if _is_the_time_for(key, attempt.round))


def choices_for(attempt: Attempt, key: str) -> tuple[Choice, ...]:
    asks = PROVISIONS[key].asks
    if asks is Asks.CARD:
        return attempt.round.hands[PLAYER]
    return tuple(Suit) if asks is Asks.SUIT else (None,)


def with_use(attempt: Attempt, use: Use) -> Attempt:
    """One that changes the deal takes back whatever the opponents have led."""
    if use.choice not in choices_for(attempt, use.key):
        raise IllegalPlay(f"{use.key} cannot be used with {use.choice}")
    round_, rearrange = attempt.round, PROVISIONS[use.key].rearrange
    if rearrange:
        round_ = rearrange(round_.rewind(0), use.choice)
    return replace(attempt, round=round_, used=(*attempt.used, Used(use.key, len(round_.tricks))))


def dealt_again(attempt: Attempt, round_: Round) -> Attempt:
    """What was granted and spent on the old cards is there again for the new ones."""
    spent = {key for key, provision in PROVISIONS.items() if provision.rearrange}
    used = tuple(use for use in attempt.used if use.key not in spent)
    return replace(attempt, round=Attempt.dealt(attempt.stop, attempt.kit, round_).round, used=used)


def _is_the_time_for(key: str, round_: Round) -> bool:
    provision = PROVISIONS[key]
    if round_.to_play != PLAYER or (provision.is_opening and round_.tricks):
        return False
    if provision.rearrange is swap_with_turned_up and round_.rules.kitty(round_.turned_up):
        return False  # the boss's knave stays where he is
    if provision.rearrange and provision.asks is Asks.NOTHING:
        dealt = round_.rewind(0)
        return provision.rearrange(dealt, None) != dealt  # the lead may be ours already
    return True
