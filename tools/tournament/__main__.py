"""Play each deal three times, with PLAYER in each seat against two copies of RIVAL.

python -m tools.tournament expert hard --deals 500
python -m tools.tournament hard blind-hard --deals 500 --matches
python -m tools.tournament hard medium --deals 60 --costs 1,2,3,4

Outcomes are kept, so a run resumes, and several runs on different deals add up.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from game.bots.weights import WeightsError, shipped_weights
from game.rules import Match, Rules
from game.rules.house_rules import STANDARD
from tools.players import PLAYERS, create_player
from tools.tournament.contest import contest
from tools.tournament.ledger import add_outcome, ledger_path, read_outcomes
from tools.tournament.report import report


def costs(text: str) -> tuple[int, int, int, int]:
    hearts, diamonds, clubs, spades = map(int, text.split(","))
    return hearts, diamonds, clubs, spades


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        "python -m tools.tournament",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("player", choices=PLAYERS)
    parser.add_argument("rival", choices=PLAYERS)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--first", type=int, default=1, help="the first deal's match number")
    parser.add_argument("--matches", action="store_true", help="play each deal's match to its end")
    parser.add_argument("--costs", type=costs, default=STANDARD.costs, metavar="H,D,C,S")
    parser.add_argument("--last-trick-takes-turned-up", action="store_true")
    parser.add_argument("--results", type=Path, default=Path("build/tournaments"))
    arguments = parser.parse_args(words)
    if arguments.deals < 1:
        parser.error("--deals must be 1 or more")
    try:
        hearts, diamonds, clubs, spades = arguments.costs
        rules = Rules(hearts, diamonds, clubs, spades, arguments.last_trick_takes_turned_up)
        shipped_weights()  # without them, `medium` would be measured under another name
        player, rival = create_player(arguments.player, 1), create_player(arguments.rival, 2)
    except (ValueError, WeightsError) as error:
        parser.error(str(error))

    opening = Match.new(0)
    for bot in (player, rival):
        bot.choose(opening.view(opening.round.to_play))  # loading is not thinking
    path = ledger_path(arguments.results, arguments.player, arguments.rival, rules)
    numbers = range(arguments.first, arguments.first + arguments.deals)
    done = {n for n, known in read_outcomes(path).items() if known.wins or not arguments.matches}
    for number in tqdm([n for n in numbers if n not in done], unit="deal", disable=None):
        add_outcome(path, contest(player, rival, number, arguments.matches, rules))
    outcomes = read_outcomes(path)
    print(report(arguments.player, arguments.rival, [outcomes[number] for number in numbers]))


if __name__ == "__main__":
    main()
