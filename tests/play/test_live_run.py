from contextlib import closing
from dataclasses import replace

import pytest

from game.bots.levels import bot_card
from game.caravan.moves import Act
from game.caravan.run import Phase, Run
from game.notices import Trouble
from game.play.caravan import LiveRun
from game.rules import IllegalPlay
from game.storage.caravans import CaravanStore
from game.storage.matches.store import MatchStore
from tests.caravan.travel import next_try
from tools.harness.inline import InlineThinker


@pytest.fixture
def store(tmp_path):
    with closing(MatchStore(tmp_path, pytest.fail)) as matches:
        yield CaravanStore(matches.documents)


def wait(live):
    for _ in range(8):
        live.update()


def test_the_goal_is_found_on_the_map_and_kept_for_the_next_start(store):
    live = LiveRun(store.begin(7, 1), InlineThinker(), store)
    wait(live)
    asleep = InlineThinker()
    asleep.least_urgent = None
    again = LiveRun(store.unfinished(), asleep, store)
    again.do(Act.GO_ON)
    again.update()
    assert again.run.current.deal == live.journey.ahead[0]


def test_every_card_is_saved_and_the_bots_play_as_they_did_for_par(store, easy_goals):
    live = LiveRun(store.begin(7, 1), InlineThinker(), store)
    live.do(Act.GO_ON)
    wait(live)
    while live.run.phase is Phase.PLAYING:
        live.do(live.run.current.round.legal_plays[0])
        assert store.unfinished() == live.journey
        wait(live)
    round_ = live.run.current.round
    for seat, bot in enumerate(live.run.stop.bots, 1):
        for place in round_.turns_of(seat):
            assert round_.plays[place] == bot_card(bot.key, round_.rewind(place).view(seat))
    assert not live.journey.stood_in


def test_the_player_cannot_play_for_an_opponent(store):
    runs = (next_try(Run.new(number), 1) for number in range(9))
    run = next(run for run in runs if run.current.round.to_play)
    live = LiveRun(replace(store.begin(run.number, 1), run=run), InlineThinker(), store)
    with pytest.raises(IllegalPlay, match="not the player's turn"):
        live.do(run.current.round.legal_plays[0])


def test_without_a_worker_the_run_goes_on_but_is_told_and_not_ranked(store):
    thinker, told = InlineThinker(), []
    thinker.executor.is_broken, thinker.notify = True, told.append
    live = LiveRun(store.begin(7, 1), thinker, store)
    live.do(Act.GO_ON)
    wait(live)
    assert live.run.current.goal >= 1
    assert [notice.trouble for notice in told] == [Trouble.GOAL_STAND_IN]
    assert not store.unfinished().outcome.counts


def test_a_stand_ins_card_keeps_the_run_out_of_the_high_scores(store):
    thinker = InlineThinker()
    thinker.executor.is_broken = True
    run = next_try(Run.new(7, 3), 1)
    live = LiveRun(replace(store.begin(7, 3), run=run), thinker, store)
    for _ in range(3):
        wait(live)
        live.do(live.run.current.round.legal_plays[0])
    assert store.unfinished().stood_in
