"""A match as it is stored: three lines of ASCII that stand alone and carry their own checksum.

So a match can be found again in the bare bytes of a database that SQLite can no longer open.
"""

from __future__ import annotations

import json
import re
import zlib
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cached_property

from game.bots.opponents import pair_in
from game.rules.record import RecordError, parse_record, spell_record
from game.storage.sitting import Sitting, Summary, summarise

_ENTRY = re.compile(rb"knaves ([0-9a-f]{8}) (([0-9]{1,19})\n(\{[ -~]*)\n(\{[ -~]*)\n)")


@dataclass(frozen=True)
class Entry:
    revision: int  # grows with every save
    summary: Summary
    record: str

    @staticmethod
    def of(sitting: Sitting, abandoned: bool = False) -> Entry:
        return Entry(sitting.revision, summarise(sitting, abandoned), spell_record(sitting.record))

    @staticmethod
    def parse(stored: bytes | None) -> Entry | None:
        """None for anything but a whole entry."""
        found = _ENTRY.fullmatch(stored or b"")
        return None if found is None else _checked(found)

    def spell(self) -> bytes:
        body = f"{self.revision}\n{json.dumps(asdict(self.summary))}\n{self.record}\n".encode()
        return b"knaves %08x %b" % (zlib.crc32(body), body)

    def holds(self, earlier: Entry) -> bool:
        """Whether this is `earlier` played on, so that keeping this alone loses nothing."""
        try:
            long, short = self.sitting.match, earlier.sitting.match
        except RecordError:
            return False
        last = len(short.rounds) - 1
        return (
            self.summary.assisted >= earlier.summary.assisted
            and last < len(long.rounds)
            and long.rewind(last, len(short.round.plays)) == short
        )

    @cached_property
    def sitting(self) -> Sitting:
        """Raises RecordError if the rules refuse the record."""
        record, summary = parse_record(self.record.encode()), self.summary
        return Sitting(
            match=record.match,
            opponents=pair_in(record),
            name=record.name,
            assisted=summary.assisted,
            daily=summary.daily,
            started=summary.started,
            key=summary.key,
            revision=self.revision,
        )


def find_entries(files: Iterable[bytes]) -> list[Entry]:
    """The latest whole entry of each match that lies anywhere in these bytes, oldest first."""
    entries = [
        entry for data in files for found in _ENTRY.finditer(data) if (entry := _checked(found))
    ]
    entries.sort(key=lambda entry: entry.revision)
    latest = {entry.summary.key: entry for entry in entries}
    return sorted(latest.values(), key=lambda entry: entry.summary.started)


def _checked(found: re.Match[bytes]) -> Entry | None:
    checksum, body, revision, summary, record = found.groups()
    if int(checksum, 16) != zlib.crc32(body):
        return None
    try:
        fields = json.loads(summary)
        fields["totals"] = tuple(fields["totals"])
        return Entry(int(revision), Summary(**fields), record.decode())
    except (ValueError, TypeError, KeyError):
        return None
