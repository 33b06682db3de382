"""The menu's backdrop: a tea house at night."""

from pygame import Surface

from game.art.cloth import table_cloth


def teahouse(size: tuple[int, int], theme: str, rtl: bool) -> Surface:
    return table_cloth(size, theme)
