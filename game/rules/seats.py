"""The three seats, numbered clockwise."""

SEATS = (0, 1, 2)
PLAYER = 0  # where the person sits


def left_of(seat: int, places: int = 1) -> int:
    return (seat + places) % len(SEATS)
