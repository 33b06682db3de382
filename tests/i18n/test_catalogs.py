import ast
import re
from pathlib import Path

import pytest

from game.i18n.language import Language, language_codes, own_name
from tools.catalogs import (
    CATALOG,
    catalog_codes,
    faults,
    forms_of,
    is_fresh,
    read_catalog,
    sentences,
    update,
    write_catalog,
)


@pytest.fixture(scope="module")
def wanted():
    return sentences()


@pytest.fixture
def _extracted_once(wanted, monkeypatch):
    monkeypatch.setattr("tools.catalogs.sentences", lambda: wanted)


@pytest.mark.parametrize("code", catalog_codes())
def test_no_entry_is_missing_fuzzy_stale_or_mismatched(code, wanted):
    assert list(faults(read_catalog(code), wanted)) == []
    assert is_fresh(code)


def test_no_sentence_hides_in_an_f_string():
    """Babel does not find it there on Python 3.11, so it would stay in English."""
    hidden = [
        f"{path.name}:{node.lineno}"
        for path in (Path(__file__).parents[2] / "game").rglob("*.py")
        if re.search(rb"\b(say|count)\(", path.read_bytes())
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.FormattedValue)
        and re.search(r"\b(say|count)\(['\"]", ast.unparse(node.value))
    ]
    assert hidden == []


@pytest.mark.usefixtures("_extracted_once")
def test_an_edit_that_was_not_compiled_is_found(tmp_path):
    update("de", tmp_path)
    assert is_fresh("de", tmp_path)
    source = tmp_path / "de" / CATALOG
    text = source.read_text("utf-8").replace('"Quit"\nmsgstr ""', '"Quit"\nmsgstr "Beenden"')
    source.write_text(text, "utf-8")
    assert not is_fresh("de", tmp_path)
    update("de", tmp_path)
    assert is_fresh("de", tmp_path)
    assert Language("de", tmp_path).say("Quit") == "Beenden"


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda it: it.delete("Quit"), "missing: 'Quit'"),
        (lambda it: setattr(it["Quit"], "string", ""), "missing: 'Quit'"),
        (lambda it: it["Quit"].flags.add("fuzzy"), "fuzzy: 'Quit'"),
        (lambda it: it.add("Gone", "رفته"), "stale: 'Gone'"),
        (
            lambda it: setattr(it["{name} wins"], "string", "{nam}"),
            "other placeholders: '{name} wins'",
        ),
        (lambda it: setattr(it["Quit"], "string", "{"), "other placeholders: 'Quit'"),
    ],
)
def test_each_kind_of_fault_is_found(spoil, fault, wanted):
    catalog = read_catalog("fa")
    spoil(catalog)
    assert list(faults(catalog, wanted)) == [fault]


def test_persian_is_spelled_as_persian():
    for entry in read_catalog("fa"):
        for form in forms_of(entry.string) if entry.id else ():
            words = re.sub(r"\{\w+\}|\bF\d+\b", "", form)  # a key such as F11 keeps its name
            assert not re.search('[يك0-9,;?"]', words), form
            assert not re.search(r"(^|\s)ن?می |\sها(ی)?\s", words), form


@pytest.mark.usefixtures("_extracted_once")
def test_a_third_language_needs_only_a_catalog(tmp_path):
    update("ru", tmp_path)
    catalog = read_catalog("ru", tmp_path)
    catalog["English"].string = "Русский"
    catalog["{n} round"].string = ("{n} раунд", "{n} раунда", "{n} раундов")
    catalog["{whole}.{fraction}"].string = "{whole},{fraction}"
    write_catalog(catalog, "ru", tmp_path)
    russian = Language("ru", tmp_path)
    assert language_codes(tmp_path) == ("en", "ru")
    assert own_name("ru", tmp_path) == "Русский"
    rounds = [russian.count("{n} round", "{n} rounds", n) for n in (21, 3, 5)]
    assert rounds == ["21 раунд", "3 раунда", "5 раундов"]
    assert (russian.number(2.5, 1), russian.say("Quit"), russian.rtl) == ("2,5", "Quit", False)


def test_persian_does_not_call_the_opponents_cards_those_that_remain():
    """The player's own cards remain too: a king is not the highest that remains beside its ace."""
    about_unseen = [
        message
        for message in read_catalog("fa")
        if re.search(r"still out|unseen cards", " ".join(forms_of(message.id)))
    ]
    assert len(about_unseen) > 10
    assert [m.id for m in about_unseen if "مانده" in " ".join(forms_of(m.string))] == []
