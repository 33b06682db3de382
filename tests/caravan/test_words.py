"""Everything in the tables has its words in each language, its picture and its feat."""

from dataclasses import replace
from fractions import Fraction

import pytest

from game.art.caravan.charms import CHARM_PICTURES, PROVISION_PICTURES
from game.caravan.content.charms import CHARMS
from game.caravan.content.provisions import PROVISIONS
from game.caravan.content.travellers import TRAVELLERS
from game.caravan.effects.events import Origin
from game.caravan.progress.unlocks import HIGH_STAKES_FEAT
from game.caravan.roads import ROADS, City
from game.caravan.scoring import TABLES
from game.feats.definitions import FEATS
from game.i18n.language import Language
from game.words.caravan.content import charm_sentence, name_of, sentence_of
from game.words.caravan.numbers import amount, decimal
from game.words.caravan.places import city_name, road_name

ENGLISH, PERSIAN = Language("en"), Language("fa")
EVERYTHING = [(origin, key) for origin, table in TABLES.items() for key in table]


@pytest.mark.parametrize("language", [ENGLISH, PERSIAN], ids=["en", "fa"])
def test_everything_has_a_name_of_its_own_and_a_sentence(language):
    names = [name_of(language, *thing) for thing in EVERYTHING]
    names += [city_name(language, city) for city in City]
    names += [road_name(language, road) for road in ROADS]
    assert len({*names, name_of(language, Origin.CHARM, "retired")}) == len(names) + 1
    sentences = [sentence_of(language, *thing) for thing in EVERYTHING]
    assert not any("{" in sentence for sentence in sentences)
    if language.rtl:
        assert not [
            mark for text in names + sentences for mark in text if mark.isascii() and mark.isalnum()
        ]


def test_a_sentence_takes_its_numbers_from_the_entry(monkeypatch):
    effect = replace(CHARMS["sword"].effects[0], amount=77, step=100)
    monkeypatch.setitem(CHARMS, "sword", replace(CHARMS["sword"], effects=(effect,)))
    assert "277 load" in charm_sentence(Language("en"), "sword", grown=2)


def test_every_charm_and_provision_has_a_picture():
    assert (set(CHARM_PICTURES), set(PROVISION_PICTURES)) == (set(CHARMS), set(PROVISIONS))


def test_whatever_is_locked_has_a_feat_that_opens_it():
    wanted = {it.feat for it in (*CHARMS.values(), *TRAVELLERS.values()) if it.feat}
    assert wanted | {HIGH_STAKES_FEAT} <= {feat.key for feat in FEATS}


@pytest.mark.parametrize(
    ("number", "english", "persian"),
    [
        (9_999_999, "9,999,999", "۹٬۹۹۹٬۹۹۹"),
        (12_399_999, "12.3 million", "۱۲٫۳ میلیون"),
        (999_999_999, "999 million", "۹۹۹ میلیون"),
        (1_150_000_000, "1.15 billion", "۱٫۱۵ میلیارد"),
        (40 * 10**12, "40 trillion", "۴۰ تریلیون"),
        (10**30, "1×10^30", "\u200e۱×۱۰^۳۰\u200f"),
    ],
)
def test_a_number_of_any_size_is_short(number, english, persian):
    assert amount(ENGLISH, number) == english
    assert amount(PERSIAN, number) == persian


def test_a_times_has_no_needless_places():
    times = (2, Fraction(3, 2), Fraction(27, 8), Fraction(1001, 10))
    assert [decimal(ENGLISH, it) for it in times] == ["2", "1.5", "3.37", "100"]
