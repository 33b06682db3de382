"""Documents that are kept twice, since nothing else could bring one back after a wrong byte."""

from dataclasses import replace
from typing import Any, Generic, Protocol, TypeVar

from game.storage.database.documents import Documents
from game.storage.database.kinds import Kind, Value


class _Keyed(Protocol):
    @property
    def key(self) -> str: ...


Line = TypeVar("Line", bound=_Keyed)


class Spared(Generic[Value, Line]):
    """`lines` reads the documents of `kind` for a list. A read mends whichever copy is lost."""

    def __init__(self, documents: Documents, kind: Kind[Value], lines: Kind[Line]) -> None:
        self._documents = documents
        self._kind, self._spare = kind, _spare_of(kind)
        self._lines, self._spare_lines = lines, _spare_of(lines)

    def keep_spare(self, key: str, value: Value) -> None:
        self._documents.put(self._spare, key, value)

    def get(self, key: str) -> Value | None:
        return self._documents.get(self._kind, key) or self._mended(key)

    def top(self, label: str, limit: int) -> list[Line]:
        lines = self._documents.top(self._lines, label, limit)
        spares = self._documents.top(self._spare_lines, label, limit)
        if odd := {it.key for it in lines} ^ {it.key for it in spares}:
            for key in odd:
                self._mended(key)
            return self._documents.top(self._lines, label, limit)
        return lines

    def ranks(self, label: str) -> dict[str, float]:
        """For a label that a document never loses."""
        ranks = self._documents.ranks
        return ranks(self._spare_lines, label) | ranks(self._lines, label)

    def every(self) -> list[Line]:
        lines = self._documents.every(self._lines)
        for key in self._documents.keys(self._spare) - lines.keys():
            if self._mended(key) and (line := self._documents.get(self._lines, key)):
                lines[key] = line
        return list(lines.values())

    def _mended(self, key: str) -> Value | None:
        documents = self._documents
        value, spare = documents.get(self._kind, key), documents.get(self._spare, key)
        if documents.is_blind:
            return value or spare
        if value and value != spare and not documents.has_unsaved:
            self.keep_spare(key, value)
        # A key that is still there is a newer game's document, which its spare may lag behind.
        if not value and spare and key not in documents.keys(self._kind):
            return documents.put(self._kind, key, spare)
        return value


def _spare_of(kind: Kind[Any]) -> Kind[Any]:
    return replace(kind, name=f"{kind.name}_spare", merge=None)
