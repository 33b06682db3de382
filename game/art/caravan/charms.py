"""The picture of each charm and provision, by its key."""

from collections.abc import Callable

from pygame import Surface

from game.art.caravan import tiles
from game.art.caravan.things import arms, beasts, birds, garden, household, tools, treasures
from game.art.caravan.tokens import Glass, glass_shape
from game.art.drawing.svg import place, render_square
from game.art.drawing.tints import greyed
from game.ui.drawing.cache import PictureCache

_cache = PictureCache(5, holds_a_set=True)  # the collection shows every one at once

CHARM_PICTURES: dict[str, Callable[[], str]] = {
    "abacus": tools.abacus,
    "alembic": tools.alembic,
    "amulet": treasures.amulet,
    "axe": arms.axe,
    "bow": arms.bow,
    "broom": tools.broom,
    "cage": arms.cage,
    "candle": household.candle,
    "carpet": household.carpet,
    "chessboard": household.chessboard,
    "crown": treasures.crown,
    "cup": treasures.cup,
    "cypress": garden.cypress,
    "dagger": arms.dagger,
    "espand": garden.espand,
    "falcon": birds.falcon,
    "feather": birds.feather,
    "fox": beasts.fox,
    "hammer": tools.hammer,
    "hourglass": household.hourglass,
    "ice": garden.ice,
    "jug": household.jug,
    "lantern": household.lantern,
    "lasso": arms.lasso,
    "ledger": tools.ledger,
    "lion": beasts.lion,
    "loupe": tools.loupe,
    "mace": arms.mace,
    "magnet": tools.magnet,
    "mouse": beasts.mouse,
    "needle": tools.needle,
    "net": arms.net,
    "ney": household.ney,
    "nightingale": birds.nightingale,
    "parrot": birds.parrot,
    "peacock": birds.peacock,
    "pearl": treasures.pearl,
    "pickles": garden.pickles,
    "pistachio": garden.pistachio,
    "pomegranate": garden.pomegranate,
    "purse": treasures.purse,
    "rakhsh": beasts.rakhsh,
    "rooster": birds.rooster,
    "rope": arms.rope,
    "saddlebag": household.saddlebag,
    "saffron": garden.saffron,
    "samovar": household.samovar,
    "shackles": arms.shackles,
    "shears": tools.shears,
    "sling": arms.sling,
    "slippers": household.slippers,
    "sparrow": birds.sparrow,
    "spices": garden.spices,
    "sprouts": garden.sprouts,
    "stone": treasures.stone,
    "sword": arms.sword,
    "tile": treasures.tile,
    "tongs": tools.tongs,
    "tortoise": beasts.tortoise,
    "trap": arms.trap,
    "vase": treasures.vase,
    "watermelon": garden.watermelon,
    "waterwheel": tools.waterwheel,
    "whetstone": tools.whetstone,
}
PROVISION_PICTURES: dict[str, Callable[[], str]] = {
    "bell": household.bell,
    "dates": garden.dates,
    "decree": treasures.decree,
    "dice": household.dice,
    "mirror": household.mirror,
    "ring": treasures.turquoise_ring,
    "scales": tools.scales,
    "sherbet": garden.sherbet,
    "spyglass": tools.spyglass,
    "sugarloaf": garden.sugarloaf,
    "whistle": birds.whistle,
}


def charm_picture(key: str, build: str, rarity: str, size: int, is_grey: bool = False) -> Surface:
    def draw() -> Surface:
        picture = render_square(tiles.charm_tile(CHARM_PICTURES[key](), build, rarity), size)
        return greyed(picture) if is_grey else picture

    return _cache.get((key, build, rarity, size, is_grey), draw)


def provision_picture(key: str, size: int, is_grey: bool = False) -> Surface:
    def draw() -> Surface:
        picture = render_square(tiles.provision_tile(PROVISION_PICTURES[key]()), size)
        return greyed(picture) if is_grey else picture

    return _cache.get((key, size, is_grey), draw)


def tea_for_sale(size: int) -> Surface:
    glass = place(glass_shape(Glass.FULL), 0, -2, 0.9)
    return _cache.get(size, lambda: render_square(tiles.tray(glass), size))


def veiled(size: int, is_provision: bool = False) -> Surface:
    """What has not been met yet."""
    key = "veiled", is_provision, size
    return _cache.get(key, lambda: render_square(tiles.veil(is_provision), size))


def empty_slot(size: int, is_provision: bool = False) -> Surface:
    key = "empty slot", is_provision, size
    return _cache.get(key, lambda: render_square(tiles.hollow(is_provision), size))
