"""Each charm's name and sentence. The fields come from its entry."""

from game.words.caravan.fields import Say, Wording


def charms(say: Say) -> dict[str, Wording]:
    return {
        "pomegranate": (
            say("Pomegranate"),
            say(
                "A knave that you drop on an opponent carries {load} more for each point he costs."
            ),
        ),
        "sling": (say("Slingshot"), say("Each knave that you drop on an opponent gives {points}.")),
        "trap": (
            say("Trap"),
            say("Each knave that an opponent takes gives you {load}, whoever played him."),
        ),
        "dagger": (
            say("Dagger"),
            say(
                "Each knave that you drop gives {points}, and sharpens the dagger by {step} for "
                "the stops to come."
            ),
        ),
        "tongs": (
            say("Fire tongs"),
            say(
                "While you keep a knave in your hand, each trick that you take with no knave in "
                "it gives {points} more."
            ),
        ),
        "ney": (
            say("Reed flute"),
            say(
                "Before your first card, you may trade a card for a knave. Each one that you "
                "drop gives {points}."
            ),
        ),
        "bow": (
            say("Arash's bow"),
            say(
                "×{times} for each knave that you drop on an opponent. Each other charm of its "
                "family adds {step} to that."
            ),
        ),
        "espand": (say("Wild rue"), say("Each knave that you take carries {load}.")),
        "amulet": (
            say("Blue bead"),
            say("The first knave that you take at a stop gives {points}."),
        ),
        "net": (
            say("Fishing net"),
            say("Each knave that you take pays {coins}, and gives back {points}."),
        ),
        "shackles": (
            say("Shackles"),
            say(
                "Each knave that you take carries {load}, and adds {step} to that for the stops "
                "to come."
            ),
        ),
        "cage": (
            say("Cage"),
            say(
                "Each trick that you take gives {points} more for each knave that you took "
                "before it."
            ),
        ),
        "lasso": (
            say("Rostam's lasso"),
            say(
                "×{times} for each knave that you take. Each other charm of its family adds "
                "{step} to that."
            ),
        ),
        "mace": (
            say("Fereydun's mace"),
            say(
                "A knave that you take pays you his cost instead of charging it, and gives "
                "×{times}."
            ),
        ),
        "sword": (say("Sword"), say("Each trick that you win by trumping carries {load} more.")),
        "lantern": (
            say("Lantern"),
            say(
                "You see the trumps of the opponent who plays after you. Each trump in your "
                "tricks carries {load} more."
            ),
        ),
        "broom": (
            say("Broom"),
            say(
                "Play your last card of a suit other than trump: {load} for each trick still to "
                "come."
            ),
        ),
        "shears": (say("Shears"), say("Each trick that you win by trumping gives {points} more.")),
        "whetstone": (
            say("Grindstone"),
            say(
                "Each trick won with a trump carries {load} more. Each time you trump another "
                "suit, that grows by {step}."
            ),
        ),
        "axe": (
            say("Saddle axe"),
            say(
                "×{times} for each trick that you win by trumping. Each other charm of its "
                "family adds {step} to that."
            ),
        ),
        "sparrow": (
            say("Sparrow"),
            say("Each trick that you win with a card under {rank} carries {load} more."),
        ),
        "pistachio": (
            say("Pistachios"),
            say("Each card under {rank} in the tricks that you take carries {load} more."),
        ),
        "needle": (
            say("Needle"),
            say(
                "Beat a card with the very next one of its suit, and take the trick: {points} more."
            ),
        ),
        "sprouts": (
            say("Wheat sprouts"),
            say(
                "×{times}. It grows by {step} with each trick that you win with a card under "
                "{rank}."
            ),
        ),
        "chessboard": (
            say("Chessboard"),
            say(
                "Win with a card under {rank}: {load}, then twice that, then twice again, and "
                "so on."
            ),
        ),
        "mouse": (
            say("Mouse"),
            say(
                "×{times} once you have won a trick with a card under {rank}. Each other charm "
                "of its family adds {step} to that."
            ),
        ),
        "crown": (
            say("Crown"),
            say("Each king and queen in the tricks that you take carries {load} more."),
        ),
        "peacock": (
            say("Peacock"),
            say("Each ace, king or queen that you lead gives {load}, win or lose."),
        ),
        "pickles": (
            say("Pickled garlic"),
            say("Win with an ace: {load} for each trick that it has waited."),
        ),
        "falcon": (say("Falcon"), say("Each ace in the tricks that you take gives {points}.")),
        "lion": (
            say("Stone lion"),
            say(
                "Take a trick whose cards add up to {least} or more: {points} more. That grows "
                "by {step} with every {every} such tricks."
            ),
        ),
        "nightingale": (
            say("Rose and nightingale"),
            say(
                "×{times} for each suit whose king and queen you have both taken. Each other "
                "charm of its family adds {step} to that."
            ),
        ),
        "rope": (
            say("Rope"),
            say(
                "Take tricks in a row with no knave in them: each carries {load} more than the "
                "one before."
            ),
        ),
        "rooster": (
            say("Rooster"),
            say("Each of the first {tricks} tricks gives {points} more, if you take it."),
        ),
        "carpet": (
            say("Flying carpet"),
            say(
                "Every {tricks} tricks that you take in a row, with no knave in them, give "
                "{points}."
            ),
        ),
        "vase": (
            say("Glass vase"),
            say("×{times} from the deal. Each knave that you take cracks it: ÷{divisor}."),
        ),
        "hourglass": (
            say("Hourglass"),
            say(
                "Each trick with no knave that you take carries {load} more. That grows by "
                "{step} with every {every} tricks to spare."
            ),
        ),
        "waterwheel": (
            say("Waterwheel"),
            say(
                "Take tricks in a row with no knave in them: ×{times} for each, from trick "
                "{tricks} on. Each other charm of its family adds {step} to that."
            ),
        ),
        "feather": (say("Simurgh's feather"), say("×{times} for every trick that you take.")),
        "saddlebag": (say("Saddlebag"), say("Each trick that you lose gives {load}.")),
        "jug": (
            say("Water jug"),
            say(
                "A trick that you take carries {load} more for each that you lost in a row just "
                "before it."
            ),
        ),
        "slippers": (
            say("Cotton shoes"),
            say(
                "Throw away a card of another suit on a lost trick: it gives {rate} times its load."
            ),
        ),
        "stone": (say("Patience stone"), say("Every {tricks} tricks that you lose give {points}.")),
        "fox": (
            say("Fox"),
            say(
                "Follow suit and lose, while you keep a card of that suit that would have won: "
                "{points}."
            ),
        ),
        "candle": (
            say("Candle and moth"),
            say("Lose a trick with an ace, king or queen: you get {rate} times that trick's load."),
        ),
        "tortoise": (
            say("Tortoise"),
            say(
                "×{times} for every {tricks} tricks that you lose in a row. Each other charm of "
                "its family adds {step} to that."
            ),
        ),
        "rakhsh": (
            say("Rakhsh"),
            say("Every trick that you lose gives you {rate} times its load."),
        ),
        "saffron": (
            say("Saffron"),
            say("Each trick that you win with a heart carries {load} more."),
        ),
        "spices": (
            say("Spice tray"),
            say("The first trick that you win with each suit gives {points} more."),
        ),
        "watermelon": (
            say("Watermelon"),
            say("Each trick of three red cards that you take gives {points} more."),
        ),
        "cypress": (
            say("Cypress"),
            say("×{times} each time you win with the same suit as the last time."),
        ),
        "tile": (
            say("Seven-colour tile"),
            say(
                "×{times} once you have won tricks with {suits} different suits. Each other "
                "charm of its family adds {step} to that."
            ),
        ),
        "cup": (
            say("Jamshid's cup"),
            say(
                "You see both opponents' hands. ×{times} for the first trick that you win with "
                "each suit."
            ),
        ),
        "hammer": (
            say("Goldsmith's hammer"),
            say(
                "Gilding costs {gilding_price} less. Each gilded card that you take carries "
                "{load} more."
            ),
        ),
        "loupe": (
            say("Magnifying glass"),
            say("You see who holds your gilded cards. Each one that you take gives {points}."),
        ),
        "magnet": (say("Magnet"), say("Your gilded cards pay even in tricks that you lose.")),
        "alembic": (say("Alembic"), say("Each toll that you pay gilds {gilded} at random.")),
        "pearl": (
            say("Pearl"),
            say(
                "×{times} for each gilded card that you take. Each other charm of its family "
                "adds {step} to that."
            ),
        ),
        "purse": (
            say("Purse"),
            say(
                "Each toll that you pay brings {coins}, and {step} more for every {every} that "
                "you hold, up to {most} more."
            ),
        ),
        "ice": (
            say("Block of ice"),
            say(
                "The first trick that you take gives {points} more. That melts by {step} with "
                "each toll that you pay."
            ),
        ),
        "abacus": (
            say("Abacus"),
            say("Each trick that you take carries {step} more load for each coin that you hold."),
        ),
        "samovar": (
            say("Samovar"),
            say(
                "Each trick that you take carries {load} more. It refills the next glass that "
                "you spill, and is then used up."
            ),
        ),
        "ledger": (
            say("Ledger"),
            say("×{times}. It grows by {step} with each charm that you sell."),
        ),
        "parrot": (
            say("Parrot"),
            say("It repeats the load, points and times of your cheapest charm that gives any."),
        ),
    }
