"""Each charm's name and sentence. The fields come from its entry."""

from game.words.caravan.fields import Say, Wording


def charms(say: Say) -> dict[str, Wording]:
    return {
        "pomegranate": (
            say("Pomegranate"),
            say("Drop a knave on an opponent: +{load} for each point he costs."),
        ),
        "sling": (say("Slingshot"), say("+{points} for each knave you drop on an opponent.")),
        "trap": (say("Trap"), say("+{load} for each knave an opponent takes, whoever played him.")),
        "dagger": (
            say("Dagger"),
            say(
                "+{points} for each knave you drop on an opponent. Each adds {step} to that "
                "for later stops."
            ),
        ),
        "tongs": (
            say("Fire tongs"),
            say("While you hold a knave, +{points} for each knave-free trick you take."),
        ),
        "ney": (
            say("Reed flute"),
            say(
                "You may trade a card for a knave before you play. +{points} for each knave "
                "you drop on an opponent."
            ),
        ),
        "bow": (
            say("Arash's bow"),
            say(
                "×{times} for each knave you drop on an opponent. Your other “{family}” "
                "charms each add {step}."
            ),
        ),
        "espand": (say("Wild rue"), say("+{load} for each knave you take.")),
        "amulet": (say("Blue bead"), say("+{points} for the first knave you take at each stop.")),
        "net": (say("Fishing net"), say("+{coins} and +{points} for each knave you take.")),
        "shackles": (
            say("Shackles"),
            say("+{load} for each knave you take. Each adds {step} to that for later stops."),
        ),
        "cage": (
            say("Cage"),
            say("Take a trick: +{points} for each knave you have already taken."),
        ),
        "lasso": (
            say("Rostam's lasso"),
            say("×{times} for each knave you take. Your other “{family}” charms each add {step}."),
        ),
        "mace": (
            say("Fereydun's mace"),
            say("Each knave you take gives you his points instead of costing them."),
        ),
        "sword": (say("Sword"), say("+{load} for each trick you take by trumping another suit.")),
        "lantern": (
            say("Lantern"),
            say("You see the next player's trumps. +{load} for each trump in the tricks you take."),
        ),
        "broom": (
            say("Broom"),
            say("Play your last card of any suit but trump: +{load} for each trick still to come."),
        ),
        "shears": (
            say("Shears"),
            say("+{points} for each trick you take by trumping another suit."),
        ),
        "whetstone": (
            say("Grindstone"),
            say(
                "+{load} for each trick you take with a trump. Grows by {step} whenever you "
                "trump another suit."
            ),
        ),
        "axe": (
            say("Saddle axe"),
            say(
                "×{times} for each trick you take by trumping another suit. Your other "
                "“{family}” charms each add {step}."
            ),
        ),
        "sparrow": (
            say("Sparrow"),
            say("+{load} for each trick you take with a card under {rank}."),
        ),
        "pistachio": (
            say("Pistachios"),
            say("+{load} for each card under {rank} in the tricks you take."),
        ),
        "needle": (
            say("Needle"),
            say(
                "+{points} for each trick you take by one rank, such as a 9 over the 8 of its suit."
            ),
        ),
        "sprouts": (
            say("Wheat sprouts"),
            say(
                "×{times} at every stop. Grows by {step} with each trick you take with a card "
                "under {rank}."
            ),
        ),
        "chessboard": (
            say("Chessboard"),
            say(
                "Take a trick with a card under {rank}: +{load} the first time, and it "
                "doubles each time after."
            ),
        ),
        "mouse": (
            say("Mouse"),
            say(
                "×{times} for the first trick you take with a card under {rank}. Your other "
                "“{family}” charms each add {step}."
            ),
        ),
        "crown": (say("Crown"), say("+{load} for each king or queen in the tricks you take.")),
        "peacock": (
            say("Peacock"),
            say("+{load} each time you lead an ace, king or queen, win or lose."),
        ),
        "pickles": (
            say("Pickled garlic"),
            say("Take a trick with an ace: +{load} for each trick played before it."),
        ),
        "falcon": (say("Falcon"), say("+{points} for each ace in the tricks you take.")),
        "lion": (
            say("Stone lion"),
            say(
                "+{points} for each trick you take whose cards add up to {least} or more. "
                "Grows by {step} every {every} such tricks."
            ),
        ),
        "nightingale": (
            say("Rose and nightingale"),
            say(
                "×{times} for each suit whose king and queen you take. Your other “{family}” "
                "charms each add {step}."
            ),
        ),
        "rope": (
            say("Rope"),
            say("Take knave-free tricks in a row: each carries {load} more than the one before."),
        ),
        "rooster": (
            say("Rooster"),
            say("+{points} for each of the round's first {tricks} tricks that you take."),
        ),
        "carpet": (
            say("Flying carpet"),
            say("+{points} for every {tricks} knave-free tricks you take in a row."),
        ),
        "vase": (
            say("Glass vase"),
            say("×{times} at every stop, but ÷{divisor} for each knave you take there."),
        ),
        "hourglass": (
            say("Hourglass"),
            say(
                "+{load} for each knave-free trick you take. Grows by {step} for every "
                "{every} tricks to spare in towns."
            ),
        ),
        "waterwheel": (
            say("Waterwheel"),
            say(
                "×{times} for {tricks} knave-free tricks in a row, and for each one more. "
                "Your other “{family}” charms each add {step}."
            ),
        ),
        "feather": (say("Simurgh's feather"), say("×{times} for each trick you take.")),
        "saddlebag": (say("Saddlebag"), say("+{load} for each trick you lose.")),
        "jug": (
            say("Water jug"),
            say("Take a trick: +{load} for each one you lost in a row just before it."),
        ),
        "slippers": (
            say("Cotton shoes"),
            say(
                "When you cannot follow suit and lose the trick, you get {rate} times your "
                "card's load."
            ),
        ),
        "stone": (say("Patience stone"), say("+{points} for every {tricks} tricks you lose.")),
        "fox": (
            say("Fox"),
            say(
                "+{points} each time you duck: follow suit and lose, keeping a card that "
                "would have won."
            ),
        ),
        "candle": (
            say("Candle and moth"),
            say("Lose a trick with an ace, king or queen: you get {rate} times that trick's load."),
        ),
        "tortoise": (
            say("Tortoise"),
            say(
                "×{times} for every {tricks} tricks you lose in a row. Your other “{family}” "
                "charms each add {step}."
            ),
        ),
        "rakhsh": (say("Rakhsh"), say("Each trick you lose gives you {rate} times its load.")),
        "saffron": (say("Saffron"), say("+{load} for each trick you take with a heart.")),
        "spices": (
            say("Spice tray"),
            say("+{points} for the first trick you take with each suit."),
        ),
        "watermelon": (
            say("Watermelon"),
            say("+{points} for each trick you take whose three cards are all red."),
        ),
        "cypress": (
            say("Cypress"),
            say("×{times} each time you take a trick with the same suit as last time."),
        ),
        "tile": (
            say("Seven-colour tile"),
            say(
                "×{times} once you have taken tricks with {suits} different suits. Your other "
                "“{family}” charms each add {step}."
            ),
        ),
        "cup": (
            say("Jamshid's cup"),
            say(
                "You see both opponents' hands. ×{times} for the first trick you take with "
                "each suit."
            ),
        ),
        "hammer": (
            say("Goldsmith's hammer"),
            say("+{load} for each gilded card you take. Gilding costs {gilding_price} less."),
        ),
        "loupe": (
            say("Magnifying glass"),
            say("You see who holds your gilded cards. +{points} for each one you take."),
        ),
        "magnet": (say("Magnet"), say("Your gilded cards pay even in tricks you lose.")),
        "alembic": (say("Alembic"), say("Each toll you pay gilds {gilded} at random.")),
        "pearl": (
            say("Pearl"),
            say(
                "×{times} for each gilded card you take. Your other “{family}” charms each "
                "add {step}."
            ),
        ),
        "purse": (
            say("Purse"),
            say(
                "+{coins} for each toll you pay, and {step} more for every {every} coins you "
                "hold (up to {most} more)."
            ),
        ),
        "ice": (
            say("Block of ice"),
            say("+{points} for the first trick you take. Melts by {step} with each toll you pay."),
        ),
        "abacus": (say("Abacus"), say("Take a trick: +{step} load for each coin you hold.")),
        "samovar": (
            say("Samovar"),
            say(
                "+{load} for each trick you take. It refills the next glass you spill, and is "
                "then used up."
            ),
        ),
        "ledger": (
            say("Ledger"),
            say("×{times} at every stop. Grows by {step} with each charm you sell."),
        ),
        "parrot": (
            say("Parrot"),
            say("Copies the load, points and times of your cheapest scoring charm."),
        ),
    }
