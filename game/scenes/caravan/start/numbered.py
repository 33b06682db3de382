"""Typing a caravan's number."""

from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.number_sheet import NumberSheet
from game.words.caravan.places import road_name


class NumberedCaravan(NumberSheet):
    def __init__(self, context: Context, road: int, traveller: str) -> None:
        super().__init__(context)
        self._road, self._traveller = road, traveller

    def title(self) -> str:
        return road_name(self.language, self._road)

    def prompt(self) -> str:
        return self.language.say("On the same road, the same number deals the same cards.")

    def labels(self) -> tuple[str, str]:
        return self.language.say("Caravan number"), self.language.say("Set out")

    def begin(self, number: int) -> None:
        self.go(to.NUMBERED_CARAVAN, self._road, self._traveller, number)
