"""The four Shahs and the four Bibis, from the crown to the waist."""

from game.art.cards import regalia
from game.art.cards.suits import pip
from game.art.drawing.svg import box, circle, darker, dots, edged, fill, lighter, line, star
from game.art.drawing.symmetry import pair, whole
from game.art.people.faces import (
    CHESTNUT,
    FAIR,
    KOHL,
    SILVER,
    TAN,
    WHEAT,
    Figure,
    Head,
    Jaw,
    Nose,
    neck,
)
from game.art.people.wardrobe import (
    GILT,
    HANDLEBAR,
    INDIGO,
    JADE,
    OLD_GOLD,
    PARTING,
    PEARL,
    RUBY,
    WALRUS,
    beads,
    flowers,
    gilded,
    sheen,
)
from game.rules.cards import Suit
from game.ui.drawing.palette import Colour

TORSO = whole("M0 26L11 26C16 31 30 31 35 38C38 43 38.4 50 38.4 58L38.4 95L0 95")


def badge(suit: Suit, ink: Colour, x: float, y: float, radius: float) -> str:
    return edged(circle(x, y, radius), PEARL, GILT, radius / 6) + pip(suit, x, y, radius * 1.3, ink)


def _brocade() -> str:
    places = [(x + 5 * (row % 2), 42 + 9 * row) for row in range(6) for x in (-33, -23)]
    return fill("".join(star(s * x, y, 2.2, 4, 0.45) for x, y in places for s in (-1, 1)), GILT)


def _crown(suit: Suit, robe: Colour) -> str:
    match suit:
        case Suit.HEARTS:  # the tall Kiani crown
            top = (
                fill(whole("M0-50Q12-49 17-36L0-36"), RUBY)
                + gilded(whole("M0-46L6-38L12-45L16-37L24-43L19.6-14L0-14"))
                + fill(dots([(x, y) for x in (-15, -9, 9, 15) for y in (-32, -26)], 1.6), PEARL)
                + edged(star(0, -30, 6), RUBY, PEARL, 0.9)
            )
        case Suit.SPADES:  # Sasanian battlements under a globe
            top = (
                edged(circle(0, -39, 10.6), robe, GILT, 1.2)
                + fill(star(0, -42, 5, 8, 0.5), PEARL)
                + gilded(
                    whole("M0-34L3-34L3-29L7-29L7-24L13-24L13-30L18-30L18-37L24-37L20-14L0-14")
                )
            )
        case Suit.DIAMONDS:  # a jewelled turban
            top = (
                fill(whole("M0-53Q9-46 3-32L0-32"), JADE)
                + edged(whole("M0-34C14-42 29-33 26-20Q24-12 19-10L0-16"), PEARL, OLD_GOLD, 0.8)
                + line(pair("M3-22Q12-26 16-35M8-20Q18-22 23-30"), robe, 1.8)
                + gilded(whole("M0-39L5-27L11-31L13-17L0-17"))
                + fill(star(0, -26, 4, 4, 0.7), RUBY)
            )
        case Suit.CLUBS:  # fluted, as at Persepolis
            flutes = "".join(f"M{x * 1.18:.1f} -37L{x} -22" for x in range(-15, 16, 5))
            top = (
                gilded(dots(beads((-19, -41), (0, -46), (19, -41), 7), 3.3))
                + gilded(whole("M0-43Q12-43 23-40L19.6-14L0-14"))
                + line(flutes, OLD_GOLD, 1.6)
            )
    band = gilded(whole("M0-21Q11-21 20.6-18.4L20.4-11.6Q11-14.4 0-14.4"))
    return (
        top
        + band
        + fill(
            dots(beads((-17, -15.8), (0, -19.6), (17, -15.8), 7), 1.7),
            JADE if suit is Suit.HEARTS else RUBY,
        )
    )


def shah(suit: Suit, ink: Colour, robe: Colour) -> Figure:
    skin, hair, beard, moustache, thing = {
        Suit.HEARTS: (FAIR, KOHL, "C23 18 17 36 9 46Q4 52 0 55", HANDLEBAR, regalia.goblet),
        Suit.SPADES: (WHEAT, SILVER, "C25 14 23 30 14 38Q7 42 0 48", WALRUS, regalia.sword),
        Suit.DIAMONDS: (WHEAT, CHESTNUT, "C22 12 17 24 9 30Q4 33 0 37", HANDLEBAR, regalia.sceptre),
        Suit.CLUBS: (TAN, KOHL, "C23 12 20 22 15 28L14 44L0 45", WALRUS, regalia.ox_mace),
    }[suit]
    strands = darker(hair, 0.25) if hair == SILVER else lighter(hair, 0.2)
    curls = dots([(x, y) for x in (-9, -3, 3, 9) for y in (27, 33, 39)], 1.8)
    grain = curls if suit is Suit.CLUBS else pair("M16 14Q15 22 10 27M6 24Q6 28 3 32")
    return Figure(
        Head(skin, Jaw.OVAL, Nose.HOOKED, 2.6, darker(hair, 0.3), lids=0.8, ears=0),
        behind=fill(whole("M0-18L20-18C24-8 24 4 27 12Q29 22 18 24L0 24"), darker(hair, 0.15)),
        clothes=fill(TORSO, robe)
        + _brocade()
        + edged(box(-10, 40, 20, 54.6), darker(robe, 0.4), GILT, 2)
        + gilded(whole("M0 26L12 26C17 30 27 31 32 35Q26 54 0 57"))
        + fill(dots(beads((-27, 37), (0, 68), (27, 37), 13), 1.5), PEARL)
        + gilded(box(-38, 80, 76, 7))
        + badge(suit, ink, 0, 76, 13),
        beard=fill(whole(f"M0 10C8 9 15 13 17.6-4L20.4-4{beard}"), hair)
        + fill("M-6.6 15Q0 12 6.6 15Q5 20 0 20T-6.6 15", skin)
        + line(grain, strands, 0.8),
        hair=edged(moustache, hair, strands, 0.5) + _crown(suit, robe),
        held=regalia.arm(thing(), robe, skin),
    )


