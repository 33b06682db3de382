"""Who the opponents are: the eight regulars, and the four knaves as bosses."""

from game.i18n.language import Language


def opponent_name(language: Language, key: str) -> str:
    return {
        "nima": language.say("Nima"),
        "goli": language.say("Goli"),
        "bahram": language.say("Bahram"),
        "shirin": language.say("Shirin"),
        "kaveh": language.say("Kaveh"),
        "tahmineh": language.say("Tahmineh"),
        "mirza": language.say("Mirza"),
        "khatun": language.say("Khatun"),
        "knave_of_spades": language.say("Slyboots"),
        "knave_of_clubs": language.say("Bruiser"),
        "knave_of_diamonds": language.say("Cutpurse"),
        "knave_of_hearts": language.say("Stoneheart"),
    }[key]


def opponent_intro(language: Language, key: str) -> str:
    """Who they are, and the habit that a player can use against them."""
    say = language.say
    return {
        "nima": say("A schoolboy in a hurry. He leads his trumps as soon as he can."),
        "goli": say("The youngest at the table. She loves hearts, and loves to lead them."),
        "bahram": say("A taxi driver and a show-off. He wins with higher cards than he needs."),
        "shirin": say(
            "An accountant who misses nothing. She saves her knaves for whoever is ahead."
        ),
        "kaveh": say("A wrestler with a long memory. Give him a knave, and he pays you back."),
        "tahmineh": say("A patient huntress. She keeps her aces for late in the round."),
        "mirza": say("An old scribe, full of proverbs. He leads the suits that hide a knave."),
        "khatun": say(
            "A carpet weaver, sweet and merciless. She clears out her short suits first."
        ),
        "knave_of_spades": say("The knave of spades. You never hear him coming."),
        "knave_of_clubs": say("The knave of clubs. He lets his cudgel do the thinking."),
        "knave_of_diamonds": say("The knave of diamonds. He will sell you your own purse."),
        "knave_of_hearts": say("The knave of hearts, captain of the four. He has no heart at all."),
    }[key]
