"""Matches and documents as they are stored: lines of ASCII that carry their own checksum.

So each can be found again in the bare bytes of a database that SQLite can no longer open.
"""

from __future__ import annotations

import json
import re
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

from game.bots.opponents import pair_in
from game.rules.record import RecordError, parse_record, serialise_record
from game.storage.matches.saved_match import SavedMatch, Summary, summarise

_ENTRY = re.compile(rb"knaves ([0-9a-f]{8}) (([0-9]{1,19})\n(\{[ -~]*)\n(\{[ -~]*)\n)")
_DOCUMENT = re.compile(rb"knaves ([0-9a-f]{8}) (([0-9]{1,19})\n(\[[ -~]*)\n([ -~]+)\n)")


@dataclass(frozen=True)
class MatchEntry:
    revision: int  # grows with every save
    summary: Summary
    record: str

    @staticmethod
    def of(saved_match: SavedMatch, abandoned: bool = False, conceded: bool = False) -> MatchEntry:
        summary = summarise(saved_match, abandoned, conceded)
        return MatchEntry(saved_match.revision, summary, serialise_record(saved_match.record))

    @staticmethod
    def parse(stored: bytes | None) -> MatchEntry | None:
        """None for anything but a whole entry."""
        return _entry(_ENTRY.fullmatch(stored or b""))

    def serialise(self) -> bytes:
        summary = json.dumps(asdict(self.summary))
        return _sealed(f"{self.revision}\n{summary}\n{self.record}\n".encode())

    def replayed(self) -> MatchEntry:
        """The same, of cards that turn out to have been seen before."""
        return replace(self, summary=replace(self.summary, replay=True, staked=False))

    def holds(self, earlier: MatchEntry) -> bool:
        """Whether this is `earlier` played on, so that keeping this alone loses nothing."""
        try:
            long, short = self.saved_match.match, earlier.saved_match.match
        except RecordError:
            return False
        last, ours, theirs = len(short.rounds) - 1, self.summary, earlier.summary
        return (
            ours.assisted >= theirs.assisted
            and ours.stand_in >= theirs.stand_in
            and last < len(long.rounds)
            and long.rewind(last, len(short.round.plays)) == short
        )

    @cached_property
    def saved_match(self) -> SavedMatch:
        """Raises RecordError if the rules refuse the record."""
        record, summary = parse_record(self.record.encode()), self.summary
        return SavedMatch(
            match=record.match,
            opponents=pair_in(record),
            name=record.name,
            assisted=summary.assisted,
            daily=summary.daily,
            replay=summary.replay,
            stand_in=summary.stand_in,
            staked=summary.staked,
            short=summary.short,
            started=summary.started,
            key=summary.key,
            revision=self.revision,
        )


@dataclass(frozen=True)
class Document:
    revision: int
    kind: str
    key: str
    text: str  # the value, as JSON
    version: int = 1  # of its kind
    labels: Mapping[str, float] = field(default_factory=dict)

    @staticmethod
    def of(
        kind: str,
        key: str,
        value: object,
        version: int = 1,
        labels: Mapping[str, float] | None = None,
    ) -> Document:
        text = json.dumps(value, separators=(",", ":"))
        return Document(0, kind, key, text, version, labels or {})

    @staticmethod
    def parse(stored: bytes | None) -> Document | None:
        """None for anything but a whole document."""
        return _document(_DOCUMENT.fullmatch(stored or b""))

    @cached_property
    def value(self) -> Any:
        return json.loads(self.text)

    def serialise(self) -> bytes:
        name = json.dumps([self.kind, self.key, self.version, dict(self.labels)])
        return _sealed(f"{self.revision}\n{name}\n{self.text}\n".encode())


def find_entries(files: Iterable[bytes]) -> list[MatchEntry]:
    """The latest whole entry of each match that lies anywhere in these bytes, by revision."""
    entries = [entry for data in files for it in _ENTRY.finditer(data) if (entry := _entry(it))]
    entries.sort(key=lambda entry: entry.revision)
    latest = {entry.summary.key: entry for entry in entries}
    return sorted(latest.values(), key=lambda entry: (entry.revision, entry.summary.started))


def find_documents(files: Iterable[bytes]) -> list[Document]:
    """The latest whole copy of each document that lies anywhere in these bytes."""
    copies = [copy for data in files for it in _DOCUMENT.finditer(data) if (copy := _document(it))]
    copies.sort(key=lambda copy: copy.revision)
    return list({(copy.kind, copy.key): copy for copy in copies}.values())


def as_replay(stored: bytes | str | float | None) -> bytes | str | float | None:
    """The same entry, marked as a replay. A damaged one is left as it is.

    It is edited as text, since a migration may bring a whole history through here.
    """
    if not isinstance(stored, bytes):
        return stored
    body = stored[len(_sealed(b"")) :]
    if _sealed(body) != stored:
        return stored
    return _sealed(body.replace(b"}\n", b', "replay": true}\n', 1))


def _sealed(body: bytes) -> bytes:
    return b"knaves %08x %b" % (zlib.crc32(body), body)


def _is_whole(found: re.Match[bytes]) -> bool:
    return int(found[1], 16) == zlib.crc32(found[2])


def _entry(found: re.Match[bytes] | None) -> MatchEntry | None:
    if found is None or not _is_whole(found):
        return None
    try:
        fields = json.loads(found[4])
        fields["totals"] = tuple(fields["totals"])
        fields["opponents"] = tuple(fields.get("opponents", ()))
        return MatchEntry(int(found[3]), Summary(**fields), found[5].decode())
    except (ValueError, TypeError, KeyError):
        return None


def _document(found: re.Match[bytes] | None) -> Document | None:
    if found is None or not _is_whole(found):
        return None
    try:
        kind, key, *since_format_3 = json.loads(found[4])
    except ValueError:
        return None
    return Document(int(found[3]), str(kind), str(key), found[5].decode(), *since_format_3[:2])
