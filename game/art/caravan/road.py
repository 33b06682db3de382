"""Where the road, its stops, their labels and the camels lie on the map."""

from bisect import bisect
from itertools import accumulate, pairwise
from math import dist

from game.art.caravan.geography import BENDS, BORDER_POST, CITIES, projected
from game.art.people.wardrobe import beads
from game.ui.drawing.layout import Point
from game.ui.drawing.tween import mix, progress

MARKER = 40  # the most that a stop's marker may measure across
LABEL = (92, 42)  # room for a name over a toll
CAMEL, CAMEL_SPACING, CAMELS = 36, 30, 3  # a camel's picture is square, with its feet on the road

MIDDLE = (400, 372)  # where on the stage the map's middle leaves the whole road in view
STOPS = {city: projected(degrees)[0] for city, degrees in CITIES.items()}

# From each city to the middle of its label, clear of the markers and of every step of the camels.
_TO_LABELS = {
    "tabriz": (-14, 42),
    "qazvin": (68, -24),
    "hamadan": (-68, 0),
    "isfahan": (-40, 42),
    "kashan": (72, 0),
    "semnan": (40, 42),
    "nishapur": (26, -64),
    "meybod": (96, 12),
    "yazd": (-70, 14),
    "kerman": (73, -24),
    "bam": (36, 42),
    "shiraz": (-68, 0),
}
LABELS = {city: (STOPS[city][0] + x, STOPS[city][1] + y) for city, (x, y) in _TO_LABELS.items()}

_STEPS = 16  # from one city to the next


def _trace() -> list[Point]:
    """The road, from where the camels come over the border."""
    places = [*projected(BORDER_POST), *STOPS.values()]
    legs = zip(places[:-1], projected(BENDS), places[1:], strict=True)
    return [places[0], *(point for leg in legs for point in beads(*leg, _STEPS + 1)[1:])]


TRACE = _trace()
_DISTANCES = [0.0, *accumulate(dist(*pair) for pair in pairwise(TRACE))]
MILESTONES = _DISTANCES[_STEPS::_STEPS]  # how far along the road each stop is
HALTS = [milestone - 34 for milestone in MILESTONES]  # where the leading camel waits for each


def on_road(distance: float) -> Point:
    step = min(max(bisect(_DISTANCES, distance), 1), len(TRACE) - 1)
    share = progress(distance, _DISTANCES[step - 1], _DISTANCES[step] - _DISTANCES[step - 1])
    (x, y), (next_x, next_y) = TRACE[step - 1 : step + 1]
    return mix(x, next_x, share), mix(y, next_y, share)
