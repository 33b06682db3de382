"""A bot's run, with every card really played or on stored lines."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

from game.bots.levels import bot_card
from game.bots.opponents import Level
from game.caravan.content.provisions import PROVISIONS, Asks
from game.caravan.content.rearranging import Choice
from game.caravan.deals import KNAVE_TURNED_UP, PLAIN
from game.caravan.luck import draw
from game.caravan.moves import Act, Move, Use
from game.caravan.opponents import opponent_card, opponent_to_play
from game.caravan.run import Phase, Run
from game.rules import Card, Round
from game.rules.seats import PLAYER
from tools.caravan.lines import DEALS, Plays, played_out, stored_deals, stored_lines
from tools.caravan.shopping import Shopper


@dataclass(frozen=True, slots=True)
class Driver:
    """It plays for points, as in a match, whatever its charms would like."""

    player: str
    shopper: Shopper
    is_on_stored_lines: bool = False
    goes_on: bool = False  # along the endless road

    def travel(self, run: Run) -> Run:
        while not run.is_over:
            run = self.step(run)
        return run

    def step(self, run: Run) -> Run:
        if self.is_on_stored_lines and _is_about_to_deal(run):
            return _dealt_a_stored_deal(run)
        return run.after(self._move(run))

    def _move(self, run: Run) -> Move:
        match run.phase:
            case Phase.BAZAAR | Phase.PRIZE:
                return self.shopper(run)
            case Phase.PLAYING:
                return _use(run) or self._card(run)
            case Phase.ARRIVED:
                return Act.ENDLESS if self.goes_on else Act.END
        return Act.GO_ON

    def _card(self, run: Run) -> Card:
        attempt, round_ = run.current, run.current.round
        if self.is_on_stored_lines:
            played = len(round_.tricks) * len(round_.hands) + len(round_.trick.cards)
            return _line(self.player, attempt.stop.level, round_)[played]
        if opponent_to_play(attempt):
            return opponent_card(attempt)
        return bot_card(self.player, round_.view(PLAYER))


def _use(run: Run) -> Use | None:
    """At the first chance. It makes its longest suit trump, and trades from its shortest."""
    if run.current.round.tricks or not run.usable:
        return None
    key, round_ = run.usable[0], run.current.round
    hand = round_.hands[PLAYER]
    lengths = Counter(card.suit for card in hand)
    of_longest = min(hand, key=lambda card: (-lengths[card.suit], card.rank))
    of_shortest = min(hand, key=lambda it: (it.suit == round_.trump, lengths[it.suit], it.rank))
    choices: dict[Asks, Choice] = {
        Asks.SUIT: of_longest.suit,
        Asks.CARD: of_longest if key == "ring" else of_shortest,
    }
    return Use(key, choices.get(PROVISIONS[key].asks))


def _is_about_to_deal(run: Run) -> bool:
    return run.phase is Phase.ROAD or (run.phase is Phase.RESULT and not run.current.is_paid)


def _dealt_a_stored_deal(run: Run) -> Run:
    rules = run.stop.rules
    deals = stored_deals(KNAVE_TURNED_UP if rules.last_trick_takes_turned_up else PLAIN)
    deal = deals[draw(run.number, len(run.tries), "stored deal") % len(deals)]
    return run.dealt(replace(deal, rules=rules))


def _line(player: str, opponents: Level, round_: Round) -> Plays:
    """A boss's prices for the knaves do not change it. A deal that was rearranged is played now."""
    lines, key = _known_lines(player, opponents), _key(round_)
    if key not in lines:
        lines[key] = played_out(round_.rewind(0), player, opponents)
    return lines[key]


@cache
def _known_lines(player: str, opponents: Level) -> dict[object, Plays]:
    chapters = (stored_lines(player, opponents, chapter) for chapter in DEALS)
    return {_key(deal): plays for chapter in chapters for deal, plays in chapter}


def _key(round_: Round) -> object:
    return round_.dealt, round_.dealer
