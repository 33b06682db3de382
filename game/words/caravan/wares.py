"""The names and sentences of the provisions and gildings."""

from game.words.caravan.fields import Say, Wording


def provisions(say: Say) -> dict[str, Wording]:
    return {
        "decree": (
            say("Decree"),
            say(
                "Before your first card, name trump. That suit's 2 changes places with the "
                "turned-up card."
            ),
        ),
        "scales": (
            say("Scales"),
            say(
                "Before your first card, trade any card for the best trump that your opponents "
                "hold."
            ),
        ),
        "ring": (
            say("Turquoise ring"),
            say("Before your first card, swap a card with the turned-up one: yours sets trump."),
        ),
        "bell": (say("Camel bell"), say("Take the lead for the first trick.")),
        "dice": (say("Dice"), say("Before your first card, ask for a new deal.")),
        "whistle": (
            say("Clay whistle"),
            say(
                "Before your first card, trade any card for the costliest knave that your "
                "opponents hold."
            ),
        ),
        "mirror": (
            say("Mirror"),
            say("See the knaves in your opponents' hands for the rest of the round."),
        ),
        "spyglass": (say("Spyglass"), say("See both opponents' hands for {tricks} tricks.")),
        "dates": (
            say("Dates"),
            say("The next trick that you take carries its load {rate} more times."),
        ),
        "sherbet": (say("Sherbet"), say("The next knave that you take costs nothing.")),
        "sugarloaf": (say("Sugarloaf"), say("×{times} if you take this very trick.")),
    }


def gildings(say: Say) -> dict[str, Wording]:
    return {
        "gold": (
            say("Gold"),
            say("This card carries {load} more in a trick that you take, whoever held it."),
        ),
        "ruby": (
            say("Ruby"),
            say("This card gives {points} in a trick that you take, whoever held it."),
        ),
        "silver": (
            say("Silver"),
            say("This card pays {coins} in a trick that you take, whoever held it."),
        ),
    }
