"""The player's hand as a control: one stop for the Tab key, with a card for each item."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.art.cards.deck import CARD_RATIO
from game.i18n.language import Language
from game.rules import Card, Suit
from game.table.input.picker import Picker
from game.ui.controls.widgets import Control, Item, Role
from game.ui.drawing.layout import Box, Stage
from game.ui.input.events import Command, Event, Key
from game.words.cards import card_in_words

HAND_KEY = "hand"


@dataclass(frozen=True)
class Hand(Control):
    role = Role.LIST

    picker: Picker
    language: Language
    stage: Stage
    trump: Suit
    offer: Callable[[Card], None]

    def items(self) -> list[Item]:
        """From left to right. Only a card that may be played now is enabled."""
        barred = self.language.say("Cannot be played now")
        return [
            Item(
                f"card:{card}",
                self.stage.mirror(Box.around(pose[:2], pose.height * CARD_RATIO, pose.height)),
                self._label(card),
                partial(self.offer, card),
                current=card == self.picker.focused,
                visit=partial(self.picker.focus, card),
                enabled=card in self.picker.legal,
                note=self.picker.notes.get(card, "") if card in self.picker.legal else barred,
            )
            for card, pose in self.picker.hand.items()
        ]

    def take(self, event: Event, stage: Stage) -> bool:
        match event:
            case Key(Command.LEFT | Command.RIGHT as way):
                self.picker.step(1 if way is Command.RIGHT else -1)
            case Key(Command.PRESS):
                self.picker.press()
            case _:
                return False
        return True

    def _label(self, card: Card) -> str:
        name = card_in_words(self.language, card)
        return self.language.say("{card}, trump", card=name) if card.suit == self.trump else name
