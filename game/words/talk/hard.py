"""The lines of the hard opponents."""

from game.i18n.language import Language
from game.words.talk.occasion import Occasion, Script


def kaveh(language: Language) -> Script:
    """Kaveh, a wrestler with a wooden club: loud, big-hearted and chivalrous."""
    say = language.say
    return {
        Occasion.GREETING: (
            say("By your leave! Who rules the ring?"),
            say("Sleeves up, champ!"),
            say("A throw for a throw. That's my rule!"),
        ),
        Occasion.GAVE_KNAVE: (
            say("Lift that. It builds muscle!"),
            say("He's heavy. Mind your back!"),
            say("Eat up! It'll make you strong."),
        ),
        Occasion.TOOK_KNAVE: (
            say("That's all? I lift more at breakfast!"),
            say("Right. Somebody will pay for this one!"),
            say("Oof! Got me by the leg!"),
        ),
        Occasion.TRUMPED: (
            say("I call that one the barrel roll!"),
            say("Nothing hits like a trump!"),
        ),
        Occasion.WAS_TRUMPED: (
            say("Fine throw! I felt that one."),
            say("There's always a stronger arm."),
        ),
        Occasion.LONG_RUN: (say("Beat the drum! I'm just warming up!"),),
        Occasion.PLAYER_RUN: (say("Breathe, champ! Pace yourself!"),),
        Occasion.GOOD_ROUND: (say("Ring the bell! That bout was mine!"),),
        Occasion.BAD_ROUND: (say("Falling is part of wrestling."),),
        Occasion.MATCH_POINT: (say("One more hold, and it's a pin!"),),
        Occasion.RIVAL_MATCH_POINT: (say("My shoulders aren't down yet!"),),
        Occasion.WON: (say("The belt is mine, and supper's on me!"),),
        Occasion.LOST: (say("Beaten fair and square. Shake on it!"),),
    }


def tahmineh(language: Language) -> Script:
    """Tahmineh, a rider and huntress: proud, cool and sparing with words."""
    say = language.say
    return {
        Occasion.GREETING: (
            say("Here's the field. Show me."),
            say("My horse is waiting. This won't take long."),
            say("One saves the best arrow for last."),
        ),
        Occasion.GAVE_KNAVE: (
            say("Dead centre."),
            say("A loosed arrow never comes back."),
            say("You walked right into the snare."),
        ),
        Occasion.TOOK_KNAVE: (
            say("A scratch. No more."),
            say("I shall remember that."),
            say("Even hunters step in traps."),
        ),
        Occasion.TRUMPED: (say("A falcon gives no warning."), say("My lasso was longer.")),
        Occasion.WAS_TRUMPED: (say("Poaching my quarry? Bold."), say("My arrow struck stone.")),
        Occasion.LONG_RUN: (say("You can't even catch my dust."),),
        Occasion.PLAYER_RUN: (say("Gallop on. Fast horses tire first."),),
        Occasion.GOOD_ROUND: (say("A good day's hunting."),),
        Occasion.BAD_ROUND: (say("Some days you carry the saddle."),),
        Occasion.MATCH_POINT: (say("The bow is drawn. Hold still."),),
        Occasion.RIVAL_MATCH_POINT: (say("Whoever rides ahead is in range."),),
        Occasion.WON: (say("The hunt is over. You ran well."),),
        Occasion.LOST: (say("Not today. But I have your trail."),),
    }
