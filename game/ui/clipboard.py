"""The system's clipboard, for text."""

import pygame


def copy(text: str) -> None:
    pygame.scrap.put_text(text)


def paste() -> str:
    return pygame.scrap.get_text()
