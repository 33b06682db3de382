"""What the end of a try, or any other moment outside the tricks, does to the kit."""

from collections.abc import Iterable
from dataclasses import replace

from game.caravan.attempt import Attempt
from game.caravan.bazaar import ONLY_RARE, Supplier
from game.caravan.content.basics import BOSS_COINS, SPARE_TRICKS_A_COIN, SURPLUS_MARKS, TOWN_COINS
from game.caravan.content.charms import CHARMS
from game.caravan.effects.effect import Timing
from game.caravan.effects.events import How, Origin, ScoreEvent, Source, What, total
from game.caravan.kit import Held, Kit
from game.caravan.luck import shuffled


def reward_for(attempt: Attempt) -> tuple[ScoreEvent, ...]:
    in_play, spare = attempt.in_play, attempt.spare_tricks
    if not attempt.is_paid:
        return in_play.answer(Timing.MISSED)
    if attempt.stop.boss:
        surplus = sum(attempt.takings >= mark * attempt.toll for mark in SURPLUS_MARKS)
        coins = {"boss": BOSS_COINS, "surplus": surplus}
    else:
        coins = {"town": TOWN_COINS, "spare": spare // SPARE_TRICKS_A_COIN}
    return (
        *(
            ScoreEvent(Source(Origin.BASIC, key), What.COINS, How.ADD, n)
            for key, n in coins.items()
            if n
        ),
        *in_play.answer(Timing.SPARE_TRICK, spare),
        *in_play.answer(Timing.PAID),
    )


def credited(kit: Kit, attempt: Attempt) -> Kit:
    """With a paid try's coins in the purse, and each charm's share on its account."""
    charms = tuple(
        replace(
            held,
            added=held.added + attempt.added_by_charm(held.key),
            earned=held.earned + total(_own(held, attempt.coin_events), What.COINS),
        )
        for held in kit.charms
    )
    return replace(kit, charms=charms, coins=kit.coins + attempt.coins)


def grown(kit: Kit, events: tuple[ScoreEvent, ...]) -> Kit:
    """Without the charms that are now used up."""
    charms = (
        replace(held, grown=held.grown + total(_own(held, events), What.GROWTH))
        for held in kit.charms
    )
    return replace(kit, charms=tuple(held for held in charms if not _is_used_up(held)))


def gifted(supplier: Supplier, events: tuple[ScoreEvent, ...]) -> Kit:
    """The supplier's kit, with the gilding and the charms that the events give."""
    kit = supplier.kit
    gildings = supplier.gildings(count) if (count := total(events, What.GILDED)) else ()
    charms = supplier.charms(total(events, What.RARE_CHARMS), ONLY_RARE)
    return replace(
        kit,
        gilded=(
            *kit.gilded,
            *((shuffled(it.cards, supplier.occasion)[0], it.key) for it in gildings),
        ),
        charms=(*kit.charms, *(Held(ware.key, ware.price) for ware in charms)),
    )


def _own(held: Held, events: Iterable[ScoreEvent]) -> list[ScoreEvent]:
    source = Source(Origin.CHARM, held.key)
    return [event for event in events if event.source == source]


def _is_used_up(held: Held) -> bool:
    lasts = CHARMS[held.key].lasts
    return lasts is not None and held.grown >= lasts
