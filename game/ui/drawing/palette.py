"""The game's colours. Saffron means "yours, or act now"; pomegranate means a knave's cost."""

Colour = tuple[int, int, int]

LAPIS: Colour = (0x10, 0x1C, 0x3D)
TURQUOISE: Colour = (0x1F, 0xA7, 0xA0)
SAFFRON: Colour = (0xF2, 0xB1, 0x34)
POMEGRANATE: Colour = (0xC8, 0x32, 0x3C)
IVORY: Colour = (0xFB, 0xF3, 0xE0)
NIGHT: Colour = (0x08, 0x0F, 0x24)


def blend(colour: Colour, other: Colour, share: float) -> Colour:
    (red, green, blue), (to_red, to_green, to_blue) = colour, other
    return (
        round(red + (to_red - red) * share),
        round(green + (to_green - green) * share),
        round(blue + (to_blue - blue) * share),
    )


PANEL = blend(LAPIS, NIGHT, 0.35)
TILE = blend(LAPIS, (0x3A, 0x5C, 0xB8), 0.3)  # a control or a row on a panel
GOLD = blend(SAFFRON, LAPIS, 0.35)  # ornament, quieter than "act now"
MIST = blend(IVORY, (0x6F, 0x8C, 0xC9), 0.5)  # words that matter less
AQUA = blend(TURQUOISE, IVORY, 0.3)  # turquoise and pomegranate, light enough to read on lapis
CORAL: Colour = (0xFF, 0x8A, 0x80)
LILAC: Colour = (0xE3, 0xD3, 0xFF)
