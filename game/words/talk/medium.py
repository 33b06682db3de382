"""The lines of the medium opponents."""

from game.i18n.language import Language
from game.words.talk.occasion import Occasion, Script


def bahram(language: Language) -> Script:
    """Bahram, a taxi driver in a flat cap: chummy, unhurried, and forever in traffic."""
    say = language.say
    return {
        Occasion.GREETING: (
            say("I'm double-parked, so shuffle fast."),
            say("Taxi to the finish! Anyone?"),
            say("I've one speed: flat out!"),
        ),
        Occasion.GAVE_KNAVE: (
            say("Your passenger. Door to door!"),
            say("No, no, this ride's on me!"),
            say("End of the line, knave. Out you get."),
        ),
        Occasion.TOOK_KNAVE: (
            say("Not another ticket!"),
            say("He wasn't even going my way!"),
            say("And that's a flat tyre."),
        ),
        Occasion.TRUMPED: (say("I know a short cut!"), say("Beep beep! Trump coming through.")),
        Occasion.WAS_TRUMPED: (say("You could have signalled!"), say("Cut me right off, pal!")),
        Occasion.LONG_RUN: (say("Green lights all the way!"),),
        Occasion.PLAYER_RUN: (say("Ease off! Speed camera ahead."),),
        Occasion.GOOD_ROUND: (say("That's the day's fares. Tea, please!"),),
        Occasion.BAD_ROUND: (say("Did that whole round in reverse."),),
        Occasion.MATCH_POINT: (say("Have your change ready. Nearly there!"),),
        Occasion.RIVAL_MATCH_POINT: (say("Somebody pull the handbrake!"),),
        Occasion.WON: (say("Now that's what I call driving!"),),
        Occasion.LOST: (say("I'd have won, but for the traffic."),),
    }


def shirin(language: Language) -> Script:
    """Shirin, an accountant in round glasses: dry, exact and very polite."""
    say = language.say
    return {
        Occasion.GREETING: (
            say("Friends are friends, sums are sums."),
            say("You play. I'll keep the books."),
        ),
        Occasion.GAVE_KNAVE: (
            say("Deposited. Would you like a receipt?"),
            say("I'll put this on your account."),
            say("It's only tax. Nothing personal."),
        ),
        Occasion.TOOK_KNAVE: (
            say("That was not in the budget."),
            say("Noted. In red ink."),
            say("I'll file him under sundries."),
        ),
        Occasion.TRUMPED: (
            say("Two and two make four. Trump wins."),
            say("Sorry, this trick is being seized."),
        ),
        Occasion.WAS_TRUMPED: (
            say("My cheque bounced?!"),
            say("Let me wipe my glasses… No, it's real."),
        ),
        Occasion.LONG_RUN: (say("This is called compound interest."),),
        Occasion.PLAYER_RUN: (say("All that income calls for an audit."),),
        Occasion.GOOD_ROUND: (say("Correct to the last decimal."),),
        Occasion.BAD_ROUND: (say("These books do not balance."),),
        Occasion.MATCH_POINT: (say("Shall we start closing the books?"),),
        Occasion.RIVAL_MATCH_POINT: (
            say("No counting chickens till year's end."),
            say("Top earners pay the top rate."),
        ),
        Occasion.WON: (say("As forecast. The pastries are on me!"),),
        Occasion.LOST: (say("May I add that up once more?"),),
    }
