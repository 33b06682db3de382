"""The lines of the four knaves, as bosses. None speaks of a city, or belongs to one."""

from game.i18n.language import Language
from game.words.talk.occasion import Occasion, Script


def knave_of_spades(language: Language) -> Script:
    """Slyboots, the masked knave of spades: a whispering sneak."""
    say = language.say
    return {
        Occasion.GREETING: (say("You never saw me, agreed?"), say("Shh… This pass has a toll.")),
        Occasion.GAVE_KNAVE: (
            say("I've mislaid a knave. Seen him?"),
            say("Who, me? I was never here."),
        ),
        Occasion.TOOK_KNAVE: (say("Fell in the pit I dug myself!"),),
        Occasion.TRUMPED: (say("Quietly does it."),),
        Occasion.WAS_TRUMPED: (say("Who gave my plan away?!"),),
        Occasion.PLAYER_RUN: (say("Count away. The round isn't over."),),
        Occasion.WON: (
            say("It's always the quiet ones…"),
            say("Your tea? It was gone when I got here."),
            say("One road, and the pass is mine."),
        ),
        Occasion.LOST: (say("Unmasked! I'll see myself out."),),
    }


def knave_of_clubs(language: Language) -> Script:
    """Bruiser, the knave of clubs: a huge cudgel, and few thoughts."""
    say = language.say
    return {
        Occasion.GREETING: (say("Road's shut. I shut it."), say("Who said my club is a clover?!")),
        Occasion.GAVE_KNAVE: (say("Catch! Heh heh."), say("That's my brother. You keep him.")),
        Occasion.TOOK_KNAVE: (say("Ow! Clubbed my own foot."),),
        Occasion.TRUMPED: (say("Wham! Flat."),),
        Occasion.WAS_TRUMPED: (say("Hang on… what happened?"),),
        Occasion.LONG_RUN: (say("One, two, three… what comes next?"),),
        Occasion.WON: (
            say("See? No thinking needed!"),
            say("Toll's short. I counted twice!"),
            say("Oops. Was that your tea?"),
        ),
        Occasion.LOST: (say("I'm telling my big brother!"),),
    }


def knave_of_diamonds(language: Language) -> Script:
    """Cutpurse, the knave of diamonds: a thief with a shopkeeper's patter."""
    say = language.say
    return {
        Occasion.GREETING: (
            say("Fine takings! Shall I count them?"),
            say("Roll up! Other people's goods, cheap!"),
        ),
        Occasion.GAVE_KNAVE: (say("All sales are final!"), say("Genuine article, on my honour!")),
        Occasion.TOOK_KNAVE: (say("Robbed! Me, of all people!"),),
        Occasion.TRUMPED: (say("Now you see it, now it's mine!"),),
        Occasion.WAS_TRUMPED: (say("Stop, thief!"),),
        Occasion.PLAYER_RUN: (say("Do save up. I'll collect later."),),
        Occasion.WON: (
            say("Come again! You'll travel lighter."),
            say("A pleasure doing business!"),
            say("I'll mind those takings for you."),
        ),
        Occasion.LOST: (say("Easy come, easy go…"),),
    }


def knave_of_hearts(language: Language) -> Script:
    """Stoneheart, the knave of hearts: the vain captain of the four."""
    say = language.say
    return {
        Occasion.GREETING: (
            say("Have you the heart for this?"),
            say("Attention! The captain of knaves!"),
        ),
        Occasion.GAVE_KNAVE: (
            say("From the bottom of my heart!"),
            say("Knave! At the enemy, quick march!"),
        ),
        Occasion.TOOK_KNAVE: (say("Mutiny! In my own ranks!"),),
        Occasion.TRUMPED: (say("Here, my word trumps all!"),),
        Occasion.WAS_TRUMPED: (say("You dare overrule the captain?!"),),
        Occasion.PLAYER_RUN: (say("Don't set your heart on it, traveller."),),
        Occasion.WON: (
            say("Lose heart, traveller. None shall pass!"),
            say("No toll, no road. Captain's orders!"),
            say("Weep away. Stone doesn't melt."),
        ),
        Occasion.LOST: (say("My heart… I thought it was stone!"),),
    }
