"""Short ways to set out on a run, with goals that need no playouts."""

from dataclasses import replace

from game.caravan.charms import CHARMS
from game.caravan.deals import Deal
from game.caravan.moves import Act, Buy, Sell
from game.caravan.opening import Use
from game.caravan.run import Phase, Run

SURE, HOPELESS = -40, 40  # goals


def deal_for(run, goal):
    return Deal(run.slot, 0, (goal,), goal)


def dealt(*charms, goal=1, number=7, **changes):
    run = replace(Run.new(number), charms=charms, **changes).after(Act.GO_ON)
    return run.after(deal_for(run, goal))


def played_out(run):
    """The current try, with everyone playing their first legal card."""
    if run.phase is Phase.OPENING:
        run = run.after(Act.BEGIN)
    while run.phase is Phase.PLAYING:
        run = run.after(run.current.round.legal_plays[0])
    return run


def next_try(run, goal):
    while run.phase is not Phase.DEALING:
        run = run.after(Act.GO_ON)
    return run.after(deal_for(run, goal))


def in_bazaar(*charms, coins=0, **changes):
    run = played_out(dealt(*charms, goal=SURE, **changes)).after(Act.GO_ON)
    return replace(run, coins=coins)


def finished(number=7, road=1):
    run = Run.new(number, road)
    while not run.is_over:
        run = played_out(next_try(run, SURE))
    return run


def any_move(run, luck):
    match run.phase:
        case Phase.DEALING:
            return deal_for(run, luck.randint(-12, 1))
        case Phase.OPENING:
            charm = CHARMS[luck.choice(run.usable)]
            card = luck.choice(run.current.round.hands[0]) if charm.asks_card else None
            use = Use(charm.key, card, luck.choice((1, 2)) if charm.asks_seat else None)
            return luck.choice([use, use, use, Act.BEGIN])
        case Phase.PLAYING:
            cards = run.current.round.legal_plays
            return Act.GIVE_UP if luck.random() < 0.002 else luck.choice(cards)
        case Phase.BAZAAR:
            buys = [Buy(key) for key in run.bazaar.charms if run.can_buy(key)]
            glass = [Act.BUY_GLASS] * run.can_buy_glass
            return luck.choice([*buys * 4, *glass, *map(Sell, run.charms[2:]), Act.GO_ON])
    return Act.GO_ON


def at_random(run, luck):
    """Every state from here to the end of the run."""
    yield run
    while not run.is_over:
        run = run.after(any_move(run, luck))
        yield run
