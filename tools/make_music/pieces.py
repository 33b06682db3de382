"""The four pieces, each in 6/8 and each a loop.

Bars stand between upright lines. A note is a degree of the mode, lowered an octave by a comma, and
lasts one eighth unless a length follows its colon. `-` is a rest, `^` adds a grace note from the
degree above, and `~` holds the note with a riz, the santur's tremolo.

A bar of the tombak has twelve sixteenths: `T` is the deep stroke, `b` the rim, `p` a light finger.
"""

from collections.abc import Mapping
from typing import NamedTuple

from game.ui.audio.music import Music

Mode = Mapping[str, int]  # from a degree to cents above the tonic

# A koron, about a quarter tone flat, gives these modes their neutral seconds of 150 cents.
# Shur's sixth is a koron only below the tonic, and its fifth ("5k") only on the way down.
SHUR: Mode = {
    "5,": -500,
    "6,": -350,
    "7,": -200,
    "1": 0,
    "2": 150,
    "3": 300,
    "4": 500,
    "5k": 650,
    "5": 700,
    "6": 800,
    "7": 1000,
    "8": 1200,
}
CHAHARGAH: Mode = {
    "5,": -500,
    "6,": -350,
    "7,": -100,
    "1": 0,
    "2": 150,
    "3": 400,
    "4": 500,
    "5": 700,
    "6": 850,
    "7": 1100,
    "8": 1200,
}


class Piece(NamedTuple):
    mode: Mode
    eighth: float  # seconds
    melody: str
    bass: str  # an octave lower; it goes round until the melody ends
    tombak: str  # and so does this
    drum_gain: float


# Shur: its opening round the tonic, a rise to the fourth, and the descent home.
_MENU = Piece(
    SHUR,
    0.34,
    """
    7, 1 2 1:3~   | 2^ 1 7, 1:3     | 7, 1 2 3:2^ 2  | 1:4~ -:2   |
    3 3 4 3:2^ 2  | 2 2 3 2:2^ 1    | 7,:2 2 2^ 1 7, | 1:6        |
    3:2 4 4:3~    | 5 4 3 4:3       | 4 5 6 5:2^ 4   | 4:4~ -:2   |
    4 5k 4 3:2^ - | 3 4 3 2:2^ -    | 2 3 2 1:2^ 7,  | 2:4~ -:2   |
    7, 1 2 3:2^ 2 | 4:2 3 3^ 2 1    | 6,:2 7, 2:2^ 7, | 1:6~      |
    -:3 5, 6, 7,  | 1:6
    """,
    "1:6 | -:3 5,:3 | 1:6 | -:6 | 1:6 | 5,:6 | 7,:6 | 1:3 5,:3 | 4:6 | -:3 1:3 | 4:6",
    "T.....p.b... | T.....p..... | T...p.p.b... | T...........",
    0.3,
)

# Dashti, a branch of Shur that dwells on the fifth and rests on the third. It is heard longest,
# so it leaves the most silence.
_TABLE = Piece(
    SHUR,
    0.42,
    """
    3 4 5 5:3~   | 6 5 4 5:3     | -:6            | 5:2 6 5^ 4 3  | 4:2 5k 3:3 | -:6        |
    3 4 5 7:3~   | 6:2^ 5 6 5 4  | 5:4~ -:2       | -:6           |
    5:2 7 8:3~   | 7:2^ 6 6:2^ 5 | 4 5 6 5:3      | -:6           |
    5k:2 4 4:2^ 3 | 3 4 3 2:3~   | -:3 2 3 4      | 3:2^ 2 2^ 1 7, | 1:6~      | -:6        |
    -:3 7, 1 2   | 3:2^ 2 1:3    | -:6            | -:6
    """,
    "1:6 | -:6 | 5,:3 1:3 | -:6 | -:6 | 1:3 5,:3 | 1:6 | -:6 | -:6 | 5,:3 1:3 | 1:6 | -:6",
    "T........... | ......p.p... | T.....p.b... | ............",
    0.22,
)

# A chaharmezrab in Shur: quick, over a running bass, and ending its phrases off the tonic.
_MATCH_POINT = Piece(
    SHUR,
    0.22,
    """
    1 - 1 2 - 1  | 1 - 1 2 1 7, | 1 - 1 3 - 2  | 2:6~         |
    2 - 2 3 - 2  | 2 - 2 3 2 1  | 2 - 2 4 - 3  | 3:6~         |
    4 - 4 5 - 4  | 4 - 4 5 4 3  | 5 - 5 6 - 5  | 5:6~         |
    6 5 4 5k 4 3 | 4 3 2 3 2 1  | 2:6~         | 2:3 -:3      |
    -:6          | -:3 7, 1 2   | 3:3~ 2:3^    | -:6          |
    -:3 2 3 4    | 5k:3~ 4:3^   | 3:2^ 2 2:2^ 1 | 7,:3~ -:3
    """,
    "1:2 5, 1:2 5,",
    "T...p.T.b... | T...p.T.b.p. | T...p.T.b... | T.ppp.T.b.b.",
    0.42,
)

# Chahargah, the mode of heroes and battles, with its call from the koron below up to the tonic.
_BOSS = Piece(
    CHAHARGAH,
    0.26,
    """
    6,:2 6, 1:3~  | -:3 6, 7, 1   | 2:2^ 1 7, 6, 7, | 1:3 -:3    |
    6,:2 6, 1:3~  | 1 2 3 4:3~    | 3:2^ 2 3 2 1    | 2:4~ -:2   |
    3:2 4 5:3~    | 6:2^ 5 4 3 4  | 5:3 -:3         | -:6        |
    5:2 6 7:2 8   | 8:4~ 7 6      | 5 6 5 4 5 4     | 3 4 3 2 3 2 |
    1:2 2 3:2^ 2  | 1 7, 6, 5,:3~ | 6,:3 6,:3       | 1:6~       |
    -:6           | -:3 2^ 1 7,   | 1:3 -:3         | -:6
    """,
    "1:3 5,:2 5, | 1:3 -:3",
    "T...b.T.p.b. | T.....T.b... | T...b.T.p.b. | T.ppppT.b.b.",
    0.5,
)

PIECES = {
    Music.MENU: _MENU,
    Music.TABLE: _TABLE,
    Music.MATCH_POINT: _MATCH_POINT,
    Music.BOSS: _BOSS,
}
