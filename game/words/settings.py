"""What each setting is called, and what it does."""

from typing import NamedTuple

from game.i18n.language import Language
from game.preferences import HandOrder, Speed


class SettingWords(NamedTuple):
    label: str
    note: str


def setting_words(language: Language, name: str) -> SettingWords:
    say = language.say
    words = {
        "language": (say("Language"), say("The L key switches it at any time.")),
        "speed": (say("Speed"), say("How fast the cards move and the opponents play.")),
        "volume": (say("Sounds"), say("Cards, points and buttons.")),
        "music_volume": (say("Music"), say("Santur and tombak, in the background.")),
        "talk": (say("Table talk"), say("The opponents tease you now and then.")),
        "fullscreen": (say("Full screen"), say("The F11 key switches it at any time.")),
        "theme": (say("Table"), say("The colour of the cloth.")),
        "hand_order": (say("Order of your cards"), say("Your hand is always grouped by suit.")),
        "anticlockwise": (
            say("Play anticlockwise"),
            say("The turn passes to your right, as in Hokm. Only the seats change places."),
        ),
        "four_colour": (
            say("Four-colour deck"),
            say("Each suit has its own colour, so they are easier to tell apart."),
        ),
        "large_text": (say("Larger text"), say("Words grow wherever there is room.")),
        "reduced_motion": (
            say("Reduced motion"),
            say("No shaking, bursts or confetti. Cards still slide."),
        ),
        "confirm_play": (
            say("Confirm before playing a card"),
            say("The first pick lifts a card, and the second plays it."),
        ),
        "auto_play_forced": (
            say("Play forced cards for me"),
            say("When only one card is allowed, it plays itself."),
        ),
        "wait_after_trick": (
            say("Wait for a click after each trick"),
            say("The three cards stay on the table until you click or press Enter."),
        ),
        "card_memory": (
            say("Card memory"),
            say("Shows the cards not yet played, and the suits that each opponent has run out of."),
        ),
        "warn_before_blunder": (
            say("Warn me before a blunder"),
            say("A match played with this on is assisted, even if no warning comes."),
        ),
        "ask_before_help": (
            say("Ask before a hint or an undo"),
            say("A match with help does not count as won on your own."),
        ),
    }
    return SettingWords(*words[name])


def speed_names(language: Language) -> dict[Speed, str]:
    say = language.say
    return {
        Speed.SLOW: say("Slow"),
        Speed.NORMAL: say("Normal"),
        Speed.FAST: say("Fast"),
        Speed.INSTANT: say("Instant"),
    }


def hand_order_names(language: Language) -> dict[HandOrder, str]:
    say = language.say
    return {
        # Translators: "first" is on the left in every language, because the hand is not mirrored.
        HandOrder.HIGH_FIRST: say("High first"),
        HandOrder.LOW_FIRST: say("Low first"),
        HandOrder.TRUMP_FIRST: say("Trump first"),
    }
