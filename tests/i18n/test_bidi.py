import json
from pathlib import Path, PurePosixPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.i18n import visual_runs
from game.i18n.bidi import isolate, isolate_path, visual_order

CASES = json.loads(Path(__file__).with_name("rtl_cases.json").read_bytes())["cases"]


def on_screen(text, rtl):
    """The letters from left to right."""
    return "".join(run.text[::-1] if run.rtl else run.text for run in visual_runs(text, rtl))


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_mixed_lines_stand_in_the_order_of_the_bidi_algorithm(case):
    runs = visual_runs(case["text"], rtl=case["rtl"])
    assert [{"text": run.text, "rtl": run.rtl} for run in runs] == case["runs"]


def test_an_empty_line_has_no_runs():
    assert visual_runs("", rtl=True) == []


@pytest.mark.parametrize("text", ["a\nب", "\u2029سلام\x1c 12", "\ud800", "\u2069\u2068"])
def test_any_text_can_be_ordered(text):
    assert len(on_screen(text, rtl=True)) == len(text.replace("\u2069\u2068", ""))


@given(st.text("aب1۲ (){}%\"'\n\u202e\u202b\u2069\u2066\u200f😀-.", max_size=20), st.booleans())
def test_no_name_disturbs_the_line_around_it(name, rtl):
    line = "نوبت {} (۱۲) است" if rtl else "Turn of {} (12) now"
    before, after = on_screen(line.format(isolate("#")), rtl).split("#")
    shown = on_screen(line.format(isolate(name)), rtl)
    assert shown.startswith(before)
    assert shown.endswith(after)


def test_a_path_keeps_its_folders_in_order_in_a_persian_line():
    path = isolate_path(PurePosixPath("/home/الف/ب/crash.log"))
    assert on_screen(path, rtl=True) == "/home/فلا/ب/crash.log"


def test_anything_but_text_is_refused_by_name():
    with pytest.raises(TypeError, match="must be text, not None"):
        visual_runs(None, rtl=True)


@given(st.text("بس\u200c\u064e ()،.:+%«!") | st.text("ab\u200c ()12,.:+%!"), st.booleans())
def test_a_line_in_one_script_runs_as_the_whole_algorithm_has_it(text, rtl):
    directions = [run.rtl for run in visual_runs(text, rtl) for _ in run.text]
    order = visual_order(text, rtl)
    assert on_screen(text, rtl) == "".join(text[place] for place, _ in order)
    assert directions == [is_rtl for _, is_rtl in order]
