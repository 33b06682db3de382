from contextlib import closing

import pytest

from game.bots import LEVELS
from game.bots.levels import bot_card
from game.bots.opponents import pair_at
from game.play.match.live import LiveMatch
from game.rules import IllegalPlay, Match
from game.rules.step import Happening
from game.storage.matches.saved_match import SavedMatch
from game.storage.matches.store import MatchStore
from tests.rules.talk import finished, positions
from tests.storage.faults import Notices
from tools.harness.inline import InlineThinker


@pytest.fixture
def store(tmp_path):
    with closing(MatchStore(tmp_path, Notices())) as store:
        yield store


def sit_down(match=None, level="easy", store=None):
    return LiveMatch(SavedMatch.new(match or Match.new(1), pair_at(level)), InlineThinker(), store)


def replies(live):
    while live.update():
        pass
    return live.match


def play_a_card(live):
    live.play(replies(live).round.legal_plays[0])


def test_a_whole_match_is_saved_and_queued_card_by_card(store):
    live = sit_down(Match.new(1, target=10), store=store)
    while live.match.winner is None:
        assert store.unfinished() == live.saved_match
        if live.match.round.is_over:
            live.next_round()
        elif not live.update():
            live.play(live.match.round.legal_plays[0])
    a_round = [Happening.DEAL, *[*[Happening.PLAY] * 3, Happening.TAKE] * 17]
    assert [step.happening for step in live.steps] == a_round * len(live.match.rounds)
    assert store.load(live.saved_match.key).match == live.steps[-1].match == live.match
    assert not live.saved_match.assisted


def test_a_resumed_match_jumps_to_its_card_and_the_bots_play_on():
    match = next(match for match in positions(1)[5:] if match.round.to_play == 1)
    live = sit_down(match)
    assert live.steps[0].happening is Happening.JUMP
    assert replies(live).round.to_play == 0


def test_the_player_cannot_play_for_a_bot_or_break_a_rule():
    live = sit_down(next(match for match in positions(1) if match.round.to_play == 1))
    with pytest.raises(IllegalPlay, match="seat 1 is to play"):
        live.play(live.match.round.legal_plays[0])
    before = replies(live)
    with pytest.raises(IllegalPlay):
        live.play(before.round.turned_up)
    assert live.match == before


@pytest.mark.parametrize("level", LEVELS)
def test_after_an_undo_the_same_card_gets_the_same_replies(level):
    live = sit_down(level=level)
    play_a_card(live), play_a_card(live)
    first_time = replies(live)
    assert live.undo()
    assert live.undo()
    play_a_card(live), play_a_card(live)
    assert replies(live) == first_time


def test_undo_goes_back_through_the_whole_round_and_no_further(store):
    live, decisions = sit_down(positions(1)[52], store=store), []
    while not replies(live).round.is_over:
        decisions.append(live.match)
        play_a_card(live)
    for decision in reversed(decisions):
        assert live.undo()
        assert store.unfinished().match == live.match == decision
    assert len(decisions) == 17
    assert not live.can_undo
    assert not live.undo()
    assert store.unfinished().assisted


def test_undo_drops_the_queued_steps_and_the_card_that_a_bot_has_in_mind():
    thinker = InlineThinker()
    live = LiveMatch(SavedMatch.new(Match.new(1), pair_at("hard")), thinker, None)
    while live.match.round.to_play == 0 or not live.can_undo:
        before = replies(live)
        play_a_card(live)
    assert thinker.poll()
    assert live.undo()
    assert replies(live) == before
    assert [(step.happening, step.match) for step in live.steps] == [(Happening.JUMP, before)]


def test_undo_can_pass_over_cards_that_were_played_automatically():
    live = sit_down(positions(1)[51])
    assert live.undo(skip_forced=True)
    assert len(live.match.round.legal_plays) > 1


def test_a_match_that_is_won_stays_won():
    live = sit_down(finished(1))
    assert not live.undo()
    assert not live.saved_match.assisted


def test_a_hint_is_experts_card_and_marks_the_match_as_assisted(store):
    live = sit_down(store=store)
    view = replies(live).view(0)
    live.ask_hint()
    assert (live.hint, live.hint_pending, store.unfinished().assisted) == (None, True, False)
    assert live.update()
    assert store.unfinished().assisted
    assert (live.hint.card, live.hint_pending) == (bot_card("expert", view), False)
    live.play(live.hint.card)
    assert live.hint is None


def test_a_hint_that_comes_too_late_is_never_shown():
    live = sit_down()
    replies(live)
    live.ask_hint()
    live.play(live.match.round.legal_plays[0])
    replies(live)
    assert (live.hint, live.hint_pending, live.saved_match.assisted) == (None, False, False)


def test_there_is_no_hint_out_of_turn():
    live = sit_down(next(match for match in positions(1) if match.round.to_play == 1))
    live.ask_hint()
    assert not live.hint_pending
    assert not live.saved_match.assisted


def test_practice_leaves_the_stored_match_alone(store):
    kept = store.save(SavedMatch.new(finished(1), pair_at("easy")))
    practice = LiveMatch(
        SavedMatch.new(kept.match.rewind(1, 9), pair_at("easy")), InlineThinker(), None
    )
    play_a_card(practice)
    assert (store.count(), store.load(kept.key)) == (1, kept)
