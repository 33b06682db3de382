import sys

import pytest

from game.i18n import catalog
from game.i18n.catalog import read_catalog


@pytest.fixture
def po(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    path = tmp_path / "knaves.po"
    path.write_text('msgid "Knaves"\nmsgstr "سرباز"\n', encoding="utf-8")
    return path


def test_a_catalog_is_parsed_only_once(po, monkeypatch):
    first = read_catalog(po)
    monkeypatch.delattr(catalog, "_parse")
    assert read_catalog(po) == first
    assert first.sentences == {"Knaves": ["سرباز"]}


def test_an_edit_shows_at_the_next_reading(po):
    read_catalog(po)
    po.write_text('msgid "Knaves"\nmsgstr "Buben"\n')
    assert read_catalog(po).sentences == {"Knaves": ["Buben"]}


@pytest.mark.parametrize("damage", [b"", b'{"0', b"[]", b"null", b"\xff\xfe\0"])
def test_a_damaged_cache_is_made_again(po, damage):
    first = read_catalog(po)
    (cache,) = po.parent.glob("__pycache__/*")
    whole = cache.read_bytes()
    cache.write_bytes(damage)
    assert read_catalog(po) == first
    assert cache.read_bytes() == whole


def test_a_folder_that_takes_no_cache_is_still_read(po):
    (po.parent / "__pycache__").touch()
    assert read_catalog(po).sentences == {"Knaves": ["سرباز"]}


def test_no_cache_is_written_where_python_may_write_none(po, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    read_catalog(po)
    assert list(po.parent.iterdir()) == [po]
