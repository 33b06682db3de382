"""The runs of format 2, which were logs of moves. All that is left of the old rules is here.

A log was checked as it was played, so it is only read here, and never checked again.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import date
from hashlib import sha256
from typing import Any

from game.caravan.content.charms import CHARMS
from game.caravan.content.provisions import PROVISIONS
from game.caravan.kit import Held
from game.caravan.progress.marks import MARKS
from game.caravan.progress.unlocks import open_charms
from game.caravan.roads import LEG, STOPS, City
from game.caravan.run import Run
from game.rules import Card, Rank, Round, Rules
from game.rules.cards import DECK
from game.rules.scoring import trick_value
from game.rules.seats import PLAYER, SEATS, left_of
from game.rules.view import HAND_SIZE
from game.storage.caravans.old_runs import OLD_STOPS, OldRun, OldTry
from game.storage.caravans.saved_run import SavedRun
from game.storage.database.documents import Documents
from game.storage.database.kinds import Kind

_CITIES = tuple(map(City, ("tabriz", "qazvin", "kashan", "isfahan", "yazd", "kerman", "shiraz")))
_BOSS_RULES = {
    City.QAZVIN: Rules(last_trick_takes_turned_up=True),
    City.ISFAHAN: Rules(3, 3, 3, 3),
    City.KERMAN: Rules(1, 2, 3, 4),
    City.SHIRAZ: Rules(8, 6, 4, 2),
}
_PRICES = {
    "ring": 560, "scales": 600, "bell": 120, "dice": 120, "mirror": 240,
    "lantern": 180, "abacus": 120, "cup": 280, "espand": 160, "rope": 340,
    "sling": 140, "sparrow": 200, "sword": 160, "pomegranate": 160, "purse": 200,
    "amulet": 440, "hourglass": 340, "dagger": 380, "carpet": 320, "samovar": 300,
}  # fmt: skip
_GLASS_PRICE = 400
_GLASS_BONUS = {1: 200, 2: 500, 3: 1000}  # by road
_ROAD_FEATS = {1: "first_road", 2: "second_road", 3: "third_road"}
_GOALS = {"chain": 9, "steady_hand": OLD_STOPS, **dict.fromkeys(_ROAD_FEATS.values(), OLD_STOPS)}

# For a run that goes on: what a stop of the new road brings, and what the old purse is worth.
_COINS_A_STOP, _COINS_A_LEG = 5, 6
_OLD_COINS_A_COIN = 200


def migrate(documents: Documents) -> tuple[list[OldRun], list[SavedRun]]:
    """The runs that have ended, and those that go on."""
    logs = documents.every(Kind("open_caravan", _replay)) | documents.every(
        Kind("caravan", _replay)
    )
    # An outcome stands in for a log that is damaged.
    ended = documents.every(Kind("caravan_outcome", _parse_outcome))
    ended |= {key: log.old_run() for key, log in logs.items() if log.is_over}
    return list(ended.values()), [
        log.carried_over() for key, log in logs.items() if key not in ended
    ]


def rescaled_marks(marks: dict[str, int]) -> dict[str, int]:
    """Each is the same share of its feat's goal as it was, so what was earned stays earned."""
    return {
        key: mark * MARKS[key].goal // _GOALS[key] if key in _GOALS else mark
        for key, mark in dict(marks).items()
    }


