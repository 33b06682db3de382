"""The tools of the bazaar's trades."""

from game.art.caravan.things.materials import (
    EMBER,
    FIRUZEH,
    ICE,
    LEAF,
    ROSE,
    SAND,
    SCARLET,
    WOOD,
    brass,
    gleam,
    rod,
    solid,
    spark,
    steel,
)
from game.art.caravan.tokens import coin_shape, flame_shape
from game.art.drawing.svg import (
    WHITE,
    around,
    both,
    box,
    circle,
    dots,
    edged,
    fill,
    line,
    oval,
    place,
    star,
)
from game.art.drawing.symmetry import pair, whole
from game.art.people.faces import KOHL
from game.art.people.wardrobe import (
    GILT,
    IRON,
    JADE,
    OLD_GOLD,
    PEARL,
    RUBY,
    STEEL,
)


def scales() -> str:
    pan = line("M0 0L-11 24M0 0L11 24", PEARL, 1) + brass("M-13 24H13Q10 33 0 33T-13 24")
    return (
        place(pan, -23, -15)
        + place(pan, 23, -23)
        + brass(whole("M0-26L2.4-26L2.4 24Q6 30 15 31L15 35L0 35"))
        + place(brass(box(-26, -2, 52, 4, 2)), 0, -19, 1, -10)
        + brass(star(0, -30, 6, 4, 0.6))
        + edged(circle(0, -19, 4.4), RUBY, GILT, 1.4)
    )


def abacus() -> str:
    rows = ((-17, 3, RUBY), (-5.6, 1, GILT), (5.6, 4, FIRUZEH), (17, 2, PEARL))
    strung = "".join(
        line(f"M-29 {y}H29", STEEL, 1.2)
        + fill("".join(oval(n * 7.6 - 23 + (n >= left) * 15, y, 3.6, 4.6) for n in range(5)), ink)
        for y, left, ink in rows
    )
    frame = box(-31, -27, 62, 54, 3)
    corners = dots([(x, y) for x in (-31, 31) for y in (-27, 27)], 3.6)
    return fill(frame, KOHL, 0.6) + strung + line(frame, WOOD, 5.6) + brass(corners)


def tongs() -> str:
    body = (
        rod(pair("M0 41C9 41 9 31 4 26C2 16 14-2 13-12Q12-18 9-20"), STEEL, 3.6)
        + brass(box(-7, 22, 14, 6, 2))
        + fill(circle(0, -21, 17), GILT, 0.3)
        + place(flame_shape(1), 0, -31, 0.3)
        + solid("M-9-24L-2-29L8-26L10-17L3-11L-8-14Z", (96, 34, 34))
        + line("M-5-22L0-19L5-23M0-19V-14", EMBER, 2.2)
    )
    return place(body, 0, 1, 0.98, 34)


def broom() -> str:
    straws = "".join(f"M{x * 0.2} -4L{x} 33" for x in range(-16, 17, 4))
    body = (
        solid(
            "M-4-40H4L6-6Q18 12 23 31L16 35L12 33L7 38L0 35L-7 38L-12 33L-16 35L-23 31Q-18 12-6-6Z",
            GILT,
        )
        + line(straws, OLD_GOLD, 1.2)
        + line("M-4-33H4M-4.6-24H4.6M-5-15H5", SCARLET, 3.4)
        + line("M-7-3Q0 0 7-3M-12 7Q0 12 12 7", JADE, 3.4)
    )
    return place(body, 2, -2, 1, 32) + fill(dots([(20, 30), (28, 24), (30, 32)], 2.6), SAND, 0.8)


def shears() -> str:
    half = (
        rod("M0 2L1 15" + oval(4, 25, 8, 10), GILT, 4)
        + steel("M-4 6L-5-4Q-8-24 1-42L4 4Z")
        + line("M0-34L2.4-4", WHITE, 1.4)
    )
    blade = place(half, 0, 0, 1, -30)
    return place(both(blade) + solid(circle(0, 0, 3.8), SCARLET), 0, 1)


def whetstone() -> str:
    return (
        solid(circle(-5, 2, 24), (176, 180, 190))
        + line(circle(-5, 2, 18), IRON, 1.2)
        + gleam("M-25-3Q-22-15-11-19")
        + rod("M-22 33L-5 2L12 33M-28 34H18", WOOD, 4.4)
        + rod("M-5 2L-22 8H-33", GILT, 3)
        + brass(circle(-5, 2, 5))
        + solid("M-2-24L-8-32L-28-35Q-18-24-2-24", PEARL)
        + line("M6-25L20-34M10-22L30-26M14-17L27-14", GILT, 2)
        + spark(27, -34, 6)
        + spark(33, -10, 6, GILT)
    )


def needle() -> str:
    body = solid("M0 44L-3.6-26C-6-44 6-44 3.6-26Z", PEARL) + fill(oval(0, -32, 1.6, 5), KOHL)
    return (
        rod("M20-24C42-16 30 6 16 8C0 10 6 30 18 26C28 22 12 14 6 34", SCARLET, 2.8)
        + place(body, 0, 0, 1, 40)
        + rod("M20-24C8-38-10-34-12-22S-24-10-32-16", SCARLET, 2.8)
        + spark(-28, 16, 6)
    )


def hammer() -> str:
    anvil = "M-34 6H24V13Q10 14 9 22L18 30V34H-16V30L-7 22Q-8 16-16 16Q-28 15-34 6"
    tool = rod("M0 0H40", WOOD, 4.6) + brass(whole("M0-14L4-14L7-4L7 8L9 13L0 13"))
    return (
        steel(anvil)
        + fill("M-7 22H9L18 30V34H-16V30Z", IRON)
        + brass("M-14 6L-11 0H7L10 6Z")
        + place(tool, -3, -18, 1, -18)
        + spark(-22, -7, 7, GILT)
        + spark(19, -5, 5)
    )


def loupe() -> str:
    return (
        rod("M12 12L30 30", SCARLET, 7.4)
        + rod("M9 9L15 15", GILT, 8)
        + fill(circle(-7, -7, 23), ICE)
        + solid("M-21-10L-14-19H0L7-10L-7 8Z", RUBY)
        + line("M-21-10H7M-11-10L-7 7L-3-10L-7-19Z", ROSE, 1)
        + rod(circle(-7, -7, 23), GILT, 4.4)
        + gleam("M-24-2Q-22 6-15 10")
    )


def magnet() -> str:
    body = (
        solid(whole("M0-32C30-32 30-6 25 14L12 14C16-4 16-18 0-18"), SCARLET)
        + steel(pair("M13.4 6L26.6 6L24 18L11 18Z"))
        + gleam("M-21-12Q-19-24-8-27")
        + line(pair("M10 24L8 29M18 24L19 30M26 23L30 27"), GILT, 1.8)
    )
    return place(body, -3, -4, 1, -32) + place(coin_shape(), 17, 26, 0.2)


def alembic() -> str:
    flask = whole("M0-16L5-16L5-8C24-2 22 24 0 24")
    return (
        rod("M-26 34L-21 18M2 34L-3 18", STEEL, 2.4)
        + place(flame_shape(2), -12, 30, 0.15)
        + place(solid(flask, ICE) + fill(whole("M0 5L16.6 5C18 16 10 22.6 0 22.6"), LEAF), -12, -2)
        + fill(dots([(-17, 10), (-8, 13), (-11, -2)], 2.2), PEARL)
        + brass("M-23-21C-24-38-2-38 1-29Q18-26 27-4L24-2Q14-20-1-21Q-12-13-23-21")
        + brass("M26 2Q32 11 26 12Q20 11 26 2")
        + brass("M13 34L16 23H33L36 34Z")
        + gleam("M-18-25Q-16-31-10-31")
    )


def ledger() -> str:
    rows = pair("M6-6Q15-10 26-7M6 1Q15-3 26 0M6 8Q15 4 26 7M6 15Q12 12 18 13")
    return (
        solid(whole("M0-10L35-12L35 27L6 27L0 30"), RUBY)
        + solid(pair("M0-12Q12-22 31-16L31 22Q12 17 0 25Z"), PEARL)
        + line(rows, WOOD, 1.6)
        + solid("M-10 21V36L-6 32L-2 36V24Z", JADE)
        + place(solid("M0 0L-3-10V-46H3V-10Z", GILT) + fill("M0 0L-2-7H2Z", KOHL), 12, 8, 1, 26)
    )


def waterwheel() -> str:
    paddle = rod("M0 0V-29", SAND, 2.4) + solid("M-1-33H9L7-24H-1Z", EMBER)
    waves = "M-34 24q6 5 11-2q6 7 11 0q6 7 12 0q6 7 11 0q6 7 11 0q6 7 12 2Q30 36 0 36T-34 24"
    return (
        place(around(paddle, 10) + rod(circle(0, 0, 22), WOOD, 4.4) + brass(circle(0, 0, 6)), 0, -3)
        + solid(waves, ICE)
        + fill(dots([(-33, 15), (32, 14), (35, 6)], 2.2), ICE)
    )


def spyglass() -> str:
    body = (
        brass(box(-41, -5, 22, 10, 2) + box(-22, -7, 24, 14, 1))
        + solid("M0-9L32-11V11L0 9Z", JADE)
        + brass(box(-3, -10.4, 6, 20.8, 2) + box(28, -13, 8, 26, 2) + box(-43, -7, 5, 14, 2))
        + solid(oval(37, 0, 4, 11), ICE)
        + gleam("M7-5L24-6M-17-3H-7")
    )
    return place(body, 0, 1, 0.92, -38) + spark(-16, -20, 7)
