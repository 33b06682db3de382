"""What the tests of the scenes away from the table share."""

from dataclasses import replace

from game.caravan.bazaar import Goods, Stall, Ware
from game.caravan.content.charms import CHARMS
from tools.harness.made_up_runs import made_up, show

FULL = "crown", "falcon", "saddlebag", "vase", "lion"


def charm_ware(key):
    return Ware(Goods.CHARM, key, CHARMS[key].price)


def visit(game, run, **standing):
    live = show(game, run, **standing)
    game.settle()
    return live


def at_stall(game, *wares, stop=1, **kit):
    return visit(game, replace(made_up(stop=stop, **kit), stall=Stall(wares)))


def stored(game):
    return game.app.context.caravans.unfinished().run


def control(game, key):
    return next(it for it in game.scene.controls() if it.key == key)
