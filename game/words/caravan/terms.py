"""The names and sentences of the basic rules, bosses, travellers, ranks and twists."""

from game.words.caravan.fields import Say, Wording


def basics(say: Say) -> dict[str, Wording]:
    return {
        "card": (
            say("Cards taken"),
            say(
                "The cards in each trick you take add to your load: 2 to 10 as printed, a "
                "king or queen 10, an ace 11, a knave nothing."
            ),
        ),
        "trick": (say("Trick taken"), say("Each trick that you take gives {points}.")),
        "knave": (say("Knave taken"), say("Each knave that you take costs you points.")),
        "gift": (
            say("Knave dropped"),
            say("Drop a knave on an opponent: +{coins}, and +{load} for each point he costs."),
        ),
        "start": (say("Setting out"), say("A caravan sets out with {coins}.")),
    }


def bosses(say: Say) -> dict[str, Wording]:
    return {
        "last_trick": (
            say("The stowaway"),
            say("A knave is turned up, and goes to whoever takes the last trick."),
        ),
        "sleeping_charm": (
            say("The lullaby"),
            say("Your most expensive charm sleeps, and does nothing."),
        ),
        "slow_start": (
            say("The ambush"),
            say("The first {tricks} tricks you take add no load, even from charms."),
        ),
        "flat_costs": (say("One price for all"), say("Every knave costs {cost} points.")),
        "best_tricks": (
            say("The narrow pass"),
            say("Only the cards of your {tricks} heaviest tricks count as load."),
        ),
        "no_provisions": (say("Empty bags"), say("You cannot use your provisions.")),
        "reversed_costs": (
            say("Upside down"),
            say("The costs are reversed: spades cost most, hearts least."),
        ),
        "no_gilding": (say("False gold"), say("Your gilded cards count as plain ones.")),
        "trump_tax": (
            say("The trump tax"),
            say("Each trick you take with a trump costs {coins} of this stop's reward."),
        ),
        "double_costs": (say("No mercy"), say("Every knave costs double.")),
        "no_heart_load": (
            say("The cold heart"),
            say("A trick you take with a heart adds no load, even from charms."),
        ),
        "rising_toll": (
            say("The ransom"),
            say("Each knave you take raises the toll by {toll}."),
        ),
    }


def travellers(say: Say) -> dict[str, Wording]:
    return {
        "merchant": (say("The merchant"), say("Sets out with {coins} more.")),
        "hakem": (
            say("The hâkem"),
            say(
                "Names trump and leads, as in Hokm. ×{times} for a kot: {tricks} tricks in a "
                "row. Has room for {charm_slots} less."
            ),
        ),
        "jeweller": (
            say("The jeweller"),
            say(
                "Sets out with {gilded} gilded. ×{times} for each gilded card she takes. "
                "Charms cost her {charm_price} more."
            ),
        ),
        "driver": (
            say("The camel driver"),
            say(
                "+{points} for each trick he takes right after losing one. "
                "Has room for {charm_slots} more, and {glasses} less."
            ),
        ),
        "hunter": (
            say("The bounty hunter"),
            say("Knaves she takes cost nothing and pay {coins}. Those she drops cost her instead."),
        ),
        "storyteller": (
            say("The storyteller"),
            say(
                "The first charm in each bazaar is free. He sets out with no coins, and each "
                "stop pays {coins} less."
            ),
        ),
    }


def ranks(say: Say) -> dict[str, Wording]:
    return {
        "dear_charms": (say("High prices"), say("Charms cost {charm_price} more.")),
        "heavy_knaves": (say("Heavy knaves"), say("Each knave that you take costs {points} more.")),
        "lean_years": (say("Lean years"), say("Each stop pays {coins} less.")),
        "high_tolls": (say("High tolls"), say("Every toll is {toll} higher.")),
        "cracked_glass": (say("A cracked glass"), say("You start with {glasses} spilt.")),
    }


def twists(say: Say) -> dict[str, Wording]:
    return {
        "red_day": (say("Red-letter day"), say("Hearts and diamonds carry double load.")),
        "small_change": (
            say("Small change"),
            say("+{load} for each card under {rank} in the tricks you take."),
        ),
        "open_knaves": (
            say("Nowhere to hide"),
            say("You see the knaves in your opponents' hands."),
        ),
        "market_day": (say("Market day"), say("Charms cost {charm_price} less.")),
        "gold_rush": (say("Gold fever"), say("Each toll you pay gilds {gilded} at random.")),
        "heirloom": (say("The heirloom"), say("You set out with a rare charm.")),
        "long_train": (
            say("The long train"),
            say("You have room for {charm_slots} more, and every toll is {toll} higher."),
        ),
        "feud": (
            say("The feud"),
            say(
                "+{points} for each knave you drop on an opponent. Each one you take costs "
                "{points} more."
            ),
        ),
        "second_thoughts": (
            say("Second thoughts"),
            say("Once in each try, you may ask for a new deal."),
        ),
    }
