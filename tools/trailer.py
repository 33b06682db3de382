"""Film the README's animated picture: the map, a boss's entrance, his table, and the bazaar.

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
from game.caravan.deals import find_deal
from game.caravan.journey import Journey
from game.caravan.moves import Act
from game.caravan.run import Phase, Run
from game.rules.seats import PLAYER
from game.scenes.common import routes as to
from tools.harness.made_up_runs import travelled
from tools.harness.puppet import Puppet

_PICTURE = Path(__file__).resolve().parents[1] / "docs" / "screenshots" / "caravan.webp"
_SIZE = 960, 540
_FRAMES_A_SHOT = 4  # of the game's, so the film has 15 a second
_NUMBER, _STOP = 13, 3  # a run, and its second boss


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
    def visit(run: Run) -> None:
        puppet.app.go(to.RESUME_CARAVAN, puppet.app.context.caravans.save(Journey(run)))

    on_the_road = travelled(_NUMBER, Phase.ROAD, _STOP)
    visit(on_the_road)
    yield from _shots(puppet, 2.8)
    puppet.click_on("go_on")
    yield from _shots(puppet, 2.6)
    puppet.app.change(speed="fast")
    visit(_before_the_best_tricks(on_the_road.after(Act.GO_ON)))
    for _ in range(16):
        yield from _shots(puppet, 0.4)
        if puppet.table.awaits_card:
            card = bot_card("hard", puppet.table.board.round.view(PLAYER))
            puppet.click(puppet.spot_of_card(card))
    puppet.app.change(speed="normal")
    visit(travelled(_NUMBER, Phase.BAZAAR, _STOP - 1))
    yield from _shots(puppet, 2.4)


def _before_the_best_tricks(run: Run, tricks: int = 3) -> Run:
    """The player's turn after which the next few tricks pay most."""
    run = run.after(find_deal(run.slot))
    run = run.after(Act.BEGIN) if run.phase is Phase.OPENING else run
    turns = []
    while run.phase is Phase.PLAYING:
        seat = run.current.round.to_play
        turns += [run] if seat == PLAYER else []
        key = "hard" if seat == PLAYER else run.stop.bots[seat - 1].key
        run = run.after(bot_card(key, run.current.round.view(seat)))
    pay = [paid.trick_coins + paid.gift_coins for paid in run.current.paid]
    starts = range(len(turns) - 2 * tricks)  # the round must not end on film
    return turns[max(starts, key=lambda start: sum(pay[start : start + tricks]))]


def _shots(puppet: Puppet, seconds: float) -> Iterator[Image.Image]:
    for _ in range(round(seconds / FRAME / _FRAMES_A_SHOT)):
        puppet.wait(FRAME * _FRAMES_A_SHOT)
        puppet.app.draw()
        yield Image.frombytes("RGB", _SIZE, pygame.image.tobytes(puppet.window.surface, "RGB"))


if __name__ == "__main__":
    main()