def _diadem(suit: Suit, robe: Colour) -> str:
    match suit:
        case Suit.HEARTS:
            return (
                gilded(whole("M0-45Q4-38 7-33L13-39L15-29L23-32L19-17Q10-24 0-24"))
                + fill(dots([(0, -46), (-13, -40), (13, -40), (-23.6, -33), (23.6, -33)], 2), PEARL)
                + edged(star(0, -31, 4.4, 4, 0.75), RUBY, PEARL, 0.8)
            )
        case Suit.SPADES:  # a crescent moon
            return (
                gilded("M-7-47A9 9 0 1 0 7-47A12 12 0 1 1-7-47")
                + fill(star(0, -42, 4.6, 8, 0.5), PEARL)
                + gilded(whole("M0-31Q14-30 21.6-19L20-14Q11-24 0-24"))
                + fill(dots(beads((-16, -21), (0, -34), (16, -21), 7), 1.4), INDIGO)
            )
        case Suit.DIAMONDS:  # a cap with a paisley aigrette
            return (
                edged(whole("M0-36Q15-36 20-19Q10-24 0-24"), robe, GILT, 1.6)
                + gilded("M0-25C-10-28-8-40-1-44Q5-47 4-52C12-44 9-28 0-25")
                + fill(circle(0, -34, 3.2), JADE)
                + fill(dots(beads((-19, -17), (0, -28), (19, -17), 11), 1.4), PEARL)
            )
        case Suit.CLUBS:  # a garland
            return gilded(whole("M0-44L6-33L13-38L17-22L0-24")) + flowers(
                beads((-19, -17), (0, -36), (19, -17), 5), 6.4, PEARL, RUBY
            )


def bibi(suit: Suit, ink: Colour, robe: Colour) -> Figure:
    skin, hair, veil, thing = {
        Suit.HEARTS: (FAIR, KOHL, (255, 240, 224), regalia.rose),
        Suit.SPADES: (FAIR, KOHL, (132, 150, 214), regalia.tulip),
        Suit.DIAMONDS: (WHEAT, CHESTNUT, (92, 190, 180), regalia.mirror),
        Suit.CLUBS: (TAN, KOHL, (168, 212, 160), regalia.narcissus),
    }[suit]
    tresses = pair("M18-4C26 2 21 14 25 24C28 34 21 38 23 50C14 44 17 34 14 26Q18 12 18-4")
    gown = whole("M0 40L9 29C14 33 25 33 30 40C34 48 35 70 37 95L0 95")
    return Figure(
        Head(skin, Jaw.OVAL, Nose.FINE, 1.7, hair, painted=True, lids=0.9, ears=0),
        behind=edged(
            whole("M0-32C20-32 27-18 29 0C31 18 38 34 38 56L38 94L0 94"), veil, OLD_GOLD, 0.9
        )
        + fill(whole("M0-28C16-28 23-16 23 0L20 36L0 36"), darker(hair)),
        clothes=fill(gown, robe)
        + flowers(
            [(x, y) for x, y in ((-25, 54), (-19, 66), (-28, 74), (-21, 87), (20, 54))],
            3.6,
            GILT,
            PEARL,
        )
        + edged(whole("M0 30L11 31Q15 56 6 74L13 94.4L0 94.4"), PEARL, GILT, 1.8)
        + neck(skin, 6.5)
        + fill(dots(beads((-8, 30), (0, 42), (8, 30), 7), 1.3), RUBY)
        + fill(dots(beads((-11, 39), (0, 62), (11, 39), 9), 1.4), OLD_GOLD)
        + badge(suit, ink, 0, 76, 13),
        beard=fill(circle(9, 12.6, 0.7), KOHL),
        hair=fill(PARTING, hair)
        + fill(tresses, hair)
        + sheen(pair("M21 16Q24 28 20 38"), hair)
        + gilded(pair("M19.6 7L22.6 13L19.6 18L16.6 13Z"))
        + _diadem(suit, robe),
        held=regalia.arm(thing(), robe, skin),
    )
