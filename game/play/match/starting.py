"""Starting a new match."""

from collections.abc import Callable
from dataclasses import replace

from game.rules import Match
from game.storage.matches.saved_match import SavedMatch
from game.storage.matches.store import MatchStore
from game.storage.settings.values import Settings

_DRAWS = 20  # enough, until nearly every six-digit number has been played


def unseen_number(store: MatchStore, draw: Callable[[], int]) -> int:
    for _ in range(_DRAWS):
        if not store.has_seen(number := draw()):
            break
    return number


def sit_down(store: MatchStore, settings: Settings, number: int, daily: bool) -> SavedMatch:
    """It takes the place of the open match of its kind, if there is one."""
    if unfinished := store.unfinished(daily):
        store.abandon(unfinished)
    # Friends can compare a daily match only if they all play it to the same target and rules.
    match = Match.new(number) if daily else Match.new(number, settings.target, settings.rules)
    saved_match = SavedMatch.new(match, settings.pair, settings.name, daily)
    if not store.has_seen(number):
        return saved_match
    store.reveal(number)  # an open match of the other kind may have these very cards to come
    return replace(saved_match, replay=True)
