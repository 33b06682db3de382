"""The player's mistakes on disk. Reminders are kept apart, so counting them replays no round."""

from dataclasses import asdict, replace
from datetime import date
from typing import Any

from game.bots.opponents import ROSTER
from game.puzzles.mistakes import Mistake, Reminder
from game.rules import Card, Match
from game.rules.record import parse_round, parse_rules, serialise_round
from game.rules.seats import PLAYER
from game.storage.database.kinds import Kind, first
from game.storage.matches.store import MatchStore


class MistakeStore:
    def __init__(self, matches: MatchStore) -> None:
        self._matches, self._documents = matches, matches.documents

    def add(self, mistake: Mistake, today: date) -> None:
        """One that is known already keeps its day, or stays solved."""
        with self._documents.together():
            self._documents.put(MISTAKE, mistake.key, mistake)
            self.remind(Reminder.first(mistake, today))

    def remind(self, reminder: Reminder) -> None:
        with self._documents.together():
            self._documents.put(_REMINDER, reminder.key, reminder)
            if reminder.due is None:
                self._documents.put(_SOLVED, reminder.key, True)

    def reminders(self) -> list[Reminder]:
        reminders = self._documents.every(_REMINDER)
        for key in self._documents.keys(MISTAKE) - self._documents.keys(_REMINDER):
            if not self._documents.is_blind and (mistake := self._documents.get(MISTAKE, key)):
                anew = Reminder.first(mistake, date.today())  # its reminder was damaged
                reminders[key] = self._documents.put(_REMINDER, key, anew)
        solved = self._documents.every(_SOLVED)
        with self._documents.together():
            for key, reminder in reminders.items():
                if (key in solved) != (reminder.due is None):  # one of the two is lost
                    reminders[key] = reminder.solved()
                    self.remind(reminders[key])
        return list(reminders.values())

    def due(self, today: date) -> list[Reminder]:
        """The longest overdue first. One waits while a match with its cards is open."""
        due = [reminder for reminder in self.reminders() if reminder.is_due(today)]
        in_play = {seed for seed in {it.seed for it in due} if self._is_in_play(seed)}
        return sorted((it for it in due if it.seed not in in_play), key=lambda it: it.due or today)

    def first_due(self, today: date) -> tuple[Reminder, Mistake] | None:
        for reminder in self.due(today):
            if mistake := self._documents.get(MISTAKE, reminder.key) or self._find(reminder):
                return reminder, mistake
            if not self._documents.is_blind:
                self._documents.delete(_REMINDER, reminder.key)
        return None

    def _find(self, reminder: Reminder) -> Mistake | None:
        """Its document was damaged, but its key tells where in a stored match it was made."""
        tries = (self._matches.load(it.key) for it in self._matches.numbered(reminder.seed))
        for saved_match in filter(None, tries):
            for index, round_ in enumerate(saved_match.match.rounds):
                for place in round_.turns_of(PLAYER):
                    before = saved_match.match.rewind(index, place)
                    alone, card = replace(before, rounds=(before.round,)), round_.plays[place]
                    mistake = Mistake(alone, index + 1, card, saved_match.opponents)
                    if mistake.key == reminder.key:
                        return self._documents.put(MISTAKE, mistake.key, mistake)
        return None

    def _is_in_play(self, seed: int) -> bool:
        return any(summary.is_open for summary in self._matches.numbered(seed))


def _serialise_mistake(mistake: Mistake) -> dict[str, object]:
    match = mistake.match
    return {
        "seed": match.seed,
        "target": match.target,
        "totals": match.carried,
        "rules": asdict(match.rules),
        "round": serialise_round(match.round),
        "round_number": mistake.round_number,
        "card": str(mistake.card),
        "opponents": [opponent.key for opponent in mistake.opponents],
    }


def _parse_mistake(fields: Any) -> Mistake:
    round_ = parse_round(fields["round"], parse_rules(fields["rules"]))
    match = Match(int(fields["seed"]), fields["target"], (round_,), tuple(fields["totals"]))
    card, (left, right) = Card.parse(fields["card"]), (ROSTER[key] for key in fields["opponents"])
    if card not in match.view(PLAYER).legal_plays:
        raise ValueError(f"the player could not have played {card}")
    return Mistake(match, int(fields["round_number"]), card, (left, right))


def _parse_reminder(fields: Any) -> Reminder:
    due = None if fields["due"] is None else date.fromisoformat(fields["due"])
    return Reminder(str(fields["key"]), int(fields["seed"]), due, int(fields["misses"]))


def _serialise_reminder(reminder: Reminder) -> dict[str, object]:
    return asdict(reminder) | {"due": reminder.due.isoformat() if reminder.due else None}


def _further(stored: Reminder, ours: Reminder) -> Reminder:
    return max(stored, ours, key=lambda reminder: (reminder.due is None, reminder.misses))


MISTAKE = Kind[Mistake]("mistake", _parse_mistake, _serialise_mistake, merge=first)
_REMINDER = Kind("reminder", _parse_reminder, _serialise_reminder, merge=_further)
# A reminder says so too, but nothing else would tell if that were damaged.
_SOLVED = Kind[bool]("mistake-solved", bool, merge=first)
