"""The lines of the easy opponents."""

from game.i18n.language import Language
from game.words.talk.occasion import Occasion, Script


def nima(language: Language) -> Script:
    """Nima, a schoolboy with a pencil behind his ear: eager, and all school and football."""
    say = language.say
    return {
        Occasion.GREETING: (
            say("Homework's done. I'm here to win!"),
            say("Just don't tell my mum I'm here!"),
            say("Dad says always lead trumps!"),
        ),
        Occasion.GAVE_KNAVE: (
            say("Hand up! I think this one's yours!"),
            say("Wasn't me. My hand did it!"),
            say("Detention! Write it out ten times."),
        ),
        Occasion.TOOK_KNAVE: (
            say("No fair! We haven't done that yet!"),
            say("Oof. Own goal!"),
            say("Has anyone got an eraser?"),
        ),
        Occasion.TRUMPED: (say("I trumped it! Did everyone see?"), say("Goal! Top corner!")),
        Occasion.WAS_TRUMPED: (
            say("Hey! Ref, that's a foul!"),
            say("Just when it was getting good!"),
        ),
        Occasion.LONG_RUN: (say("Somebody stop me!"),),
        Occasion.PLAYER_RUN: (say("Pass the ball once in a while!"),),
        Occasion.GOOD_ROUND: (say("Top of the class! Where's my prize?"),),
        Occasion.BAD_ROUND: (say("I'm not taking this report card home."),),
        Occasion.MATCH_POINT: (say("I'm about to ring the last bell!"),),
        Occasion.RIVAL_MATCH_POINT: (say("Wait! There's still extra time!"),),
        Occasion.WON: (say("I won! Wait till school hears!"),),
        Occasion.LOST: (say("That was the warm-up. Again!"),),
    }


def goli(language: Language) -> Script:
    """Goli, a little girl with a flower in her hair: cheeky, and full of playground rhymes."""
    say = language.say
    return {
        Occasion.GREETING: (
            say("Me too! Deal me in!"),
            say("Losers buy the ice cream!"),
            say("I like hearts best. They're red!"),
        ),
        Occasion.GAVE_KNAVE: (
            say("A present! No give-backs."),
            say("Roses are red, have a knave instead!"),
            say("Bye-bye, knave! Be good over there!"),
        ),
        Occasion.TOOK_KNAVE: (
            say("I don't want him. He's grumpy!"),
            say("I'm not talking to you. For one trick."),
            say("Never mind. I'll plait his hair."),
        ),
        Occasion.TRUMPED: (say("Snip, snip! Trumped it!"), say("Peekaboo! It's a trump!")),
        Occasion.WAS_TRUMPED: (
            say("That was mine! Give it back!"),
            say("I'm telling Granny Khatun!"),
        ),
        Occasion.LONG_RUN: (say("Mine, mine, and that one's mine!"),),
        Occasion.PLAYER_RUN: (say("We're supposed to take turns!"),),
        Occasion.GOOD_ROUND: (say("Didn't I come up roses?"),),
        Occasion.BAD_ROUND: (say("I'm not crying. It's dust."),),
        Occasion.MATCH_POINT: (say("Make my ice cream saffron, please!"),),
        Occasion.RIVAL_MATCH_POINT: (say("I can't look. Tell me when it's over."),),
        Occasion.WON: (say("Small pepper, big bite!"),),
        Occasion.LOST: (say("Fine. But you're buying the ice cream."),),
    }
