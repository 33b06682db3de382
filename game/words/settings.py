"""What each setting is called, and what it does."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.i18n.language import Language
from game.preferences import HandOrder, SettingsTab, Speed


class SettingWords(NamedTuple):
    label: str
    note: str
    choices: Mapping[Any, str] = {}


def tab_names(language: Language) -> dict[SettingsTab, str]:
    say = language.say
    return {
        SettingsTab.GENERAL: say("General"),
        SettingsTab.LOOK: say("Look"),
        SettingsTab.PLAY: say("Playing"),
    }


def setting_words(language: Language, name: str) -> SettingWords:
    say = language.say
    words = {
        "language": SettingWords(say("Language"), say("The L key switches it at any time.")),
        "speed": SettingWords(
            say("Speed"),
            say("How fast the cards move and the opponents play."),
            _speed_names(language),
        ),
        "volume": SettingWords(say("Sounds"), say("Cards, points and buttons.")),
        "music_volume": SettingWords(say("Music"), say("Santur and tombak, in the background.")),
        "talk": SettingWords(say("Table talk"), say("The opponents tease you now and then.")),
        "fullscreen": SettingWords(say("Full screen"), say("The F11 key switches it at any time.")),
        "theme": SettingWords(say("Table"), say("The colour of the cloth.")),
        "hand_order": SettingWords(
            say("Order of your cards"),
            say("Your hand is always grouped by suit."),
            _hand_order_names(language),
        ),
        "anticlockwise": SettingWords(
            say("Play anticlockwise"),
            say("The turn passes to your right, as in Hokm. Only the seats change places."),
        ),
        "four_colour": SettingWords(
            say("Four-colour deck"),
            say("Each suit has its own colour, so they are easier to tell apart."),
        ),
        "large_text": SettingWords(say("Larger text"), say("Words grow wherever there is room.")),
        "reduced_motion": SettingWords(
            say("Reduced motion"),
            say("No shaking, bursts or confetti. Cards still slide."),
        ),
        "confirm_play": SettingWords(
            say("Confirm before playing a card"),
            say("The first pick lifts a card, and the second plays it."),
        ),
        "auto_play_forced": SettingWords(
            say("Play forced cards for me"),
            say("When only one card is allowed, it plays itself."),
        ),
        "wait_after_trick": SettingWords(
            say("Wait for a click after each trick"),
            say("The three cards stay on the table until you click or press Enter."),
        ),
        "card_memory": SettingWords(
            say("Card memory"),
            say("Shows the cards not yet played, and the suits that each opponent has run out of."),
        ),
        "warn_before_blunder": SettingWords(
            say("Warn me before a blunder"),
            say("Even with no warning, the match is assisted and ends a winning streak."),
        ),
        "ask_before_help": SettingWords(
            say("Ask before any help"),
            say("A match with help does not count as won on your own."),
        ),
    }
    return words[name]


def _speed_names(language: Language) -> dict[Speed, str]:
    say = language.say
    return {
        Speed.SLOW: say("Slow"),
        Speed.NORMAL: say("Normal"),
        Speed.FAST: say("Fast"),
        Speed.INSTANT: say("Instant"),
    }


def _hand_order_names(language: Language) -> dict[HandOrder, str]:
    say = language.say
    return {
        # Translators: "first" is on the left in every language, because the hand is not mirrored.
        HandOrder.HIGH_FIRST: say("High first"),
        HandOrder.LOW_FIRST: say("Low first"),
        HandOrder.TRUMP_FIRST: say("Trump first"),
    }
