"""What the bazaar has on its counter, and why a ware cannot be bought."""

from dataclasses import dataclass

from pygame import Surface

from game.art.caravan.charms import charm_picture, tea_for_sale
from game.caravan.bazaar import GLASS_PRICE, MOST_CHARMS
from game.caravan.charms import CHARMS, Kind
from game.caravan.moves import Act, Buy, Move
from game.caravan.run import Run
from game.i18n.language import Language
from game.words.caravan import charm_name, charm_sentence


@dataclass(frozen=True, slots=True)
class Ware:
    charm: str | None  # None is a glass of tea
    is_sold: bool = False

    @property
    def key(self) -> str:
        return self.charm or "glass"

    @property
    def price(self) -> int:
        return CHARMS[self.charm].price if self.charm else GLASS_PRICE

    @property
    def move(self) -> Move:
        return Buy(self.charm) if self.charm else Act.BUY_GLASS

    def picture(self, size: int) -> Surface:
        return charm_picture(self.charm, size) if self.charm else tea_for_sale(size)

    def name(self, language: Language) -> str:
        return charm_name(language, self.charm) if self.charm else language.say("Fresh tea")

    def kind(self, language: Language) -> str:
        if self.charm is None:
            return language.say("One more life")
        return {
            Kind.OPENING: language.say("Before the first card"),
            Kind.SIGHT: language.say("Shows you more"),
            Kind.GOAL: language.say("Helps you to the goal"),
            Kind.SCORE: language.say("Earns more coins"),
        }[CHARMS[self.charm].kind]

    def sentence(self, language: Language) -> str:
        if self.charm:
            return charm_sentence(language, self.charm)
        return language.say("It fills one of your empty glasses.")

    def obstacle(self, language: Language, run: Run) -> str:
        """Empty if it can be bought."""
        if self.is_sold:
            return language.say("Sold")
        if self.charm and len(run.charms) >= MOST_CHARMS:
            return language.say("Sell a charm to make room")
        if run.coins < self.price:
            return language.count("{n} coin short", "{n} coins short", self.price - run.coins)
        return ""


def wares_of(run: Run) -> list[Ware]:
    bazaar = run.bazaar
    assert bazaar
    charms = [Ware(key, key in bazaar.sold) for key in bazaar.charms]
    return [*charms, Ware(None, bazaar.is_glass_sold)] if bazaar.has_glass else charms