def _parse_day(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None


def _parse_outcome(stored: Any) -> OldRun:
    rebuilt = {"day": _parse_day(stored["day"]), "charms": tuple(stored["charms"])}
    marks = rescaled_marks({_ROAD_FEATS[stored["road"]]: stored["stops_made"]})
    return OldRun(**stored | rebuilt, tries=(), marks=marks)


def _replay(stored: Any) -> _Log:
    log = _Log(stored, int(stored["number"]), int(stored["road"]))
    for move in stored["log"]:
        log.make(str(move).split())
    return log


@dataclass
class _Log:
    stored: dict[str, Any]
    number: int
    road: int
    glasses: int = 3
    coins: int = 0
    score: int = 0
    longest_chain: int = 0
    is_over: bool = False
    charms: list[str] = field(default_factory=list)
    tries: list[OldTry] = field(default_factory=list)
    goal: int = 0
    round: Round | None = None  # of a try that is not over

    @property
    def stops_made(self) -> int:
        return sum(it.is_made for it in self.tries)

    def old_run(self) -> OldRun:
        stored, made = self.stored, self.stops_made
        steady = [*(it.is_made for it in self.tries), False].index(False)
        marks = {"chain": self.longest_chain, "steady_hand": steady, _ROAD_FEATS[self.road]: made}
        return OldRun(
            key=stored["key"],
            started=stored["started"],
            day=_parse_day(stored["day"]),
            is_repeat=stored["is_repeat"],
            stood_in=stored["stood_in"],
            number=self.number,
            road=self.road,
            score=self.score,
            stops_made=made,
            glasses=self.glasses,
            charms=tuple(self.charms),
            tries=tuple(self.tries),
            marks=rescaled_marks(marks),
        )

    def carried_over(self) -> SavedRun:
        """In the bazaar at the same share of the road, with the score that it had."""
        stop = round(self.stops_made * STOPS / OLD_STOPS)
        run = Run.new(self.number, self.road, pool={*open_charms(()), *self._kept(CHARMS)})
        charms = tuple(Held(key, CHARMS[key].price) for key in self._kept(CHARMS))
        provisions, slots = self._kept(PROVISIONS), run.provision_slots
        earned = stop * _COINS_A_STOP + stop // LEG * _COINS_A_LEG
        spent = sum(it.price for it in charms) + sum(PROVISIONS[it].price for it in provisions)
        bought_back = sum(PROVISIONS[it].price for it in provisions[slots:])  # for want of room
        coins = run.coins + max(earned - spent, 0) + bought_back
        coins += max(self.coins, 0) // _OLD_COINS_A_COIN
        kit = replace(run.kit, charms=charms, provisions=provisions[:slots], coins=coins)
        run = replace(
            run,
            kit=kit,
            stop_index=stop,
            stops_paid=stop,
            glasses=self.glasses,
            score=self.score,
        )
        old = self.old_run()
        return SavedRun(
            run.in_the_bazaar(),
            day=old.day,
            is_repeat=old.is_repeat,
            stood_in=old.stood_in,
            is_carried_over=True,
            played_a_try_out=any(it.round.is_over for it in self.tries),
            started=old.started,
            key=old.key,
        )

    def _kept(self, table: Collection[str]) -> tuple[str, ...]:
        """Each old charm is now a charm or a provision of the same name."""
        return tuple(key for key in self.charms if key in table)

    def make(self, move: list[str]) -> None:
        match move:
            case ["deal", stop, turn, shuffle, goal, *_]:
                self.round, self.goal = self._dealt(int(stop), turn, shuffle), int(goal)
            case ["buy", charm]:
                self.charms.append(charm)
                self.coins -= _PRICES[charm]
            case ["sell", charm]:
                self.charms.remove(charm)
                self.coins += _PRICES[charm] // 2
            case ["buy_glass"]:
                self.glasses, self.coins = self.glasses + 1, self.coins - _GLASS_PRICE
            case ["use", charm, *choice] if self.round:
                self.round = None if charm == "dice" else _rearranged(self.round, charm, *choice)
            case ["give_up"] if self.round:
                self._settle(self.round)
            case ["abandon"]:
                self.is_over = True
                if self.round:
                    self._note(self.round)
            case [card] if self.round and card not in ("go_on", "begin"):
                self.round = self.round.play(Card.parse(card))
                if self.round.is_over:
                    self._settle(self.round)

    def _dealt(self, stop: int, turn: str, shuffle: str) -> Round:
        def draw(label: object) -> int:
            labels = f"knaves/caravan/{self.number}/{self.road}/{stop}/{turn}/{shuffle}/{label}"
            return int.from_bytes(sha256(labels.encode()).digest()[:8], "big")

        deck, rules = sorted(DECK, key=draw), _BOSS_RULES.get(_CITIES[stop], Rules())
        if rules.last_trick_takes_turned_up:
            deck.append(deck.pop(next(at for at, card in enumerate(deck) if card.is_knave)))
        return Round.deal(deck, draw("dealer") % len(SEATS), rules)

    def _note(self, round_: Round) -> int:
        """Gives the coins that its tricks paid."""
        points, coins, chain = _paid(round_, self.charms)
        self.tries.append(OldTry.of(_CITIES[self.stops_made], self.goal, points, round_))
        self.round, self.longest_chain = None, max(self.longest_chain, chain)
        return coins

    def _settle(self, round_: Round) -> None:
        coins, last = self._note(round_), self.tries[-1]
        if last.is_made:
            self.is_over = self.stops_made == OLD_STOPS
            coins += 100 + 25 * (last.points - last.goal)
            coins += min(self.coins // 4, 200) if "purse" in self.charms else 0
            coins += _GLASS_BONUS[self.road] * self.glasses if self.is_over else 0
            self.coins, self.score = self.coins + coins, self.score + coins
        elif "samovar" in self.charms:
            self.charms.remove("samovar")
        else:
            self.glasses -= 1
            self.is_over = not self.glasses


def _rearranged(round_: Round, charm: str, given: str = "", seat: str = "") -> Round:
    if charm == "bell":
        return Round.from_hands(round_.hands, round_.turned_up, left_of(PLAYER, -1), round_.rules)
    taken = round_.turned_up
    if charm == "scales":
        taken = max(round_.hands[int(seat)], key=lambda it: (it.suit == round_.trump, it.rank))
    swap = {Card.parse(given): taken, taken: Card.parse(given)}
    hands = [[swap.get(card, card) for card in hand] for hand in round_.hands]
    turned_up = swap.get(round_.turned_up, round_.turned_up)
    return Round.from_hands(hands, turned_up, round_.dealer, round_.rules)


def _paid(round_: Round, charms: list[str]) -> tuple[int, int, int]:
    """The points, the coins and the longest chain."""
    points = coins = chain = longest = 0
    has_amulet, cost = "amulet" in charms, round_.rules.cost
    for number, trick in enumerate(round_.tricks, 1):
        card = next(it for it in trick.cards if trick.seat_of(it) == PLAYER)
        if trick.taker == PLAYER:
            chain = 0 if trick.knaves and "espand" not in charms else chain + 1
            chain += 2 if "sparrow" in charms and chain and card.rank < Rank.SEVEN else 0
            coins += chain * (30 if "sword" in charms and card.suit != trick.led else 10)
            points += trick_value(trick, round_.rules)
            points += 2 if "hourglass" in charms and number == HAND_SIZE else 0
            if trick.knaves and has_amulet:
                points, has_amulet = points + min(2, cost(trick.knaves[0])), False
        else:
            kept = chain if "rope" in charms else 0
            chain = chain + 2 if card.is_knave and "sling" in charms else kept
            coins += cost(card) * (45 if "pomegranate" in charms else 15)
            points += card.is_knave and "dagger" in charms
        longest = max(longest, chain)
    return points + (2 if "carpet" in charms and longest >= 4 else 0), coins, longest
