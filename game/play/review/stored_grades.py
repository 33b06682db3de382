"""A round's grades on disk. Each round is one document, so none outgrows a database page."""

from dataclasses import dataclass, field, fields
from functools import partial
from hashlib import sha256
from typing import Any

from game.coach.reasons import reason_for
from game.coach.verdict import Grade, Verdict
from game.play.review.subject import PlayedRound
from game.rules import Card, Match, SeatView
from game.rules.cards import parse_cards, serialise_cards
from game.rules.record import Record, serialise_record
from game.rules.seats import PLAYER
from game.storage.database.documents import Documents
from game.storage.database.kinds import Kind

KIND = Kind("grades", dict)
COACH_EDITION = 1  # raise it when the coach would grade a card differently
_FROM_THE_ROUND = ("card", "reason")  # so they are not stored


@dataclass(slots=True)
class RoundGrades:
    verdicts: dict[int, Verdict] = field(default_factory=dict)  # by the card's place
    par: int | None = None


def save_grades(documents: Documents, played: PlayedRound, grades: RoundGrades) -> None:
    value = {
        "deal": _fingerprint(played),
        "plays": serialise_cards(played.match.round.plays),
        "verdicts": {place: _serialise(verdict) for place, verdict in grades.verdicts.items()},
        "par": grades.par,
    }
    documents.put(KIND, played.key, value)


def load_grades(documents: Documents, played: PlayedRound) -> RoundGrades:
    """Those that still hold: after an undo, the ones from before the play went another way."""
    return documents.get(Kind(KIND.name, partial(_parse, played)), played.key) or RoundGrades()


def _fingerprint(played: PlayedRound) -> str:
    """Of all that a grade or par depends on, apart from the round's plays."""
    dealt = played.after(0)
    alone = Record(Match(dealt.seed, dealt.target, (dealt.round,)), ("", "", ""))
    facts = COACH_EDITION, serialise_record(alone), dealt.carried, *map(str, played.players)
    return sha256(repr(facts).encode()).hexdigest()[:16]


def _serialise(verdict: Verdict) -> dict[str, object]:
    names = (it.name for it in fields(verdict) if it.name not in _FROM_THE_ROUND)
    return {name: getattr(verdict, name) for name in names} | {"best": str(verdict.best)}


def _parse(played: PlayedRound, stored: Any) -> RoundGrades:
    if stored["deal"] != _fingerprint(played):
        return RoundGrades()
    dealt, verdicts = played.after(0), {}
    round_, graded_plays = dealt.round, parse_cards(stored["plays"])
    for place, (card, graded) in enumerate(
        zip(played.match.round.plays, graded_plays, strict=False)
    ):
        if card != graded:
            break
        if round_.to_play == PLAYER and str(place) in stored["verdicts"]:
            view = round_.view(PLAYER, dealt.carried, dealt.target)
            verdicts[place] = _verdict(view, card, stored["verdicts"][str(place)])
        round_ = round_.play(card)
    return RoundGrades(verdicts, None if stored["par"] is None else int(stored["par"]))


def _verdict(view: SeatView, card: Card, stored: Any) -> Verdict:
    best, (own, second, third) = Card.parse(stored["best"]), map(float, stored["chances"])
    rebuilt = {
        "card": card,
        "best": best,
        "grade": Grade(stored["grade"]),
        "reason": reason_for(view, best),
        "chances": (own, second, third),
        "loss": float(stored["loss"]),
        "points_lost": float(stored["points_lost"]),
    }
    return Verdict(**stored | rebuilt)
