"""Film the README's animated picture: the bazaar, a boss's entrance, and his table.

python -m tools.trailer
"""

import argparse
import os
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from game.app.loop import FRAME
from game.bots.levels import bot_card
from game.caravan.moves import Act
from game.caravan.opponents import opponent_card
from game.caravan.run import Phase, Run
from game.rules.seats import PLAYER
from tools.harness.made_up_runs import made_up, played_out, show
from tools.harness.puppet import Puppet

_PICTURE = Path(__file__).resolve().parents[1] / "docs" / "screenshots" / "caravan.webp"
_SIZE = 960, 540
_FRAMES_A_SHOT = 4  # of the game's, so the film has 15 a second
_STOP = 5  # the second boss
_NUMBERS = range(1, 9)  # of the runs, of which the one with the best takings is filmed
_CHARMS = "sword", "rope", "sparrow", "feather"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--out", type=Path, default=_PICTURE, metavar="FILE")
    arguments = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with TemporaryDirectory() as data, closing(Puppet(Path(data), _SIZE)) as puppet:
        first, *rest = _film(puppet)
    milliseconds = round(1000 * FRAME * _FRAMES_A_SHOT)
    first.save(arguments.out, save_all=True, append_images=rest, duration=milliseconds, quality=70)
    print(f"{len(rest) + 1} frames, {arguments.out.stat().st_size / 1e6:.1f} MB")


def _film(puppet: Puppet) -> Iterator[Image.Image]:
    runs = (made_up(Phase.BAZAAR, _STOP, charms=_CHARMS, coins=9, number=it) for it in _NUMBERS)
    in_the_bazaar = max(runs, key=lambda run: played_out(_dealt(run)).current.takings)
    puppet.app.change(seen_primer=True, offered_lessons=True)
    show(puppet, in_the_bazaar)
    yield from _shots(puppet, 2.4)
    puppet.click_on("go_on")
    yield from _shots(puppet, 3)
    show(puppet, _before_the_best_tricks(_dealt(in_the_bazaar)))
    for _ in range(20):
        yield from _shots(puppet, 0.4)
        if puppet.table.awaits_card:
            card = bot_card("hard", puppet.table.board.round.view(PLAYER))
            puppet.click(puppet.spot_of_card(card))


def _dealt(in_the_bazaar: Run) -> Run:
    return in_the_bazaar.after(Act.GO_ON).after(Act.GO_ON)


def _before_the_best_tricks(run: Run, tricks: int = 3) -> Run:
    """The player's turn after which the next few tricks pay most."""
    turns = []
    while run.phase is Phase.PLAYING:
        seat = run.current.round.to_play
        turns += [run] if seat == PLAYER else []
        own = bot_card("hard", run.current.round.view(seat)) if seat == PLAYER else None
        run = run.after(own or opponent_card(run.current))
    takings = [run.current.tally_after(done).takings for done in range(len(turns) + 1)]
    starts = range(len(turns) - 2 * tricks)  # the round must not end on film
    return turns[max(starts, key=lambda start: takings[start + tricks] - takings[start])]


def _shots(puppet: Puppet, seconds: float) -> Iterator[Image.Image]:
    for _ in range(round(seconds / FRAME / _FRAMES_A_SHOT)):
        puppet.wait(FRAME * _FRAMES_A_SHOT)
        puppet.app.draw()
        yield Image.frombytes("RGB", _SIZE, pygame.image.tobytes(puppet.window.surface, "RGB"))


if __name__ == "__main__":
    main()
