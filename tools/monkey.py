"""A seeded monkey at the real app: random clicks, drags, keys, text, resizes and a controller.

python -m tools.monkey --events 200000 --seed 1
"""

import argparse
import os
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame

from game.caravan.content.charms import CHARMS
from game.caravan.content.provisions import PROVISIONS
from game.caravan.content.travellers import TRAVELLERS
from game.caravan.roads import STOPS
from game.caravan.run import Phase
from game.play.worker.thinker import Urgency
from game.scenes.caravan.result.sheet import ResultSheet
from game.scenes.caravan.stop.pause import CaravanPause
from game.scenes.caravan.stop.scene import CaravanTable
from game.scenes.common import routes as to
from game.scenes.common.at_table import AtTable
from game.scenes.match.pause import Pause
from game.scenes.match.playing import TableScene
from game.table.cards import places
from game.ui.drawing.layout import Point
from tools.harness.inline import InlineThinker
from tools.harness.invariants import check, check_stored
from tools.harness.made_up_mistakes import add_due_mistakes
from tools.harness.made_up_runs import made_up, show
from tools.harness.puppet import Puppet
from tools.harness.virtual_pad import VirtualPad

_KEYS = {
    pygame.K_RETURN: 30,
    pygame.K_SPACE: 4,
    pygame.K_ESCAPE: 3,
    pygame.K_LEFT: 5,
    pygame.K_RIGHT: 5,
    pygame.K_UP: 1,
    pygame.K_DOWN: 1,
    pygame.K_TAB: 2,
    pygame.K_PAGEUP: 0.5,
    pygame.K_PAGEDOWN: 0.5,
    pygame.K_BACKSPACE: 1,
    pygame.K_F1: 0.3,
    pygame.K_F11: 0.05,
    pygame.K_l: 0.5,
    pygame.K_h: 0.4,
    pygame.K_u: 1,
    pygame.K_t: 0.5,
    pygame.K_x: 1,
    **dict.fromkeys((pygame.K_c, pygame.K_s, pygame.K_r, pygame.K_k, pygame.K_m), 0.2),
}
_TEXTS = (
    "a",
    "سارا",
    "۱۲",
    "٣",
    "7",
    "{0}",
    "%s",
    '"',
    "🂡",
    "\n",
    "\u202e",
    "\u2069",
    "\u200c",
    " ",
)
_BUTTONS = dict.fromkeys(range(15), 1) | {pygame.CONTROLLER_BUTTON_A: 12}
_SIZES = ((960, 540), (961, 777), (1280, 720), (1500, 541), (1000, 1000))


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        self._folder = folder
        self._chance = Random(seed)
        self.visits: Counter[type] = Counter()
        self._open()
        add_due_mistakes(self.puppet.app.context.store, 12)  # real ones take a day to come back

    def _open(self) -> None:
        self._thinker = InlineThinker()
        seed = self._chance.randrange(10**6)
        self.puppet = Puppet(self._folder, language=None, seed=seed, thinker=self._thinker)
        self._pads = VirtualPad(self.puppet), VirtualPad(self.puppet)
        self.puppet.app.context.numbers.draw = lambda: self._chance.randrange(10**6)

    def close(self) -> None:
        for pad in self._pads:
            pad.unplug(at_once=False)
        self.puppet.close()

    def act(self) -> None:
        """One event, a moment's time, and the checks."""
        with patch("game.scenes.backups.sheet.show_folder", return_value=None):
            self._act()

    def _act(self) -> None:
        chance, puppet = self._chance, self.puppet
        # Grading takes long, so it is seldom let run, and at times the bots are slow as well.
        self._thinker.least_urgent = chance.choices([None, *Urgency], (10, 0, 90, 0.1))[0]
        acts = {
            self._key: 40,
            self._click: 25,
            self._move: 10,
            self._half_click: 10,
            self._pad: 14,
            self._plug: 0.4,
            self._write: 3,
            self._held_key: 2,
            self._look_away: 0.5,
            self._resize: 0.2,
            self._walk_out: 0.3,
            self._travel: 0.15,
            self._quit: 0.02,
        }
        was_anticlockwise = puppet.app.context.settings.anticlockwise
        chance.choices(list(acts), list(acts.values()))[0]()
        if not puppet.app.stack.scenes:
            self.close()
            self._open()
            return
        if puppet.app.context.settings.level == "expert" and chance.random() < 0.2:
            puppet.app.change(level="hard")  # or its thinking would take most of the run
        for _ in range(chance.choice((0, 1, 2, 6))):
            puppet.app.frame((), chance.choice((0.016, 0.05, 0.05, 3600)), draw=False)
        self._thinker.least_urgent = Urgency.HINT
        if (
            isinstance(puppet.scene, AtTable)
            and not puppet.app.focus.is_away
            and chance.random() < 0.25
        ):
            puppet.app.pads.let_go()  # or a leaning stick would keep the hand moving
            puppet.until(lambda: not puppet.scene.is_moving or _awaits_the_player(puppet))
        # Most frames are left undrawn, but a table changes its seats only as it is drawn.
        is_reseated = puppet.app.context.settings.anticlockwise != was_anticlockwise
        puppet.app.frame((), 0.016, draw=chance.random() < 0.4 or is_reseated)
        self.visits[type(puppet.scene)] += 1
        check(puppet)
        if chance.random() < 0.05:  # replaying a stored match is slow
            check_stored(puppet)

    def _spot(self) -> Point:
        chance, puppet = self._chance, self.puppet
        if isinstance(puppet.scene, AtTable) and puppet.table.board.hand and chance.random() < 0.8:
            return puppet.spot_of_card(chance.choice(puppet.table.board.hand))
        if chance.random() < 0.7:
            keys = [control.key for control in puppet.scene.controls()]
            key = chance.choice(keys)
            return puppet.spot_of(keys[0] if key == "quit" and chance.random() < 0.9 else key)
        return chance.uniform(-40, 1320), chance.uniform(-40, 760)

    def _key(self) -> None:
        self.puppet.key(self._chance.choices(list(_KEYS), list(_KEYS.values()))[0])

    def _held_key(self) -> None:
        key = self._chance.choice((pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_RIGHT))
        for _ in range(4):
            self.puppet.send(pygame.KEYDOWN, key=key, scancode=0, mod=0)
        self.puppet.send(pygame.KEYUP, key=key, scancode=0, mod=0)

    def _click(self) -> None:
        spot = self._spot()
        for _ in range(self._chance.choice((1, 1, 2))):
            self.puppet.click(spot, hastily=True)

    def _move(self) -> None:
        self.puppet.move(self._spot(), held=self._chance.random() < 0.5)

    def _half_click(self) -> None:
        """Presses and releases that come apart make drags, with anything else in between."""
        if self._chance.random() < 0.5:
            self.puppet.press(self._spot())
        else:
            self.puppet.release(self._chance.choice((places.MIDDLE, self._spot())))

    def _pad(self) -> None:
        """Buttons are let go at other times than they are pressed, and sticks are left leaning."""
        chance = self._chance
        pad = chance.choices(self._pads, (5, 1))[0]
        button, luck = chance.choices(list(_BUTTONS), list(_BUTTONS.values()))[0], chance.random()
        if not pad.is_plugged:
            pad.plug()
        elif luck < 0.6:
            pad.press(button)
        elif luck < 0.7:
            pad.hold(button, chance.random() < 0.4)
        else:
            pad.tilt(chance.randrange(6), chance.choice((0, 0, chance.uniform(-1, 1))))

    def _plug(self) -> None:
        """At times the game hears of it only with the next pad's event."""
        self._chance.choice(self._pads).unplug(at_once=self._chance.random() < 0.8)

    def _write(self) -> None:
        self.puppet.write(self._chance.choice(_TEXTS))

    def _look_away(self) -> None:
        self.puppet.send(pygame.WINDOWFOCUSLOST)

    def _resize(self) -> None:
        self.puppet.window.resize(self._chance.choice(_SIZES))

    def _walk_out(self) -> None:
        """Random input seldom leaves a table, and the menu's scenes need their share."""
        if isinstance(self.puppet.scene, TableScene | CaravanTable):
            self.puppet.key(pygame.K_ESCAPE)
            # Esc may only have put a card back.
            if isinstance(self.puppet.scene, Pause | CaravanPause):
                self.puppet.click_on("leave")

    def _travel(self) -> None:
        """Random cards seldom get far along a road, so it is also set down on one, with a build."""
        chance, app = self._chance, self.puppet.app
        if chance.random() < 0.4 and (unfinished := app.context.caravans.unfinished()):
            app.go(to.RESUME_CARAVAN, unfinished)
            return
        run = made_up(
            chance.choice((Phase.BAZAAR, Phase.PLAYING, Phase.PRIZE, Phase.ARRIVED)),
            chance.randrange(STOPS - 1),
            charms=chance.sample(list(CHARMS), chance.randrange(5)),
            provisions=chance.sample(list(PROVISIONS), 2),
            traveller=chance.choice(list(TRAVELLERS)),
            high_stakes=True,
            number=chance.randrange(10**6),
        )
        show(self.puppet, run)

    def _quit(self) -> None:
        self.puppet.send(pygame.QUIT)


def _awaits_the_player(puppet: Puppet) -> bool:
    """A match may then still be comparing cards, which is grading and so is seldom let run."""
    if isinstance(puppet.scene, ResultSheet):  # and this may be looking for a way to win
        return True
    table = puppet.table
    waits = table.awaits_card or table.director.awaits_click or table.recalled is not None
    return isinstance(puppet.scene, TableScene) and waits and not table.is_moving


def main() -> None:
    from tqdm import trange

    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with TemporaryDirectory() as folder, closing(Monkey(Path(folder), arguments.seed)) as monkey:
        for _ in trange(arguments.events, unit="event", mininterval=5):
            monkey.act()
        visits = {scene.__name__: count for scene, count in monkey.visits.most_common()}
        print(f"No fault in {arguments.events} events:", visits)


if __name__ == "__main__":
    main()
