from contextlib import closing

import pytest

from game.caravan.moves import Act, Use
from game.caravan.opponents import opponent_card, opponent_to_play
from game.caravan.run import Phase
from game.play.caravan.gains import gains_of
from game.play.caravan.live import LiveRun
from game.rules import IllegalPlay
from game.rules.step import Happening
from game.storage.caravans.saved_run import SavedRun
from game.storage.caravans.store import CaravanStore
from game.storage.matches.store import MatchStore
from tools.harness.inline import InlineThinker
from tools.harness.made_up_runs import made_up


@pytest.fixture
def store(tmp_path):
    with closing(MatchStore(tmp_path, pytest.fail)) as store:
        yield store


@pytest.fixture
def caravans(store):
    return CaravanStore(store.documents)


@pytest.fixture
def thinker():
    return InlineThinker()


@pytest.fixture
def take_up(caravans, thinker):
    return lambda run: LiveRun(caravans.save(SavedRun(run)), thinker, caravans)


def play_a_card(live):
    """An opponent's comes in one frame, and is the engine's own."""
    attempt = live.run.current
    if opponent_to_play(attempt):
        assert live.update()
        return live.run.current.round.plays[-1] == opponent_card(attempt)
    live.do(attempt.round.legal_plays[-1])
    return True


@pytest.mark.parametrize("road", [1, 3])
def test_quitting_after_any_card_undoes_nothing(take_up, caravans, thinker, road):
    live = take_up(made_up(Phase.PLAYING, 1, road=road, toll=10**6))
    for _ in range(12):
        assert play_a_card(live)
        live.close()
        assert caravans.unfinished() == live.saved
        live = LiveRun(caravans.unfinished(), thinker, caravans)


def test_a_town_ends_with_the_trick_that_pays_its_toll(take_up, thinker):
    live = take_up(made_up(Phase.PLAYING, toll=10))
    while live.run.phase is Phase.PLAYING:
        play_a_card(live)
    last = live.steps[-1]
    assert (last.happening, last.match.round.is_over) == (Happening.TAKE, False)
    assert (live.run.current.is_paid, live.update(), thinker.busy) == (True, False, False)


def test_the_player_cannot_play_an_opponents_card(take_up):
    live = take_up(made_up(Phase.PLAYING, toll=10**6))
    while not opponent_to_play(live.run.current):
        play_a_card(live)
    with pytest.raises(IllegalPlay):
        live.do(live.run.current.round.legal_plays[0])


def test_a_provisions_new_deal_is_dealt_on_the_table_and_played_on(take_up):
    live = take_up(made_up(Phase.PLAYING, provisions=["dice"]))
    live.do(Use("dice"))
    assert [step.happening for step in live.steps] == [Happening.JUMP, Happening.DEAL]
    assert all(play_a_card(live) for _ in range(3))


def test_a_stand_ins_card_keeps_the_run_from_counting(take_up, caravans, thinker):
    thinker.executor.is_broken = True
    live = take_up(made_up(Phase.PLAYING, road=3, toll=10**6))
    while len(live.run.current.round.tricks) < 3:
        if opponent_to_play(live.run.current):
            live.update()
        else:
            play_a_card(live)
    assert not caravans.unfinished().counts


def test_going_on_in_a_stale_window_leads_to_where_the_other_stands(take_up, caravans, thinker):
    here = take_up(made_up(Phase.BAZAAR))
    there = LiveRun(caravans.unfinished(), thinker, caravans)
    for move in (Act.GO_ON, Act.GO_ON, Act.GIVE_UP):
        here.do(move)
    there.do(Act.GO_ON)
    assert there.saved == here.saved
    there.do(Act.GO_ON)
    assert (caravans.unfinished(), there.saved.counts) == (there.saved, True)


def test_the_search_for_a_way_never_holds_up_the_next_try(take_up, thinker):
    live = take_up(made_up(Phase.RESULT, is_paid=False))
    thinker.least_urgent = None
    search = live.search_way()
    assert (search.update(), search.is_working, live.search_way()) == (False, True, search)
    live.do(Act.GO_ON)
    assert (live.run.phase, search.is_working, thinker.busy) == (Phase.PLAYING, False, False)


def test_the_search_brings_a_line_that_pays(take_up):
    live = take_up(made_up(Phase.PLAYING, toll=10))
    live.do(Act.GIVE_UP)
    search = live.search_way()
    assert search.update()
    assert search.way.attempt.is_paid


def test_the_end_of_a_run_tells_once_what_it_opened(store, caravans):
    run = made_up(Phase.ARRIVED).after(Act.END)
    gains = gains_of(caravans.save(SavedRun(run, started=1)), store)
    earned = [it.feat for it in gains.feats if it.is_earned]
    assert (gains.opened_road, gains.place) == (2, 1)
    assert any(feat.opens_high_stakes for feat in earned)
    assert "hakem" in [source.key for feat in earned for source in feat.opens]
    assert [bool(it.feat.opens) and not it.is_earned for it in gains.nearest] == [True] * 3
    again = gains_of(caravans.save(SavedRun(run, started=2)), store)
    assert not any(it.is_earned for it in again.feats)
    assert (again.opened_road, again.place) == (None, 2)


def test_a_repeat_opens_nothing(store, caravans):
    saved = caravans.save(SavedRun(made_up(Phase.ARRIVED).after(Act.END), is_repeat=True))
    gains = gains_of(saved, store)
    assert (gains.feats, gains.opened_road, gains.place) == ((), None, None)
