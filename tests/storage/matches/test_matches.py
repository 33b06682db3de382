import shutil
from dataclasses import replace

from game.bots.opponents import ROSTER, pair_at
from game.notices import Trouble
from game.rules import Match, Rules
from game.rules.record import parse_record, read_record
from game.storage.matches.export import stored_records
from game.storage.matches.saved_match import SavedMatch
from game.storage.settings.file import SettingsFile
from tests.rules.talk import FIXTURES, finished, positions
from tests.storage.faults import contents


def on(saved_match, match):
    return replace(saved_match, match=match)


def stored(folder, told):
    return [parse_record(line.encode()).match for line in stored_records(folder, told)]


def test_continue_resumes_on_the_very_card(open_store, told):
    store, saved_match = (
        open_store(),
        SavedMatch.new(positions(1)[0], pair_at("hard"), "سارا", daily=True),
    )
    assert store.unfinished() is None
    for match in positions(1)[:55]:
        saved_match = store.save(on(saved_match, match))
        assert open_store().unfinished() == saved_match
    assert store.count() == 1
    assert not told


def test_a_finished_match_is_kept_but_not_offered(open_store):
    saved_match = open_store().save(SavedMatch.new(finished(1), pair_at("easy")))
    store = open_store()
    assert store.unfinished() is None
    assert store.load(saved_match.key) == saved_match
    assert store.load("no such key") is None


def test_a_match_given_up_for_a_new_one_stays_in_the_history(open_store):
    store = open_store()
    old = store.save(SavedMatch(positions(1)[30], pair_at("easy"), started=1.0))
    store.abandon(old)
    assert store.unfinished() is None
    new = store.save(SavedMatch(positions(2)[0], pair_at("easy"), started=2.0))
    assert [(row.key, row.abandoned) for row in store.page(0, 9)] == [
        (new.key, False),
        (old.key, True),
    ]
    assert store.load(old.key) == old


def test_the_history_comes_in_pages_newest_first_and_exports_oldest_first(open_store, folder, told):
    store = open_store()
    for seed, clock in enumerate((2.0, 0.0, 3.0, 1.0)):  # it is set back twice
        store.save(SavedMatch(positions(seed)[5], pair_at("easy"), started=clock))
    assert [row.seed for row in store.page(1, 2)] == [2, 1]
    assert [match.seed for match in stored(folder, told)] == [0, 1, 2, 3]


def test_continue_offers_the_match_played_last_even_if_the_clock_went_back(open_store, monkeypatch):
    store = open_store()
    first = store.save(SavedMatch.new(positions(1)[0], pair_at("easy")))
    store.save(SavedMatch.new(positions(2)[0], pair_at("easy")))
    monkeypatch.setattr("time.time_ns", lambda: 5)
    first = store.save(on(first, positions(1)[1]))
    assert open_store().unfinished() == first


def test_exporting_changes_no_file(open_store, folder, told):
    assert stored(folder, told) == []
    assert not contents(folder)
    store = open_store()
    store.save(SavedMatch.new(finished(1), pair_at("easy")))
    store.close()
    before = contents(folder)
    assert stored(folder, told) == [finished(1)]
    assert contents(folder) == before


def test_two_windows_each_keep_their_own_match(open_store, folder, told):
    windows = {seed: open_store() for seed in (1, 2)}
    saved_matches = {
        seed: SavedMatch(positions(seed)[0], pair_at("easy"), started=seed) for seed in windows
    }
    for plays in range(10):
        for seed, store in windows.items():
            saved_matches[seed] = store.save(on(saved_matches[seed], positions(seed)[plays]))
    assert stored(folder, told) == [positions(1)[9], positions(2)[9]]
    assert not told


def test_two_windows_that_play_one_match_two_ways_keep_both(open_store, folder, told):
    left, right, start = open_store(), open_store(), positions(1)[0]
    ours = left.save(SavedMatch.new(start, pair_at("easy")))
    theirs = right.save(right.unfinished())
    one_way, another = (start.play(card) for card in start.round.legal_plays[:2])
    for _ in range(2):
        ours, theirs = left.save(on(ours, one_way)), right.save(on(theirs, another))
        assert stored(folder, told) == [one_way, another]
        one_way, another = (way.play(way.round.legal_plays[0]) for way in (one_way, another))
    assert told.troubles == [Trouble.MATCH_FORKED]


