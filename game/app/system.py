"""The languages that the operating system says its user prefers."""

import os
import sys

import pygame


def system_languages() -> list[str]:
    """Best first. SDL asks Windows and macOS, but elsewhere it overlooks LC_ALL."""
    if sys.platform in ("win32", "darwin"):
        return [wish["language"] for wish in pygame.system.get_pref_locales()]
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next(filter(None, names), "").split(":")
