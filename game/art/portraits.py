"""The people at the table, in round frames."""

from enum import Enum, auto

from pygame import Surface

from game.art.cards.courts import DEN, blaze, robe_for
from game.art.cards.suits import suit_colour
from game.art.cards.villains import knave
from game.art.drawing.svg import box, circle, edged, fill, line, place, star
from game.art.people import creatures, men, women
from game.art.people import player_faces as travellers
from game.art.people.faces import BEAMING, WINCING, Expression, Mouth, drawn
from game.art.people.frames import framed, wall
from game.art.people.tea import tea_glass
from game.art.people.wardrobe import GILT, PEARL
from game.preferences import Portrait
from game.rules.cards import Suit
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import POMEGRANATE, Colour, blend

_cache = PictureCache(4, holds_a_set=True)


class Mood(Enum):
    CALM = auto()
    THINKING = auto()
    PLEASED = auto()
    STUNG = auto()


class Character(Enum):
    PLAYER = auto()
    COACH = auto()
    NIMA = auto()
    GOLI = auto()
    BAHRAM = auto()
    SHIRIN = auto()
    KAVEH = auto()
    TAHMINEH = auto()
    MIRZA = auto()
    KHATUN = auto()
    MERCHANT = auto()
    KNAVE_OF_HEARTS = auto()
    KNAVE_OF_DIAMONDS = auto()
    KNAVE_OF_CLUBS = auto()
    KNAVE_OF_SPADES = auto()
    TRAVELLER = auto()
    WEAVER = auto()
    MUSICIAN = auto()
    FALCONER = auto()
    CAT = auto()
    HOOPOE = auto()
    LION = auto()
    SIMURGH = auto()


_CLOSE_UP_UNDER = 56  # pixels
_PLAYERS_WALL: Colour = (22, 112, 122)
_SITTERS = {
    Character.COACH: (men.coach, (58, 92, 168)),
    Character.NIMA: (men.nima, (70, 160, 130)),
    Character.GOLI: (women.goli, (70, 130, 196)),
    Character.BAHRAM: (men.bahram, (238, 190, 62)),
    Character.SHIRIN: (women.shirin, (36, 142, 146)),
    Character.KAVEH: (men.kaveh, (44, 82, 170)),
    Character.TAHMINEH: (women.tahmineh, (96, 176, 168)),
    Character.MIRZA: (men.mirza, (120, 108, 186)),
    Character.KHATUN: (women.khatun, (30, 116, 104)),
    Character.MERCHANT: (travellers.merchant, (214, 150, 60)),
    Character.TRAVELLER: (travellers.traveller, (62, 138, 190)),
    Character.WEAVER: (travellers.weaver, (226, 150, 72)),
    Character.MUSICIAN: (travellers.musician, (52, 150, 140)),
    Character.FALCONER: (travellers.falconer, (104, 156, 110)),
}
_CREATURES = {
    Character.CAT: (creatures.cat, (112, 72, 160)),
    Character.HOOPOE: (creatures.hoopoe, (44, 146, 150)),
    Character.LION: (creatures.lion, (36, 70, 156)),
    Character.SIMURGH: (creatures.simurgh, (58, 44, 122)),
}
_BOSSES = {Character[f"KNAVE_OF_{suit.name}"]: suit for suit in Suit}
_LOOKS = {
    Mood.CALM: Expression(),
    Mood.THINKING: Expression(Mouth.PURSED, (0.85, 1.1), ((-1, -0.6), (2.4, 3)), (1.8, -1.1), -6),
    Mood.PLEASED: Expression(Mouth.LAUGH, (BEAMING, BEAMING), ((2, 1), (2, 1)), tilt=5, blush=0.42),
    Mood.STUNG: Expression(Mouth.GASP, (WINCING, 1.45), ((3, -1), (4.6, 0.4)), tilt=-4, blush=0.1),
}
_BOSS_LOOKS = {
    Mood.CALM: None,
    Mood.THINKING: Expression(Mouth.PURSED, (0.6, 0.8), ((-3, 1), (0, 4)), (1.8, -0.6), -6),
    Mood.PLEASED: Expression(Mouth.LEER, (BEAMING, BEAMING), ((-2, 3), (-2, 3)), tilt=7, blush=0.4),
    Mood.STUNG: _LOOKS[Mood.STUNG],
}


def player_character(choice: Portrait) -> Character:
    return Character.PLAYER if choice is Portrait.TEA else Character[choice.name]


def boss_character(suit: Suit) -> Character:
    return Character[f"KNAVE_OF_{suit.name}"]


def look_of(mood: Mood) -> Expression:
    return _LOOKS[mood]


def portrait(character: Character, mood: Mood, size: int) -> Surface:
    return _cache.get((character, mood, size), lambda: _portrait(character, mood, size))


def _portrait(character: Character, mood: Mood, size: int) -> Surface:
    look = _LOOKS[mood]
    zoom = 1.22 if size < _CLOSE_UP_UNDER else 1
    if character in _BOSSES:
        return framed(_boss(_BOSSES[character], mood, zoom) + _sign(mood), size, POMEGRANATE)
    if character is Character.PLAYER:
        colour, sitter = _PLAYERS_WALL, place(tea_glass(), 0, 33, 0.95, look.tilt)
    elif character in _CREATURES:
        creature, colour = _CREATURES[character]
        sitter = creature(look)
    else:
        figure, colour = _SITTERS[character]
        sitter = place(drawn(figure(), look), 0, -2 * zoom, 1.04 * zoom)
    if mood is Mood.STUNG:
        colour = blend(colour, POMEGRANATE, 0.85)
    return framed(wall(colour) + sitter + _sign(mood), size, GILT)


def _boss(suit: Suit, mood: Mood, zoom: float) -> str:
    ink = suit_colour(suit, False)
    figure = knave(suit, ink, robe_for(ink), armed=False, look=_BOSS_LOOKS[mood])
    ground = POMEGRANATE if mood is Mood.STUNG else DEN
    return fill(box(-50, -50, 100, 100), ground) + blaze(0, 48) + place(figure, 0, 4, 0.98 * zoom)


def _sign(mood: Mood) -> str:
    """A mark beside the head, which tells the mood when the face is too small to."""
    match mood:
        case Mood.CALM:
            return ""
        case Mood.THINKING:
            return fill(circle(29, -3, 1.7) + circle(33.6, -9.4, 2.7) + circle(31, -20, 4.8), PEARL)
        case Mood.PLEASED:
            sparks = ((-32, -17, 7), (34, -8, 5.6), (-35, 4, 3.6))
            return fill("".join(star(x, y, r, 4, 0.32) for x, y, r in sparks), PEARL)
        case Mood.STUNG:
            drop = "M23-19C25-14 28-12 28-8.6A4.4 4.4 0 0 1 19.2-8.6C19.2-12 22-14 23-19"
            jolt = line("M-30-15L-37-19M-32-7L-40-8M-26-23L-30-29", PEARL, 2)
            return jolt + edged(drop, (150, 222, 246), PEARL, 0.9)
