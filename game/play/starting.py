"""Sitting down to a new match."""

from collections.abc import Callable
from dataclasses import replace

from game.rules import Match
from game.storage.matches import MatchStore
from game.storage.settings import Settings
from game.storage.sitting import Sitting

_DRAWS = 20  # enough, until nearly every six-digit number has been played


def unseen_number(store: MatchStore, draw: Callable[[], int]) -> int:
    for _ in range(_DRAWS):
        if not store.has_seen(number := draw()):
            break
    return number


def sit_down(store: MatchStore, settings: Settings, number: int, daily: bool) -> Sitting:
    """It takes the place of the open match of its kind, if there is one."""
    if unfinished := store.unfinished(daily):
        store.abandon(unfinished)
    # Friends can compare a daily match only if they all play it to the same target and rules.
    match = Match.new(number) if daily else Match.new(number, settings.target, settings.rules)
    sitting = Sitting.new(match, settings.pair, settings.name, daily)
    if not store.has_seen(number):
        return sitting
    store.reveal(number)  # an open match of the other kind may have these very cards to come
    return replace(sitting, replay=True)
