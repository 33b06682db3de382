"""Stored lines: deals of the book as the bots played them once. Any kit can be scored on them.

Run this module to play them again, after a change to the book or to a bot.
"""

import json
from collections.abc import Iterator
from functools import cache, reduce
from pathlib import Path
from string import ascii_letters

from game.bots.levels import bot_card
from game.bots.opponents import Level, pair_at
from game.caravan.deals import KNAVE_TURNED_UP, PLAIN, book, numbered_deal
from game.rules import Card, Round, Rules
from game.rules.cards import DECK
from game.rules.house_rules import STANDARD
from game.rules.seats import PLAYER

LINES_FILE = Path(__file__).with_name("lines.json")
STORED_LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)
DEALS = {PLAIN: 300, KNAVE_TURNED_UP: 40}  # the first so many of each chapter
RULES = {PLAIN: STANDARD, KNAVE_TURNED_UP: Rules(last_trick_takes_turned_up=True)}
_CARDS = dict(zip(ascii_letters, DECK, strict=True))
_LETTERS = {card: letter for letter, card in _CARDS.items()}
Plays = tuple[Card, ...]


def played_out(round_: Round, player: str, opponents: Level) -> Plays:
    while not round_.is_over:
        seat = round_.to_play
        bot = player if seat == PLAYER else pair_at(opponents)[seat - 1].key
        round_ = round_.play(bot_card(bot, round_.view(seat)))
    return round_.plays


@cache
def stored_deals(chapter: str) -> list[Round]:
    return [numbered_deal(shuffle, RULES[chapter]) for shuffle in book()[chapter][: DEALS[chapter]]]


def stored_lines(player: str, opponents: Level, chapter: str) -> Iterator[tuple[Round, Plays]]:
    """Each deal with its cards. `expert` has none of its own, and takes `hard`'s."""
    player = player if player in STORED_LEVELS else Level.HARD
    for deal, line in zip(stored_deals(chapter), _file()[player][opponents][chapter], strict=True):
        yield deal, tuple(_CARDS[letter] for letter in line)


def stored_rounds(player: str, opponents: Level) -> list[Round]:
    lines = stored_lines(player, opponents, PLAIN)
    return [reduce(Round.play, plays, deal) for deal, plays in lines]


@cache
def _file() -> dict[str, dict[str, dict[str, list[str]]]]:
    lines: dict[str, dict[str, dict[str, list[str]]]] = json.loads(LINES_FILE.read_bytes())
    return lines


def main() -> None:
    def chapters(player: Level, opponents: Level) -> dict[str, list[str]]:
        def line(deal: Round) -> str:
            return "".join(_LETTERS[card] for card in played_out(deal, player, opponents))

        return {chapter: list(map(line, stored_deals(chapter))) for chapter in DEALS}

    lines = {me: {them: chapters(me, them) for them in STORED_LEVELS} for me in STORED_LEVELS}
    LINES_FILE.write_text(json.dumps(lines, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
