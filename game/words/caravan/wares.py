"""The names and sentences of the provisions and gildings."""

from game.words.caravan.fields import Say, Wording


def provisions(say: Say) -> dict[str, Wording]:
    return {
        "decree": (
            say("Decree"),
            say("Before your first card, name trump."),
        ),
        "scales": (
            say("Scales"),
            say("Before your first card, trade any card for your opponents' best trump."),
        ),
        "ring": (
            say("Turquoise ring"),
            say("Before your first card, swap a card with the turned-up one: yours sets trump."),
        ),
        "bell": (say("Camel bell"), say("You lead the first trick.")),
        "dice": (say("Dice"), say("Before your first card, ask for a new deal.")),
        "whistle": (
            say("Clay whistle"),
            say("Before your first card, trade any card for your opponents' costliest knave."),
        ),
        "mirror": (
            say("Mirror"),
            say("See the knaves in your opponents' hands for the rest of the round."),
        ),
        "spyglass": (say("Spyglass"), say("See both opponents' hands for {tricks} tricks.")),
        "dates": (
            say("Dates"),
            say("The next trick you take adds {rate} times its load as a bonus."),
        ),
        "sherbet": (say("Sherbet"), say("The next knave you take costs nothing.")),
        "sugarloaf": (say("Sugarloaf"), say("×{times} if you take this very trick.")),
    }


def gildings(say: Say) -> dict[str, Wording]:
    return {
        "gold": (
            say("Gold"),
            say("+{load} whenever this card is in a trick you take, whoever played it."),
        ),
        "ruby": (
            say("Ruby"),
            say("+{points} whenever this card is in a trick you take, whoever played it."),
        ),
        "silver": (
            say("Silver"),
            say("+{coins} whenever this card is in a trick you take, whoever played it."),
        ),
    }
