"""The name and the sentence of anything that can be an event's source, or lie in the bazaar."""

from functools import lru_cache, partial

from game.caravan.bazaar import Goods, Ware
from game.caravan.content.basics import BOSS_COINS, SPARE_TRICKS_A_COIN, SURPLUS_MARKS, TOWN_COINS
from game.caravan.content.charms import Build, Charm, Rarity
from game.caravan.effects.events import Origin, Source
from game.caravan.scoring import definition_of
from game.i18n.language import Language
from game.words.caravan import charms, terms, wares
from game.words.caravan.fields import FIELDS, Wording, fields_of


def name_of(language: Language, origin: Origin, key: str) -> str:
    return _wording(language, origin, key)[0]


@lru_cache(maxsize=256)  # the table asks in every frame
def sentence_of(language: Language, origin: Origin, key: str, grown: int = 0) -> str:
    """`grown` is a held charm's, whose sentence then has its present numbers."""
    entry = definition_of(Source(origin, key))
    fields = fields_of(language, entry, grown)
    if isinstance(entry, Charm):
        fields["family"] = build_name(language, entry.build)
    return _wording(language, origin, key)[1].format_map(fields)


def source_name(language: Language, source: Source) -> str:
    return name_of(language, source.origin, source.key)


def charm_name(language: Language, key: str) -> str:
    return name_of(language, Origin.CHARM, key)


def charm_sentence(language: Language, key: str, grown: int = 0) -> str:
    return sentence_of(language, Origin.CHARM, key, grown)


def ware_name(language: Language, ware: Ware) -> str:
    if ware.goods is Goods.GLASS:
        return language.say("A glass of tea")
    return name_of(language, Origin(ware.goods), ware.key)


def ware_sentence(language: Language, ware: Ware) -> str:
    if ware.goods is Goods.GLASS:
        return language.say("It refills a glass that you have spilt.")
    return sentence_of(language, Origin(ware.goods), ware.key)


def rarity_name(language: Language, rarity: Rarity) -> str:
    return {
        Rarity.COMMON: language.say("Common"),
        Rarity.UNCOMMON: language.say("Uncommon"),
        Rarity.RARE: language.say("Rare"),
        Rarity.LEGENDARY: language.say("Legendary"),
    }[rarity]


def build_name(language: Language, build: Build) -> str:
    return {
        Build.GIFTS: language.say("Giving knaves"),
        Build.CATCH: language.say("Taking knaves"),
        Build.TRUMPS: language.say("Trumping"),
        Build.SMALL: language.say("Small cards"),
        Build.COURTS: language.say("Courts and aces"),
        Build.CHAIN: language.say("Tricks in a row"),
        Build.LOSING: language.say("Losing tricks"),
        Build.SUITS: language.say("Suits"),
        Build.GILDING: language.say("Gilding"),
        Build.PURSE: language.say("Trade"),
    }[build]


def _wording(language: Language, origin: Origin, key: str) -> Wording:
    """A past run may name something that has been retired."""
    return _tables(language)[origin].get(key) or (
        language.say("No longer made"),
        language.say("It belonged to an earlier Knaves, and does nothing now."),
    )


@lru_cache(maxsize=2)
def _tables(language: Language) -> dict[Origin, dict[str, Wording]]:
    unfilled = partial(language.say, **{name: f"{{{name}}}" for name in FIELDS})
    return {
        Origin.BASIC: terms.basics(unfilled) | _rewards(language),
        Origin.CHARM: charms.charms(unfilled),
        Origin.GILDING: wares.gildings(unfilled),
        Origin.PROVISION: wares.provisions(unfilled),
        Origin.BOSS: terms.bosses(unfilled),
        Origin.TRAVELLER: terms.travellers(unfilled),
        Origin.RANK: terms.ranks(unfilled),
        Origin.TWIST: terms.twists(unfilled),
    }


def _rewards(language: Language) -> dict[str, Wording]:
    town, boss = (language.count("{n} coin", "{n} coins", n) for n in (TOWN_COINS, BOSS_COINS))
    low, middle, high = SURPLUS_MARKS
    return {
        "town": (language.say("Toll paid"), language.say("A town pays {coins}.", coins=town)),
        "boss": (
            language.say("Boss beaten"),
            language.say("Beating a boss pays {coins}.", coins=boss),
        ),
        "surplus": (
            language.say("Well over the toll"),
            language.say(
                "One more comes at {low}, {middle} and {high} times his toll.",
                low=low,
                middle=middle,
                high=high,
            ),
        ),
        "spare": (
            language.say("Tricks to spare"),
            language.say("Every {tricks} tricks to spare pay a coin.", tricks=SPARE_TRICKS_A_COIN),
        ),
    }
