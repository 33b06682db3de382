"""Three ways to shop. Each gives the next move in a bazaar, or at a prize."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from game.caravan.bazaar import Goods, Ware
from game.caravan.content.charms import CHARMS, Build
from game.caravan.effects.events import What
from game.caravan.kit import Held, Kit
from game.caravan.luck import draw
from game.caravan.moves import Act, Buy, Move, Sell
from game.caravan.roads import STOPS
from game.caravan.run import Phase, Refusal, Run
from tools.caravan.appraisal import appraiser_for

Shopper = Callable[[Run], Move]

# Worth is the logarithm of the takings: 0.1 is about a tenth more.
COIN = 0.02
GLASS = {1: 0.6, 2: 0.25}  # by the glasses left
GILDED_CARD = 0.05
OUTLOOK = 3  # stops: a charm that grows is judged as it will be by then
ENOUGH_TO_BUY = 5  # coins that must be left after new wares


def buy_nothing(_run: Run) -> Move:
    return Act.GO_ON


def buy_at_random(run: Run) -> Move:
    """Anything that it can have, until there is nothing. It never sells."""
    buys = [
        Buy(place, ware.cards[0] if ware.cards else None)
        for place, ware in enumerate(run.wares)
        if not run.refusal(ware)
    ]
    roll = draw(run.number, run.stop_index, run.coins, "at random")
    return buys[roll % len(buys)] if buys else Act.GO_ON


@dataclass(frozen=True, slots=True)
class BuyWell:
    """Scores each ware on stored lines. It leaves provisions, which a bot cannot time."""

    player: str
    build: Build | None = None  # the only one whose charms it takes

    def __call__(self, run: Run) -> Move:
        gain, move = max(self._options(run), key=lambda it: it[0], default=(0, Act.GO_ON))
        if gain > 0:
            return move
        can_look_again = (
            run.phase is Phase.BAZAAR and run.coins >= run.new_wares_price + ENOUGH_TO_BUY
        )
        return Act.NEW_WARES if can_look_again else Act.GO_ON

    def _options(self, run: Run) -> Iterator[tuple[float, Move]]:
        now, kit = self._worth(run, run.kit), run.kit
        coin = COIN if run.stop_index < STOPS - 1 else COIN / 10
        for place, ware in enumerate(run.wares):
            refusal, price = run.refusal(ware), run.price_of(ware)
            if ware.goods is Goods.CHARM and refusal is not Refusal.SOLD and self._wants(ware):
                for old in kit.charms if refusal is Refusal.NO_ROOM else (None,):
                    cost = price - (old.resale if old else 0)
                    if cost <= run.coins:
                        kept = (held for held in kit.charms if held != old)
                        charms = (*kept, Held(ware.key, ware.price))
                        gain = self._worth(run, replace(kit, charms=charms, coins=run.coins - cost))
                        yield gain - now - coin * cost, Sell(old.key) if old else Buy(place)
            elif ware.goods is Goods.GILDING and not refusal:
                for card in ware.cards:
                    gilded = (*kit.gilded, (card, ware.key))
                    gain = self._worth(run, replace(kit, gilded=gilded, coins=run.coins - price))
                    yield gain - now - coin * price, Buy(place, card)
            elif ware.goods is Goods.GLASS and not refusal:
                yield GLASS[run.glasses] - coin * price, Buy(place)

    def _wants(self, ware: Ware) -> bool:
        return self.build in (None, CHARMS[ware.key].build)

    def _worth(self, run: Run, kit: Kit) -> float:
        appraiser = appraiser_for(self.player, run.stop.level)
        left = max(STOPS - 1 - run.stop_index, 0)
        charms = tuple(appraiser.aged(held, min(left / 2, OUTLOOK)) for held in kit.charms)
        takings, coins = appraiser.worth(replace(kit, charms=charms))
        others = [effect.what for key in kit.charm_keys for effect in CHARMS[key].effects]
        return (
            takings
            + COIN * coins * left
            + GILDED_CARD * others.count(What.GILDED) * left
            + GLASS[2] * others.count(What.GLASSES)
        )


def shopper_for(way: str, player: str) -> Shopper:
    shoppers: dict[str, Shopper] = {
        "none": buy_nothing,
        "random": buy_at_random,
        "good": BuyWell(player),
    }
    return shoppers[way]
