"""The lines of the expert opponents."""

from game.i18n.language import Language
from game.words.talk.occasion import Occasion, Script


def mirza(language: Language) -> Script:
    """Mirza, an old scribe in a lambskin hat: courtly, bookish, with a proverb for everything."""
    say = language.say
    return {
        Occasion.GREETING: (
            say("I hardly play. I sit out of courtesy."),
            say("First the tea, then the quarrel."),
            say("Knaves, like the truth, will out."),
        ),
        Occasion.GAVE_KNAVE: (
            say("A humble gift, from a humble man."),
            say("A bad penny has found a new purse."),
            say("Please find one knave enclosed."),
        ),
        Occasion.TOOK_KNAVE: (
            say("I am the author of my own woes."),
            say("From a friend, even this is a gift."),
            say("Dear me. A blot on the page."),
        ),
        Occasion.TRUMPED: (say("Trumped, signed and sealed."), say("Forgive me for interrupting.")),
        Occasion.WAS_TRUMPED: (
            say("And so my fine chapter is struck out."),
            say("Bravo! That deserves gold leaf."),
        ),
        Occasion.LONG_RUN: (say("Drop by drop, and behold: a sea."),),
        Occasion.PLAYER_RUN: (say("The fountain rises only to fall."),),
        Occasion.GOOD_ROUND: (say("This beard is not white with flour."),),
        Occasion.BAD_ROUND: (say("This too shall pass."),),
        Occasion.MATCH_POINT: (say("It wants only my signature."),),
        Occasion.RIVAL_MATCH_POINT: (say("Judge a book by its last page."),),
        Occasion.WON: (say("Old logs burn brightest, my dear."),),
        Occasion.LOST: (say("The book is closed; the tale goes on."),),
    }


def khatun(language: Language) -> Script:
    """Khatun, a grandmother who weaves carpets: all sweetness, and no mercy."""
    say = language.say
    return {
        Occasion.GREETING: (
            say("Sit, dearie, before your tea gets cold."),
            say("These old eyes… What's trump, dear?"),
            say("First we tidy up, then we have fun."),
        ),
        Occasion.GAVE_KNAVE: (
            say("Have some more, dear. You look thin!"),
            say("Like it or not, it's on your plate!"),
            say("Oh my, it just slipped out!"),
        ),
        Occasion.TOOK_KNAVE: (
            say("Come in, lad. One more to feed."),
            say("To an old lady? Well, thank you!"),
            say("Every carpet has one crooked knot."),
        ),
        Occasion.TRUMPED: (
            say("I cut it, and I'll sew it up too."),
            say("Oh, was that a trump? How nice!"),
        ),
        Occasion.WAS_TRUMPED: (
            say("In my day we respected our elders!"),
            say("Tut! You've snapped my thread."),
        ),
        Occasion.LONG_RUN: (say("One over, one under… coming on nicely!"),),
        Occasion.PLAYER_RUN: (say("Touch wood, dearie, touch wood!"),),
        Occasion.GOOD_ROUND: (say("Like a good rug, I improve with age."),),
        Occasion.BAD_ROUND: (say("I was minding the samovar."),),
        Occasion.MATCH_POINT: (say("Just the last row now, dear."),),
        Occasion.RIVAL_MATCH_POINT: (say("No hurry, dearie. The night is long."),),
        Occasion.WON: (say("There, there. You'll grow out of it."),),
        Occasion.LOST: (say("I let you young ones have that."),),
    }
