"""A way to win is a line that the real run, with its real opponents, would have paid."""

import pytest

from game.bots.cancellation import Cancelled, cancel_when
from game.caravan.analysis.way_to_win import find_way
from game.caravan.moves import Act, Use
from game.caravan.opponents import opponent_card, opponent_to_play
from game.caravan.run import Phase
from tests.caravan.staging import after, at_the_table, run_with

NO_HURRY = 600  # seconds, so that only the count of playouts ends a search


def dealt(road, toll, **kit):
    run = run_with("rope sling", road=road, **kit)
    return at_the_table(run, after(run, Act.GO_ON, Act.GO_ON).current.round, toll)


def played(run, choose):
    """The dates, if they are held, are eaten in the second trick."""
    while run.phase is Phase.PLAYING:
        attempt = run.current
        if opponent_to_play(attempt):
            run = run.after(opponent_card(attempt))
        elif run.usable and len(attempt.round.tricks) == 1:
            run = run.after(Use("dates"))
        else:
            run = run.after(choose(attempt.round))
    return run.current


def carelessly(round_):
    return round_.legal_plays[-1]


@pytest.mark.parametrize(
    ("road", "kit"),
    [
        (1, {"provisions": ("dates",)}),
        (2, {"boss": "rising_toll"}),
        pytest.param(3, {}, marks=pytest.mark.slow),
    ],
)
def test_the_line_pays_in_the_real_run(road, kit):
    whole = played(dealt(road, 10**9, **kit), carelessly)
    most = max(whole.tally_after(tricks).takings for tricks in range(18))
    run = dealt(road, most + 1, **kit)
    missed = played(run, carelessly)
    assert not missed.is_paid
    way = find_way(missed, NO_HURRY)
    plays = way.attempt.round.plays
    again = played(run, lambda round_: plays[len(round_.plays)])
    assert again.is_paid
    assert (again.round, again.events) == (way.attempt.round, way.attempt.events)
    assert plays[: way.parts_at] == missed.round.plays[: way.parts_at]
    assert plays[way.parts_at] != missed.round.plays[way.parts_at]
    assert plays[way.parts_at] in missed.round.dealt[0]


def test_where_none_pays_it_gives_the_nearest():
    missed = played(dealt(1, 10**9), carelessly)
    way = find_way(missed, NO_HURRY, playouts=30)
    assert not way.attempt.is_paid
    assert way.attempt.takings > missed.takings


def test_a_try_that_was_given_up_is_played_out():
    way = find_way(dealt(1, 100).after(Act.GIVE_UP).current, NO_HURRY)
    assert way.attempt.is_paid


def test_the_search_can_be_cancelled():
    with cancel_when(lambda: True), pytest.raises(Cancelled):
        find_way(dealt(1, 10**9).after(Act.GIVE_UP).current, NO_HURRY)
