"""Going from one scene to another, so that no scene needs to import the next."""

from collections.abc import Callable
from typing import Protocol

from game.scenes.common.routes import MENU, Arguments, Route
from game.ui.scene import Scene
from game.ui.stack import SceneStack


class Closable(Protocol):
    def close(self) -> None: ...


class Navigator:
    context: object  # for every scene. The app sets it, since the context holds the navigator

    def __init__(self, stack: SceneStack) -> None:
        self.stack = stack
        self.held: Closable | None = None  # what several scenes share, until the menu is back

    def __call__(self, route: Route[*Arguments], *arguments: *Arguments) -> None:
        """A scene opens over the one on show."""
        scene = route.load()(self.context, *arguments)
        if isinstance(scene, Scene):
            self.stack.push(scene)

    def link(self, route: Route[*Arguments], *arguments: *Arguments) -> Callable[[], None]:
        """The same, as a button's action."""
        return lambda: self(route, *arguments)

    def replace(self, route: Route[*Arguments], *arguments: *Arguments) -> None:
        """A scene takes the place of the one on show."""
        scene = route.load()(self.context, *arguments)
        assert isinstance(scene, Scene), route
        self.stack.replace(scene)

    def back(self) -> None:
        self.stack.pop()

    def back_to(self, route: Route[*Arguments]) -> bool:
        """False if that scene is not open. The way back then ends at the menu."""
        wanted = route.load()
        while type(self.stack.top) is not wanted and len(self.stack.scenes) > 1:
            self.back()
        return type(self.stack.top) is wanted

    def menu(self) -> None:
        """Closes every scene, and opens the menu afresh."""
        if self.held is not None:
            self.held.close()
        self.held = None
        self.stack.clear()
        self(MENU)

    def quit(self) -> None:
        self.stack.clear()
