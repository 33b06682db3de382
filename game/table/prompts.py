"""What the table has to say about its own state, in any mode."""

from game.i18n.language import Language
from game.rules.seats import PLAYER
from game.table.panels.line import Line, Voice
from game.table.table import Table
from game.ui.input.events import Command
from game.ui.scene import Device, Screen
from game.words.cards import SIGNS, card_name, suit_name


def pressing_line(language: Language, table: Table, screen: Screen) -> Line | None:
    """What goes before anything that a scene would say."""
    board = table.board
    if trick := table.recalled:
        if trick.taker == PLAYER:
            return Line(language.say("You took the last trick"), Voice.NOTICE)
        name = table.cast.name(language, trick.taker)
        return Line(language.say("{name} took the last trick", name=name), Voice.NOTICE)
    if board.dealing and board.shows_trump:
        trump = board.round.trump
        words = language.say(
            "Trump is {suit} {sign}", suit=suit_name(language, trump), sign=SIGNS[trump]
        )
        return Line(words, Voice.HERALD)
    if table.director.awaits_click:
        if screen.device is Device.PAD:
            button = screen.pad_caps[Command.PRESS]
            return Line(language.say("Press {button} to go on", button=button))
        return Line(language.say("Click or press Enter to go on"))
    if table.picker.chosen and table.awaits_card and not table.refused:
        card = card_name(language, table.picker.chosen)
        return Line(language.say("Pick the {card} once more to play it", card=card))
    return None


def turn_line(language: Language, table: Table) -> Line | None:
    """Which cards the player may play."""
    if not table.awaits_card:
        return None
    led = table.board.lying.led
    if led is None:
        return Line(language.say("Your turn: lead any card"))
    suit = {"suit": suit_name(language, led), "sign": SIGNS[led]}
    if table.refused and table.refused not in table.board.round.legal_plays:
        words = language.say("You still hold {suit} {sign}, so you must follow suit", **suit)
        return Line(words, Voice.NOTICE)
    if any(card.suit == led for card in table.board.hand):
        return Line(language.say("Your turn: follow {suit} {sign}", **suit))
    return Line(language.say("Your turn: you have no {suit} {sign}, so play any card", **suit))
