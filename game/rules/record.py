"""A match as one line of JSON. Reading one replays it, so only a legal match gets in."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import BinaryIO

from game.rules.cards import Card, serialise_cards
from game.rules.house_rules import STANDARD, Rules
from game.rules.json_files import (
    SIZE_LIMIT,
    Ambiguous,
    parse_object,
    read_head,
    whole_number,
    with_known_keys,
)
from game.rules.match import Match
from game.rules.names import NAME_LIMIT, clean_name, is_too_long
from game.rules.round import Round
from game.rules.seats import SEATS

RECORD_VERSION = 2
_STANDARD_VERSION = 1  # a Knaves that knows no house rules reads these, and refuses the others
HUMAN = "human"
SEED_DIGITS = 80
TARGET_LIMIT = 999_999_999
_SWITCHES = {"true": True, "1": True, "false": False, "0": False}
_MATCH_KEYS = "version", "seed", "target", "rules", "players", "opponents", "player_name", "rounds"
_ROUND_KEYS = "dealer", "hands", "turned_up", "plays"
RULE_KEYS = tuple(asdict(STANDARD))


class RecordError(ValueError):
    """The record is refused; the message says where and why."""


@dataclass(frozen=True, slots=True)
class Record:
    match: Match
    players: tuple[str, str, str]  # "human", a level, or whatever an outside script calls its bot
    name: str = ""  # the person's
    opponents: tuple[str | None, ...] = (None, None, None)  # by seat, the key of any opponent


def serialise_record(record: Record) -> str:
    match = record.match
    return json.dumps(
        {
            "version": _STANDARD_VERSION if match.rules.is_standard else RECORD_VERSION,
            "seed": match.seed,
            "target": match.target,
            **({} if match.rules.is_standard else {"rules": asdict(match.rules)}),
            "players": record.players,
            **({"opponents": record.opponents} if any(record.opponents) else {}),
            **({"player_name": record.name} if record.name else {}),
            "winner": match.winner,
            "rounds": [serialise_round(round_) for round_ in match.rounds],
        }
    )


def serialise_round(round_: Round) -> dict[str, object]:
    return {
        "dealer": round_.dealer,
        "hands": [serialise_cards(hand) for hand in round_.dealt],
        "turned_up": str(round_.turned_up),
        "plays": serialise_cards(round_.plays),
        "scores": round_.scores if round_.is_over else None,
    }


def read_record(path: Path) -> Record:
    with _within(str(path)):
        return _read(partial(read_head, path))


def read_piped_record(stream: BinaryIO) -> Record:
    with _within("standard input"):
        return _read(partial(stream.read, SIZE_LIMIT + 1))


def _read(head: Callable[[], bytes]) -> Record:
    try:
        data = head()
    except OSError as error:
        raise RecordError(f"cannot be read: {error.strerror}") from None
    return parse_record(data)


def parse_record(data: bytes) -> Record:
    """The stated scores and winner are not even looked at: the replay gives both."""
    try:
        fields = parse_object(data, (*_MATCH_KEYS, *_ROUND_KEYS, *RULE_KEYS))
        _check_clear(fields)
        _check_version(fields)
        return Record(_replay(fields), _players(fields), _name(fields), _opponents(fields))
    except ValueError as error:
        raise RecordError(str(error)) from None


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise RecordError(f"{place}: {error}") from None


def _check_clear(fields: Mapping[str, object]) -> None:
    for value in fields.values():
        if isinstance(value, Ambiguous):
            raise RecordError(str(value))


def _check_version(fields: Mapping[str, object]) -> None:
    version = whole_number(fields.get("version", _STANDARD_VERSION))
    if version is None or version < 1:
        raise RecordError(f'"version" must be {_STANDARD_VERSION} or {RECORD_VERSION}')
    if version > RECORD_VERSION:
        raise RecordError(
            f"a newer Knaves wrote this record; this one reads up to version {RECORD_VERSION}"
        )
    if version > _STANDARD_VERSION and fields.get("rules") is None:
        raise RecordError(
            f'"rules" is missing: version {version} is for house rules, '
            f"and version {_STANDARD_VERSION} for the standard ones"
        )


def _replay(fields: Mapping[str, object]) -> Match:
    rounds = _field(fields, "rounds")
    if not isinstance(rounds, list) or not rounds:
        raise RecordError('"rounds" must be a list of one round or more')
    target = _number(fields, "target", 1, TARGET_LIMIT)
    rules = parse_rules(fields.get("rules"))
    match = Match(_seed(fields), target, (parse_round(rounds[0], rules),))
    for number, stated in enumerate(rounds[1:], 2):
        round_ = parse_round(stated, rules, number)
        with _within(f"round {number}"):
            match = match.followed_by(round_)
    return match


def parse_rules(stated: object) -> Rules:
    """What is left out is standard. A rule that is not known is refused, not passed over."""
    if stated is None:
        return STANDARD
    if not isinstance(stated, dict):
        raise RecordError('"rules" must be a JSON object, such as {"hearts": 1, "spades": 4}')
    rules = asdict(STANDARD)
    given = with_known_keys(RULE_KEYS, stated.items())
    _check_clear(given)
    for name, value in given.items():
        if name not in rules:
            raise RecordError(f'"rules" has {name[:30]!a}, which is none of {", ".join(rules)}')
        if isinstance(rules[name], bool):
            rules[name] = _SWITCHES.get(str(value).strip().lower(), value)
        else:
            rules[name] = value if (cost := whole_number(value)) is None else cost
    with _within('"rules"'):
        return Rules(**rules)


def parse_round(fields: object, rules: Rules = STANDARD, number: int = 1) -> Round:
    with _within(f"round {number}"):
        if not isinstance(fields, dict):
            raise RecordError("a round must be a JSON object")
        _check_clear(fields)
        round_ = _deal(fields, rules)
        plays = _words(_field(fields, "plays"), "plays")
    for word in plays:
        try:
            round_ = _play(round_, Card.parse(word))
        except ValueError as error:
            raise RecordError(f"round {number}, trick {len(round_.tricks) + 1}: {error}") from None
    return round_


def _deal(fields: Mapping[str, object], rules: Rules) -> Round:
    hands, turned_up = _field(fields, "hands"), _field(fields, "turned_up")
    if not isinstance(hands, list) or len(hands) != len(SEATS):
        raise RecordError('"hands" must be a list of three hands')
    if not isinstance(turned_up, str):
        raise RecordError('"turned_up" must be one card, such as "JD"')
    return Round.from_hands(
        [[Card.parse(word) for word in _words(hand, "hands")] for hand in hands],
        Card.parse(turned_up),
        _number(fields, "dealer", SEATS[0], SEATS[-1]),
        rules,
    )


def _play(round_: Round, card: Card) -> Round:
    try:
        return round_.play(card)
    except ValueError:
        if card in round_.plays:
            raise RecordError(f"{card} is played a second time") from None
        raise


def _words(cards: object, field: str) -> list[str]:
    if isinstance(cards, str):
        return cards.replace(",", " ").split()
    if isinstance(cards, list) and all(isinstance(card, str) for card in cards):
        return cards
    raise RecordError(f'"{field}" must hold cards, such as "AS TD 2C"')


def _seed(fields: Mapping[str, object]) -> int:
    # Cards dealt at a real table have no seed, and the replay needs none.
    seed = 0 if fields.get("seed") is None else whole_number(fields["seed"])
    if seed is None or abs(seed) >= 10**SEED_DIGITS:
        raise RecordError(f'"seed" must be null or a whole number of up to {SEED_DIGITS} digits')
    return seed


def _players(fields: Mapping[str, object]) -> tuple[str, str, str]:
    match _field(fields, "players"):
        case [str(first), str(second), str(third)]:
            return _player(first), _player(second), _player(third)
    raise RecordError('"players" must be three names, such as ["human", "hard", "hard"]')


def _opponents(fields: Mapping[str, object]) -> tuple[str | None, ...]:
    keys = fields.get("opponents") or [None, None]
    if isinstance(keys, list) and len(keys) in (2, 3):
        by_seat = [None, *keys][-len(SEATS) :]  # two keys are the seats that face the player
        if all(isinstance(key, str | None) for key in by_seat):
            return tuple(_player(key or "") or None for key in by_seat)
    raise RecordError('"opponents" must be a key or null a seat, such as [null, "nima", "goli"]')


def _player(word: str) -> str:
    return clean_name(word.strip().lower())


def _name(fields: Mapping[str, object]) -> str:
    name = fields.get("player_name") or ""
    if not isinstance(name, str) or is_too_long(name):
        raise RecordError(f'"player_name" must be text of up to {NAME_LIMIT} characters')
    return clean_name(name)


def _number(fields: Mapping[str, object], field: str, least: int, most: int) -> int:
    number = whole_number(_field(fields, field))
    if number is None or not least <= number <= most:
        raise RecordError(f'"{field}" must be a whole number from {least} to {most}')
    return number


def _field(fields: Mapping[str, object], field: str) -> object:
    if field not in fields:
        raise RecordError(f'"{field}" is missing')
    return fields[field]
