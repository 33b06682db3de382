"""What the merchant says, and what a charm is worth."""

from game.caravan.analysis.worth import Worth
from game.caravan.bazaar import Goods, Ware
from game.caravan.content.charms import CHARMS, Rarity
from game.caravan.kit import Held, Kit
from game.caravan.roads import LEG
from game.caravan.run import Phase, Refusal, Run
from game.caravan.scoring import copied_by
from game.i18n.language import Language
from game.words.aloud import listed
from game.words.caravan.content import build_name, charm_name, charm_sentence, rarity_name
from game.words.caravan.numbers import amount
from game.words.caravan.takings import signed_amount


def greeting(language: Language, run: Run, is_newcomer: bool) -> str:
    say = language.say
    if run.phase is Phase.PRIZE:
        if run.current.stop.boss:
            return say("You have beaten me. Choose one of my treasures, and be off.")
        return say("You dared, and you won. This is all yours, and free.")
    if is_newcomer:
        return say(
            "Welcome! Take tricks until your takings reach the city's toll. A charm of mine makes "
            "them grow much faster."
        )
    if run.stop.boss:
        return say("A boss holds the next city. Read his rule, and shop with it in mind.")
    if run.stop_index == 1:
        return say("Each charm of mine says what it would have added at your last stop.")
    if run.stop_index == LEG and any(held.added > 0 for held in run.kit.charms):
        return say("Under each of your charms is what it has brought in. Point at one to read it.")
    sayings = (
        say("Look well: some charms are worth far more together than apart."),
        say("Spend freely: it takes nothing off your score."),
        say("The tolls rise fast. Your takings must rise faster."),
        say("Load times points: raise whichever you are short of."),
        say("A charm that has stopped earning? I buy them back."),
    )
    return sayings[run.stop_index % len(sayings)]


def thanks(language: Language, ware: Ware) -> str:
    charm = CHARMS.get(ware.key) if ware.goods is Goods.CHARM else None
    if charm and charm.rarity in (Rarity.RARE, Rarity.LEGENDARY):
        return language.say("You have a good eye! That was the pride of my stall.")
    return {
        Goods.CHARM: language.say("A fine choice. May it bring you luck!"),
        Goods.PROVISION: language.say("You can use it once, at the table. Pick your moment."),
        Goods.GILDING: language.say("Now hunt that card, whoever holds it!"),
        Goods.GLASS: language.say("Freshly brewed. Do not spill this one!"),
    }[ware.goods]


def refusal_words(language: Language, refusal: Refusal) -> str:
    return {
        Refusal.SOLD: language.say("That was my only one."),
        Refusal.NO_ROOM: language.say("Your glasses are full."),
        Refusal.TOO_DEAR: language.say("No credit, friend. Win some tricks and come again."),
    }[refusal]


def kind_of_charm(language: Language, key: str) -> str:
    if key not in CHARMS:
        return ""
    rarity, build = CHARMS[key].rarity, CHARMS[key].build
    return language.say(
        "{rarity} · {family}",
        rarity=rarity_name(language, rarity),
        family=build_name(language, build),
    )


def kind_of_ware(language: Language, ware: Ware) -> str:
    return {
        Goods.CHARM: kind_of_charm(language, ware.key),
        Goods.PROVISION: language.say("Provision: used once"),
        Goods.GILDING: language.say("Gilding for one card"),
        Goods.GLASS: language.say("One more life"),
    }[ware.goods]


def gain_words(language: Language, takings: int, coins: int) -> str:
    """Either may be a loss."""
    parts = []
    if takings:
        figure = amount(language, abs(takings))
        parts.append(
            language.say("+{takings} takings", takings=figure)
            if takings > 0
            else language.say("−{takings} takings", takings=figure)
        )
    if coins:
        parts.append(
            language.count("+{n} coin", "+{n} coins", coins)
            if coins > 0
            else language.count("−{n} coin", "−{n} coins", -coins)
        )
    return listed(language, parts) if parts else language.say("No difference")


def worth_words(language: Language, worth: Worth) -> str:
    gain = gain_words(language, worth.takings, worth.coins)
    return language.say("At the last stop it would have added: {gain}", gain=gain)


def worth_in_brief(language: Language, worth: Worth) -> str:
    """The takings alone, if it changes both them and the coins."""
    if worth.takings:
        gain = signed_amount(language, worth.takings)
    elif worth.coins:
        gain = gain_words(language, 0, worth.coins)
    else:
        gain = language.say("no gain")
    return language.say("Last stop: {gain}", gain=gain)


def held_words(language: Language, kit: Kit, held: Held, will_sleep: bool) -> str:
    """All that there is to know of a charm in hand."""
    lines = [kind_of_charm(language, held.key), charm_sentence(language, held.key, held.grown)]
    if held.key in CHARMS and CHARMS[held.key].copies and (model := copied_by(kit)):
        lines.append(language.say("Now copying: {charm}", charm=charm_name(language, model.key)))
    if will_sleep:
        lines.append(language.say("It will sleep at the next boss's table."))
    return "\n".join(filter(None, (*lines, added_words(language, held))))


def added_words(language: Language, held: Held) -> str:
    if not held.added and not held.earned:
        return language.say("It has added nothing yet.")
    return language.say("In this run: {gain}", gain=gain_words(language, held.added, held.earned))
