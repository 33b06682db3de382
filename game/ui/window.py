"""The window, at the screen's real pixels and where the player left it."""

import os
import sys

import pygame
from pygame import Rect, Surface

from game.preferences import Placement
from game.ui.drawing.layout import HEIGHT, WIDTH, Point

SMALLEST = (960, 540)
ICON_SIZE = 512 if sys.platform == "darwin" else 256  # the largest that the desktop shows
_USABLE = 0.8  # of a screen; pygame cannot tell what the title bar and the taskbar leave
_OVERHANG = 16  # pixels by which a window that is snapped to an edge may pass it
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
# For the desktop's list of windows, where pygame puts the name of the script.
_NAME_HINTS = ("SDL_APP_NAME", "SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS")
_RESHAPING = (
    pygame.WINDOWMOVED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWRESTORED,
)

Size = tuple[int, int]


class NoDisplayError(Exception):
    pass


class Window:
    def __init__(self) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.update(dict.fromkeys(_NAME_HINTS, "Knaves"))
        if sys.platform == "linux" and not os.environ.get("XDG_RUNTIME_DIR"):
            # Wayland cannot work without it, and would say so on the console.
            os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            # With no screen, SDL quietly falls back on a driver that shows nothing.
            if driver in _UNSEEN_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError("no screen was found")
            screens = pygame.display.get_desktop_sizes()
            self._window = pygame.Window(
                "", first_size(screens[0]), resizable=True, allow_high_dpi=True, hidden=True
            )
        except pygame.error as error:
            raise NoDisplayError(f"no screen was found: {error}") from error
        pygame.font.init()
        pygame.key.set_repeat(350, 70)
        pygame.display.set_allow_screensaver(True)
        self._window.minimum_size = min(SMALLEST, *map(first_size, screens))
        self.is_full_screen = False
        self._fills_screen = self._is_maximising = False
        self._maximised_size: Size | None = None
        self._placement = Placement(*self._window.position, *self._window.size)

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    @property
    def handle(self) -> int:
        """The system's own, or 0 for a window that it knows nothing of."""
        return 0 if pygame.display.get_driver() in _UNSEEN_DRIVERS else self._window.handle

    @property
    def has_focus(self) -> bool:
        """One that the system knows nothing of has no other window to lose it to."""
        return self._window.focused or pygame.display.get_driver() in _UNSEEN_DRIVERS

    @property
    def place(self) -> Rect:
        return Rect(self._window.position, self._window.size)

    def show(self, placement: Placement | None) -> None:
        """As it was left, if that still fits a screen."""
        if placement is None:
            self._window.show()
            return
        if fits(placement, self._screens()):
            self._placement = placement
        self._placement = self._placement._replace(maximised=placement.maximised)
        self._move_back()
        self._window.show()
        self._restore()  # again, because only now is the height of the title bar known

    def follow(self, event: pygame.Event) -> bool:
        """True if the event is part of a move or a change of size."""
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._is_maximising = event.type == pygame.WINDOWMAXIMIZED
        if event.type == pygame.WINDOWSIZECHANGED:
            self._follow_full_screen(self._looks_full_screen())
        return event.type in _RESHAPING

    def settle(self) -> Placement:
        """Ask once the window is at rest: on the way, its size and its state disagree."""
        if self.is_full_screen:
            return self._placement
        size, before = self._window.size, self._placement
        if self._is_maximising and size != (before.width, before.height):
            self._maximised_size, self._is_maximising = size, False
        # By its size, because SDL also calls it "restored" when it comes back from the taskbar.
        if self._is_maximising or size == self._maximised_size:
            self._placement = before._replace(maximised=True)
        else:
            self._placement = Placement(*self._window.position, *size)
        return self._placement

    def to_pixels(self, position: Point) -> Point:
        """On a HiDPI screen the pointer counts points, which are larger than pixels."""
        scale = self.surface.width / self._window.size[0]
        return position[0] * scale, position[1] * scale

    def dress(self, title: str, full_screen: bool) -> None:
        self._window.title = title
        if full_screen == self.is_full_screen:
            return
        if full_screen:
            self.settle()
        self.is_full_screen = full_screen
        # Also on the way out: SDL only ends a full screen that it began itself.
        self._window.set_fullscreen(desktop=True)
        if not full_screen:
            self._leave_full_screen()

    def set_icon(self, icon: Surface) -> None:
        self._window.set_icon(icon)

    def resize(self, size: Size) -> None:
        self._window.size = size

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()

    def _looks_full_screen(self) -> bool:
        """SDL does not say when the window manager begins or ends it."""
        if pygame.display.get_driver() == "cocoa":
            from game.ui import cocoa

            return cocoa.is_full_screen(self._window.handle)
        return self._window.size in pygame.display.get_desktop_sizes()

    def _follow_full_screen(self, fills_screen: bool) -> None:
        if self._fills_screen and not fills_screen and self.is_full_screen:
            self.is_full_screen = False
            self._leave_full_screen()
        elif fills_screen and not self._fills_screen:
            self.is_full_screen = True
        self._fills_screen = fills_screen

    def _leave_full_screen(self) -> None:
        self._window.set_windowed()
        self._restore()

    def _restore(self) -> None:
        self._move_back()
        if self._placement.maximised:
            self._window.maximize()
            self._is_maximising = True

    def _move_back(self) -> None:
        self._window.size = self._placement.width, self._placement.height
        self._window.position = self._placement.x, self._placement.y

    def _screens(self) -> list[Rect]:
        """pygame gives only their sizes, so the hidden window is centred on each in turn."""
        screens = []
        for index, size in enumerate(pygame.display.get_desktop_sizes()):
            self._window.position = (pygame.WINDOWPOS_CENTERED | index,) * 2
            middle = Rect(self._window.position, self._window.size).center
            screens.append(Rect((0, 0), size).move_to(center=middle))
        return screens


def first_size(screen: Size) -> Size:
    """1280 by 720, or more where that would be small, or less where it would not fit."""
    room = min(screen[0] / WIDTH, screen[1] / HEIGHT)
    scale = max(room * 2 / 3, min(room * _USABLE, 1))
    return round(WIDTH * scale), round(HEIGHT * scale)


def fits(placement: Placement, screens: list[Rect]) -> bool:
    rect = Rect(placement.x, placement.y, placement.width, placement.height)
    return any(screen.inflate(2 * _OVERHANG, 2 * _OVERHANG).contains(rect) for screen in screens)
