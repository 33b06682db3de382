import json
import random
import tempfile
from dataclasses import asdict, replace
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.notices import Notice, Trouble
from game.preferences import Placement
from game.rules import Rules
from game.storage.settings.file import SettingsFile
from game.storage.settings.values import Settings
from tests.rules.saved import WAYS_TO_SAVE, any_json, spoiled
from tests.storage.faults import Notices, contents, full_disk, read_only

CHOSEN = {"language": "fa", "volume": 40, "name": "سارا", "four_colour": True, "level": "hard"}


@pytest.fixture
def start(folder, told):
    def start(saved=None):
        if saved is not None:
            data = saved if isinstance(saved, bytes) else json.dumps(saved).encode()
            (folder / "settings.json").write_bytes(data)
        return SettingsFile(folder, told)

    return start


def test_the_first_start_has_the_defaults_and_writes_nothing(start, folder, told):
    assert start().now == Settings(language=None, level="easy", target=20)
    assert not contents(folder)
    assert not told


def test_a_change_applies_at_once_and_is_remembered(start, folder):
    settings = start()
    settings.change(**CHOSEN)
    assert settings.now == start().now == Settings(**CHOSEN)
    assert json.loads(contents(folder)["settings.json"])["language"] == "fa"


def test_house_rules_and_a_mixed_table_are_remembered(start):
    rules = Rules(hearts=0, spades=9, last_trick_takes_turned_up=True)
    start().change(rules=rules, target=21, opponents=("khatun", "nima"))
    now = start().now
    assert (now.rules, now.target) == (rules, 21)
    assert [opponent.key for opponent in now.pair] == ["khatun", "nima"]


def test_a_level_from_a_flag_seats_its_usual_two_for_this_run(start):
    settings = start({"opponents": ["Khatun", "nima"]})
    settings.override(level="hard")
    assert [opponent.key for opponent in settings.now.pair] == ["kaveh", "tahmineh"]
    assert start().now.opponents == ("khatun", "nima")


def test_a_flag_holds_for_this_run_only(start):
    settings = start(CHOSEN)
    settings.override(language="en", level=None)
    settings.change(volume=10)
    assert (settings.now.language, settings.now.level) == ("en", "hard")
    assert start().now.language == "fa"


def test_a_change_to_an_impossible_value_is_refused(start):
    with pytest.raises(ValueError, match="volume cannot be 101"):
        start().change(volume=101)


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_settings_read_the_same_however_they_were_saved(start, told, way):
    assert start(WAYS_TO_SAVE[way](CHOSEN)).now == Settings(**CHOSEN)
    assert not told


def test_values_read_the_same_however_they_were_typed(start):
    typed = {"language": " FA", "volume": "۴۰", "four_colour": "True", "level": "Hard"}
    assert start({**CHOSEN, **typed}).now == Settings(**CHOSEN)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("volume", 101),
        ("volume", True),
        ("level", "godlike"),
        ("language", "../fa"),
        ("name", "x" * 21),
        ("target", 4),
        ("target", 101),
        ("rules", {"hearts": 10}),
        ("opponents", ["nima", "nima"]),
        ("opponents", ["nima", "nobody"]),
        ("four_colour", "maybe"),
        ("lessons_done", "trump"),
    ],
)
def test_one_wrong_setting_falls_back_alone_and_is_named(start, told, name, value):
    default = getattr(Settings(), name)
    assert start({**CHOSEN, name: value}).now == replace(Settings(**CHOSEN), **{name: default})
    assert told == [Notice(Trouble.SETTING_WRONG, name)]


def test_a_name_saved_in_an_old_code_page_is_not_guessed_at(start, told):
    assert start(json.dumps(CHOSEN, ensure_ascii=False).encode("cp1256")).now.name == ""
    assert told == [Notice(Trouble.SETTING_WRONG, "name")]


def test_an_awkward_name_is_cleaned_and_remembered(start):
    start().change(name='{x} %s "🙂"\n\u202e\ud800')
    assert start().now.name == '{x} %s "🙂"'


def test_a_damaged_file_is_set_aside_and_what_can_be_read_is_kept(start, folder, told):
    cut_off = b'{"language": "fa", "level": "hard",, "volume": 4'
    assert start(cut_off).now == start().now == Settings(language="fa", level="hard")
    assert told == [Notice(Trouble.SETTINGS_DAMAGED, "settings.json.damaged-1")]
    start(b"\x00")
    assert contents(folder)["settings.json.damaged-1"] == cut_off
    assert contents(folder)["settings.json.damaged-2"] == b"\x00"


@pytest.mark.parametrize(
    "data", [b"[" * 500_000, b" " * 2_000_000, b'{"level": ' + b"[" * 900 + b"]" * 900], ids=len
)
def test_a_file_beyond_the_limits_counts_as_damaged(start, told, data):
    assert start(data).now == Settings()
    assert told.troubles == [Trouble.SETTINGS_DAMAGED]


