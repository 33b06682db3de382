"""The game's colours. Saffron means "yours, or act now"; pomegranate means a knave's cost."""

Colour = tuple[int, int, int]

LAPIS: Colour = (0x10, 0x1C, 0x3D)
TURQUOISE: Colour = (0x1F, 0xA7, 0xA0)
SAFFRON: Colour = (0xF2, 0xB1, 0x34)
POMEGRANATE: Colour = (0xC8, 0x32, 0x3C)
IVORY: Colour = (0xFB, 0xF3, 0xE0)
NIGHT: Colour = (0x08, 0x0F, 0x24)


def blend(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue
