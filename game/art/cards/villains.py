"""The four knaves: a horned captain, a one-eyed thief, a brute and a masked sneak."""

from game.art.cards import regalia
from game.art.cards.royals import TORSO, badge
from game.art.drawing.svg import (
    box,
    circle,
    darker,
    dots,
    edged,
    fill,
    lighter,
    line,
    pierced,
    ring,
    scallops,
)
from game.art.drawing.symmetry import pair, whole
from game.art.people.faces import (
    CHESTNUT,
    FAIR,
    KOHL,
    TAN,
    WHEAT,
    Expression,
    Figure,
    Head,
    Jaw,
    Mouth,
    Nose,
    drawn,
    neck,
    shadow_on,
)
from game.art.people.wardrobe import GILT, IRON, JADE, OLD_GOLD, PEARL, RUBY, STEEL, beads
from game.rules.cards import Suit
from game.ui.drawing.palette import Colour

_SCOWL = ((-2.6, 2.4), (-2.6, 2.4))
_LOOKS = {
    Suit.HEARTS: Expression(Mouth.LEER, (0.85, 0.85), _SCOWL, tilt=-3),
    Suit.DIAMONDS: Expression(Mouth.SMIRK, (0.8, 0.8), ((-2, 1), (0, 4)), (-1.2, 0), 5),
    Suit.CLUBS: Expression(Mouth.SNARL, (0.65, 1.1), ((-3, 1), (-1.6, 2.6)), tilt=0),
    Suit.SPADES: Expression(Mouth.SMIRK, (0.75, 0.75), _SCOWL, (2, 0), -6, 0),
}


def knave(
    suit: Suit, ink: Colour, robe: Colour, armed: bool, look: Expression | None = None
) -> str:
    """With no `look`, he wears the face that he has on his card."""
    figure, weapon = {
        Suit.HEARTS: (_captain, regalia.scimitar),
        Suit.DIAMONDS: (_thief, regalia.purse),
        Suit.CLUBS: (_brute, regalia.cudgel),
        Suit.SPADES: (_sneak, regalia.dagger),
    }[suit]
    bust = figure()
    skin = bust.head.skin
    shield = (
        edged(circle(-12, 69, 24), darker(IRON, 0.4), GILT, 2)
        + fill(dots(ring(-12, 69, 20, 14), 1.3), GILT)
        + badge(suit, ink, -12, 69, 15.6)
    )
    held = regalia.arm(weapon(), robe, skin) + shield if armed else ""
    return drawn(
        bust._replace(behind=_mail(), clothes=_armour(robe, skin), held=held), look or _LOOKS[suit]
    )


def _mail() -> str:
    places = [
        (19.6 + row * 0.75 - n * 3.2 - row % 2 * 1.6, row * 4 - 7)
        for row in range(9)
        for n in range(-1, row // 3 + 1)
    ]
    links = "".join(f"M{side * x - 1.1:.1f} {y}h2.2l-1.1 2Z" for x, y in places for side in (-1, 1))
    return fill(whole("M0-14L22-14C25 0 26 16 31 30L0 34"), IRON) + (fill(links, STEEL))


def _armour(robe: Colour, skin: Colour) -> str:
    studs = [(x, y) for x in range(-30, 31, 10) for y in (54, 64, 74)]
    return (
        fill(TORSO, robe)
        + fill(dots(studs, 1.2), GILT)
        + neck(skin, 9)
        + edged(whole("M0 33Q9 33 13 26L18 30Q14 46 0 47"), GILT, OLD_GOLD, 0.8)
        + edged(pair("M19 30Q37 31 38 48Q24 48 19 30"), STEEL, IRON, 1)
        + edged(box(-38, 82, 76, 7), CHESTNUT, GILT, 0.8)
    )


def _helmet(half: str, metal: Colour) -> str:
    return (
        fill(whole(half), metal)
        + fill(half + "Z", darker(metal, 0.24))
        + line("M-14-23Q-12-27-7.6-30", PEARL, 1.6, 0.8)
        + edged(whole("M0-19Q12-20 22.4-17L22.6-10.6Q12-14 0-11.6"), GILT, darker(OLD_GOLD), 0.7)
        + fill(dots(beads((-19, -14.8), (0, -17.4), (19, -14.8), 7), 1), darker(OLD_GOLD))
    )


def _captain() -> Figure:
    horns = pair("M15-29C25-29 27-37 23-48C37-38 35-20 20-18Z")
    moustache = whole(
        "M0 9C6 6.4 10 10.6 16 8.6C21 6.6 22 2 19.6-1C28 3 25 14 14 14C8 14 3 14 0 12.6"
    )
    return Figure(
        Head(WHEAT, Jaw.SHARP, Nose.HOOKED, 3.2, ears=0),
        beard=fill(whole("M0 22.6L5.6 21.6Q6 32 0 40"), KOHL),
        hair=fill(box(2.2, 15, 3.6, 4.6), GILT)
        + fill(moustache, KOHL)
        + edged(horns, PEARL, OLD_GOLD, 0.7)
        + line(pair("M23-29L27-23M26-34L31-31"), OLD_GOLD, 0.8)
        + _helmet("M0-50L2.4-37C14-35 21-27 21.6-15L0-15", GILT)
        + edged("M0-31L4.4-24L0-17L-4.4-24Z", RUBY, PEARL, 0.8),
    )


def _thief() -> Figure:
    ginger = (158, 66, 30)
    return Figure(
        Head(FAIR, Jaw.SHARP, Nose.FINE, 2.4, darker(ginger), ears=0),
        beard=fill(whole("M0 21Q8 22 15 12Q14 23 7 29L5 38L0 32"), ginger),
        hair=fill(whole("M0 10.4Q6 9 10 10.6Q14 11 17 6Q16 14 9 13.4Q4 13.4 0 12.2"), ginger)
        + line("M-19 5L12-13", KOHL, 1.4)
        + fill("M-15-2L-3-5Q-1 6-8.6 6.4Q-14 6-15-2", KOHL)
        + fill("M-8.6-1.6L-6.6 1L-8.6 3.6L-10.6 1Z", GILT)
        + line(circle(20, 12, 3.8), GILT, 1.6)
        + fill("M0-38C2-54 24-54 32-36C24-42 22-39 24-33C18-42 8-44 0-38", JADE)
        + line("M1-39Q12-52 27-41", PEARL, 0.7)
        + _helmet("M0-45C3-35 21-33 21.6-15L0-15", STEEL),
    )


def _brute() -> Figure:
    beard = whole("M0 9C9 8 15 10 18.6 0L22 0L25 12L22.6 13L24 23L19 23L18 32L12 30L8 37L4 33L0 38")
    return Figure(
        Head(TAN, Jaw.SQUARE, Nose.BROAD, 4.4, ears=0),
        beard=fill(beard, KOHL)
        + line(
            "M-15-5L-11 8M-15.6 3.6L-10.6 2.4M-14.4 6.4L-10 5.2", darker(shadow_on(TAN, 1)), 0.9
        ),
        hair=edged(pair("M14-30L26-36L20-23Z") + "M-4.4-34L0-47L4.4-34Z", PEARL, IRON, 0.7)
        + _helmet("M0-36C14-36 22-28 22-15L0-15", lighter(IRON, 0.25))
        + line("M0-35V-20", GILT, 4),
    )


def _sneak() -> Figure:
    mask = whole("M0-4Q10-10 19.6-7L19 3Q12 9 0 3") + pair("M3.6 1Q8-5 13.8-.6Q9 5 3.6 1")
    return Figure(
        Head(WHEAT, Jaw.SHARP, Nose.HOOKED, 1.6, ears=0),
        beard=pierced(mask, (34, 36, 82)) + fill(whole("M0 21.4L2.4 21.4L0 30"), KOHL),
        hair=fill(pair("M1 10.6C8 8.6 14 12 12.6 29C11 17 8 13 1 12.6Z"), KOHL)
        + fill("M0-47Q-12-53-19-44Q-24-39-31-43Q-24-32-15-39Q-8-44 0-43Z", RUBY)
        + _helmet("M0-51C3-38 14-30 21.6-15L0-15", STEEL)
        + fill(scallops(0, -22, 2.6, 3.8, 6), GILT),
    )