def test_a_newer_versions_file_is_left_untouched(start, folder, told):
    settings = start({**CHOSEN, "version": 2, "theme": "saffron"})
    before = contents(folder)
    settings.change(volume=5)
    assert (settings.now.language, settings.now.volume) == ("fa", 5)
    assert contents(folder) == before
    assert told.troubles == [Trouble.SETTINGS_NEWER]


@pytest.mark.parametrize("fault", [read_only, lambda folder: full_disk()], ids=["locked", "full"])
def test_changes_hold_while_nothing_can_be_written_and_are_saved_later(start, folder, told, fault):
    settings = start(CHOSEN)
    before = contents(folder)
    with fault(folder):
        settings.change(volume=5)
        settings.change(speed="fast")
    assert contents(folder) == before
    settings.retry()
    assert settings.now == start().now == Settings(**{**CHOSEN, "volume": 5, "speed": "fast"})
    assert told.troubles == [Trouble.CANNOT_SAVE, Trouble.SAVING_AGAIN]


def test_keys_read_the_same_in_any_letter_case(start, folder, told):
    settings = start({"Volume": 10, "RULES": {"Hearts": 1}, "Other": 1})
    assert settings.now == Settings(volume=10, rules=Rules(hearts=1))
    settings.change(volume=20)
    assert start().now == Settings(volume=20, rules=Rules(hearts=1))
    assert json.loads(contents(folder)["settings.json"])["Other"] == 1
    assert not told


def test_a_damaged_files_keys_are_salvaged_in_any_letter_case(start):
    assert start(b'{"Level": "hard",, "VOLUME": 10, ').now == Settings(level="hard", volume=10)


def test_a_key_with_two_values_is_named_and_not_guessed_at(start, told):
    assert start({"Volume": 10, "volume": 90}).now == Settings()
    assert told == [Notice(Trouble.SETTING_WRONG, "volume")]


def test_muting_the_sounds_leaves_the_music_on(start):
    start().change(volume=0)
    assert start().now == Settings(volume=0)


def test_a_file_that_cannot_be_read_is_left_alone_and_read_later(start, folder):
    kept = {**CHOSEN, "music_volume": 80, "window": Placement(5, 5, 900, 600)}
    start({**kept, "lessons_done": ["trump"]})
    before = contents(folder)
    with patch("game.storage.settings.file.read_head", side_effect=PermissionError):
        settings = start()
        settings.override(language="en")
        settings.change(volume=5, lessons_done=("knaves",), window=Placement(0, 0, 1280, 720))
        assert not settings.retry()
    assert contents(folder) == before
    assert settings.retry()
    assert start().now == Settings(**{**kept, "volume": 5, "lessons_done": ("trump", "knaves")})
    assert settings.now == replace(start().now, language="en")


def test_two_windows_keep_each_others_changes(start):
    left, right = start(), start()
    left.change(volume=5, lessons_done=("trump",))
    right.change(speed="fast", lessons_done=("follow_suit",))
    assert start().now == Settings(volume=5, speed="fast", lessons_done=("follow_suit", "trump"))


def test_spoiled_bytes_never_crash_and_are_never_lost(start, folder, told):
    luck, clean = random.Random(2), json.dumps({"version": 1, **asdict(Settings())}).encode()
    for _ in range(400):
        data = spoiled(clean, luck)
        assert start(data).now == start().now
        assert data in contents(folder).values()
        for path in folder.iterdir():
            path.unlink()
    assert {Trouble.SETTINGS_DAMAGED, Trouble.SETTING_WRONG} <= set(told.troubles)


@given(st.dictionaries(st.sampled_from(["version", "other", *asdict(Settings())]), any_json))
def test_any_values_give_settings_that_can_be_saved_again(stated):
    with tempfile.TemporaryDirectory() as name:
        Path(name, "settings.json").write_text(json.dumps(stated))
        settings = SettingsFile(Path(name), Notices())
        read = settings.now
        settings.change(**asdict(read))
        assert SettingsFile(Path(name), Notices()).now == read


def test_a_file_that_another_program_holds_open_is_still_saved(start, folder, told, monkeypatch):
    def refuse_as_windows_does(path, goal):
        raise PermissionError("the file is being used by another process")

    settings = start(CHOSEN)
    monkeypatch.setattr(Path, "replace", refuse_as_windows_does)
    with (folder / "settings.json").open("rb"):
        settings.change(volume=15)
    assert (start().now.volume, start().now.name) == (15, "سارا")
    assert (told, list(contents(folder))) == ([], ["settings.json"])


def test_a_file_that_turns_unreadable_is_called_that_and_the_change_waits(folder, told):
    settings, path = SettingsFile(folder, told), folder / "settings.json"
    path.mkdir()
    settings.change(volume=10)
    settings.retry()
    path.rmdir()
    settings.retry()
    assert told.troubles == [Trouble.SETTINGS_OUT_OF_REACH]
    assert SettingsFile(folder, told).now.volume == 10
