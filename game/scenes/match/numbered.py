"""Typing a match's number."""

from game.scenes.common import routes as to
from game.scenes.common.number_sheet import NumberSheet


class NumberedMatch(NumberSheet):
    def title(self) -> str:
        return self.language.say("Match by number")

    def labels(self) -> tuple[str, str]:
        return self.language.say("Match number"), self.language.say("Deal")

    def begin(self, number: int) -> None:
        self.go(to.NUMBERED_MATCH, number)
