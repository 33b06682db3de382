"""A kind of document: how it is read and written, and what happens when two values meet."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


def first(stored: Value, _ours: Value) -> Value:
    """The merge rule of what is written only once."""
    return stored


@dataclass(frozen=True)
class Kind(Generic[Value]):
    name: str
    # From JSON. ValueError, TypeError or LookupError means that the document is damaged.
    parse: Callable[[Any], Value]
    serialise: Callable[[Value], object] = lambda value: value
    # What to keep of the stored value and ours, or None if they clash. With no rule, ours stays.
    merge: Callable[[Value, Value], Value | None] | None = None
    # After a clash the stored value stays, and ours is kept under the new key that this is given.
    fork: Callable[[Value, str], Value] = lambda value, _key: value
    # The lists that a value is on, each with its rank there. They are indexed.
    labels: Callable[[Value], Mapping[str, float]] = lambda _value: {}
    # Step n takes the JSON from version n + 1 to n + 2. A step that has shipped never changes.
    upgrades: tuple[Callable[[Any], Any], ...] = ()

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def read(self, stored: Any, version: int) -> Value:
        for upgrade in self.upgrades[version - 1 :]:
            stored = upgrade(stored)
        return self.parse(stored)