def test_a_window_that_was_left_behind_cannot_take_back_the_others_cards(open_store, folder, told):
    left, right = open_store(), open_store()
    behind = left.save(SavedMatch.new(positions(1)[3], pair_at("easy")))
    ahead = right.save(on(right.unfinished(), positions(1)[20]))
    left.abandon(behind)
    assert open_store().unfinished() == ahead
    left.save(on(behind, positions(1)[4]))
    assert positions(1)[20] in stored(folder, told)


def test_two_windows_that_play_the_same_cards_keep_one_match(open_store, folder, told):
    left, right = open_store(), open_store()
    ours = left.save(SavedMatch.new(positions(1)[0], pair_at("easy")))
    theirs = right.unfinished()
    for match in positions(1)[1:6]:
        ours, theirs = left.save(on(ours, match)), right.save(on(theirs, match))
    assert stored(folder, told) == [positions(1)[5]]


def test_the_files_of_format_1_still_open(open_store, folder, told):
    shutil.copytree(FIXTURES, folder, dirs_exist_ok=True)
    store = open_store()
    daily, given_up, lost = store.page(0, 9)
    assert (lost.level, lost.totals, lost.winner) == ("easy", (7, 10, 14), 2)
    assert (given_up.abandoned, given_up.assisted, daily.daily) == (True, True, True)
    resumed = store.unfinished()
    assert (resumed.name, resumed.match.seed, len(resumed.match.round.plays)) == (
        "Sara",
        20261225,
        8,
    )
    settings = SettingsFile(folder, told).now
    assert (settings.language, settings.name, settings.volume) == ("fa", "سارا", 40)
    assert settings.lessons_done == ("follow_suit", "trump")
    record = read_record(folder / "record.json")
    assert (record.name, record.match.totals) == ("سارا", (5, 3, -1))
    assert not told


def test_a_second_way_to_play_one_match_is_a_replay(open_store):
    left, right, start = open_store(), open_store(), positions(1)[0]
    ours = left.save(SavedMatch.new(start, pair_at("easy")))
    theirs = right.unfinished()
    one_way, another = (start.play(card) for card in start.round.legal_plays[:2])
    ours, theirs = left.save(on(ours, one_way)), right.save(on(theirs, another))
    assert (ours.replay, theirs.replay, left.load(theirs.key).replay) == (False, True, True)


def test_cards_shown_in_one_window_make_the_others_match_a_replay(open_store, told):
    playing = open_store()
    saved_match = playing.save(SavedMatch.new(positions(1)[0], pair_at("easy")))
    open_store().reveal(1)
    playing.save(on(saved_match, positions(1)[1]))
    assert [summary.replay for summary in playing.page(0, 9)] == [True]
    assert not told


def test_numbers_of_any_length_are_told_apart(open_store):
    store, long = open_store(), 10**79
    for seed in (long, -7):
        store.save(
            SavedMatch.new(replace(finished(1), seed=seed), pair_at("easy"), name='"seed": 5')
        )
    assert [store.has_seen(it) for it in (long, long + 1, -7, 7, 5)] == [1, 0, 1, 0, 0]


def test_house_rules_and_opponents_are_resumed(open_store):
    match = Match.new(3, 21, Rules(0, 9, 2, 1, True))
    saved_match = open_store().save(SavedMatch.new(match, (ROSTER["khatun"], ROSTER["nima"])))
    assert open_store().unfinished() == saved_match


def test_export_holds_one_batch_and_misses_none_that_began_together(
    open_store, folder, told, monkeypatch
):
    monkeypatch.setattr("game.storage.matches.export.BATCH", 2)
    store = open_store()
    for seed in range(5):
        store.save(SavedMatch(positions(seed)[0], pair_at("easy"), started=1.0))
    records = stored_records(folder, told)
    first = next(records)
    store.save(SavedMatch(positions(5)[0], pair_at("easy"), started=2.0))  # after the first batch
    assert [parse_record(it.encode()).match.seed for it in (first, *records)] == [*range(6)]


def test_export_that_meets_damage_halfway_prints_no_match_twice(
    open_store, folder, told, monkeypatch
):
    monkeypatch.setattr("game.storage.matches.export.BATCH", 2)
    store = open_store()
    for seed in range(5):
        store.save(SavedMatch(positions(seed)[0], pair_at("easy"), started=seed // 3))
    store.close()
    records, path = stored_records(folder, told), folder / "matches.db"
    first = next(records)
    path.write_bytes(b"not a database! " + path.read_bytes()[16:])
    assert sorted(parse_record(it.encode()).match.seed for it in (first, *records)) == [*range(5)]
    assert told.troubles == [Trouble.DATABASE_DAMAGED]
