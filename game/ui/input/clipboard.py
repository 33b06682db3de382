"""The system's clipboard, for text. Another program can be holding it."""

import pygame


def copy(text: str) -> bool:
    """False if the clipboard would not take it."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError as error:
        return error.object.decode(errors="replace")
    except pygame.error:
        return ""
