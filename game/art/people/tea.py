"""A slim-waisted glass of tea on its saucer, with the origin under the saucer."""

from game.art.drawing.svg import box, fill, line, linear, oval, place
from game.art.drawing.symmetry import whole
from game.art.people.wardrobe import GILT, INDIGO, PEARL

GLASS = whole("M0-50L16-50C15-40 10.5-35 10.5-28C10.5-22 14.5-19 14.5-13C14.5-8 10-5 0-5")
_CURLS = "M-5-56C-11-62 0-65-5-72M4-55C-2-63 11-67 4-77"


def saucer() -> str:
    return (
        fill(whole("M0-7L27-7Q20 2 0 2"), (206, 190, 166))
        + fill(oval(0, -7, 27, 5.4), PEARL)
        + line(oval(0, -7, 24, 4.2), INDIGO, 1.1)
    )


def tea_glass(steam: str = _CURLS) -> str:
    tea = whole("M0-42L12.8-42C11-36 9-33 9-28C9-22 13-19 13-13.4C13-10 9-8 0-8")
    return (
        linear("tea", (0, -42), (0, -8), (236, 130, 36), (190, 58, 24), (128, 24, 24))
        + saucer()
        + fill(GLASS, (226, 240, 250), 0.5)
        + fill(tea, "tea")
        + fill(oval(0, -42, 12.8, 2.2), (250, 172, 70))
        + line(oval(0, -50, 16, 2.6), GILT, 1.5)
        + line("M-10.4-28Q0-25 10.4-28", GILT, 1.3)
        + line("M-9.6-38Q-7.4-34-7-31M-7.6-22Q-10.4-17-9.6-13", PEARL, 1.6, 0.65)
        + place(
            fill(box(-3.4, -3.4, 6.8, 6.8, 1), (222, 208, 190))
            + fill(box(-3.4, -3.4, 5.4, 5.4, 1), (255, 255, 255)),
            20,
            -10,
            1,
            14,
        )
        + line(steam, PEARL, 2, 0.7)
    )
