"""What the things on the Caravan's table say of themselves."""

from collections.abc import Mapping, Sequence

from game.caravan.attempt import Attempt
from game.caravan.content.charms import CHARMS
from game.caravan.content.provisions import PROVISIONS, Asks
from game.caravan.effects.events import Origin
from game.caravan.kit import Held, Kit
from game.caravan.scoring import copied_by
from game.i18n.language import Language
from game.rules import Card
from game.rules.scoring import tricks_taken
from game.rules.trick import Trick
from game.words.aloud import listed, named
from game.words.caravan.content import charm_name, charm_sentence, name_of, sentence_of
from game.words.caravan.takings import signed_amount
from game.words.cards import card_name
from game.words.commentary import tricks_words


def charm_note(language: Language, shown: Attempt, held: Held, is_asleep: bool) -> str:
    lines = [charm_sentence(language, held.key, held.grown)]
    if held.key in CHARMS and CHARMS[held.key].copies and (model := copied_by(shown.kit)):
        lines.append(language.say("Now copying: {charm}", charm=charm_name(language, model.key)))
    if is_asleep:
        lines.append(language.say("It sleeps at this stop."))
    elif added := shown.added_by_charm(held.key):
        lines.append(language.say("At this stop: {added}", added=signed_amount(language, added)))
    return "\n".join(lines)


def provision_note(language: Language, key: str, is_spent: bool, is_usable: bool) -> str:
    state = language.say("Press to use it.") if is_usable else language.say("Not usable just now.")
    if is_spent:
        state = language.say("You have used it.")
    return f"{sentence_of(language, Origin.PROVISION, key)}\n{state}"


def asking_words(language: Language, key: str) -> str:
    name = name_of(language, Origin.PROVISION, key)
    if PROVISIONS[key].asks is Asks.SUIT:
        return language.say("{name}: pick a suit", name=name)
    return language.say("{name}: pick a card to give", name=name)


def trump_note(language: Language) -> str:
    return language.say("Any trump beats every card of the other suits.")


def knaves_note(language: Language) -> str:
    return language.say("A knave (jack) costs points to whoever takes him.")


def opponent_note(language: Language, tricks: Sequence[Trick], seat: int) -> str:
    taken = tricks_words(language, tricks_taken(tricks, seat))
    return language.say("Has taken {tricks}. Their points do not affect your toll.", tricks=taken)


def tricks_note(language: Language, to_come: int) -> str:
    return language.say("The tricks that you have taken. Still to be played: {n}.", n=to_come)


def gilded_note(language: Language, still_out: Mapping[Card, str]) -> str:
    lines = []
    for key in sorted(set(still_out.values())):
        cards = listed(
            language, (card_name(language, it) for it in still_out if still_out[it] == key)
        )
        lines.append(named(language, name_of(language, Origin.GILDING, key), cards))
        lines.append(sentence_of(language, Origin.GILDING, key))
    return "\n".join(lines) or language.say("None is left to take in this round.")


def glasses_left(language: Language, glasses: int) -> str:
    return language.count("{n} glass of tea left", "{n} glasses of tea left", glasses)


def glasses_note(language: Language) -> str:
    return language.say("A missed toll spills a glass. The run ends when no tea is left.")


def terms_note(language: Language, kit: Kit) -> str:
    """The traveller's own way, and the day's twist and the ranks that he travels under."""
    terms = [(Origin.TWIST, kit.twist)] if kit.twist else []
    terms += [(Origin.RANK, key) for key in kit.ranks]
    terms.insert(0, (Origin.TRAVELLER, kit.traveller))
    return "\n".join(sentence_of(language, *term) for term in terms)
