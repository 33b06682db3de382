"""The run being played. It saves each move, asks the opponents, and queues the table's steps."""

from collections import deque
from dataclasses import replace

from game.caravan.moves import Act, Move, Use
from game.caravan.opponents import opponent_to_play
from game.caravan.run import Phase, Run
from game.play.caravan.way_search import WaySearch
from game.play.worker.bot_turns import BotTurns
from game.play.worker.thinker import Thinker
from game.rules import Card, IllegalPlay
from game.rules.step import Happening, Step, steps_of
from game.storage.caravans.saved_run import SavedRun
from game.storage.caravans.store import CaravanStore

_AT_THE_TABLE = Phase.PLAYING, Phase.RESULT


class LiveRun:
    def __init__(self, saved: SavedRun, thinker: Thinker, store: CaravanStore | None) -> None:
        """Without a store, nothing is saved."""
        self.saved = saved
        self.steps: deque[Step] = deque()
        self._thinker = thinker
        self._store = store
        self._turns = BotTurns(thinker)
        self._search: WaySearch | None = None
        self._take_up(saved)

    @property
    def run(self) -> Run:
        return self.saved.run

    def do(self, move: Move) -> None:
        """A choice of the player's. Raises IllegalPlay for one that cannot be made now.

        If another window has played on, going on leads to where that one stands.
        """
        if isinstance(move, Card) and self.run.tries and opponent_to_play(self.run.current):
            raise IllegalPlay(f"{move} cannot be played: it is not the player's turn")
        leads_on = move in (Act.GO_ON, Act.HIGH_STAKES, Act.ENDLESS)
        if leads_on and self._store and (latest := self._store.latest(self.saved)) != self.saved:
            self._take_up(latest)
        else:
            self._make(move)

    def update(self) -> bool:
        """Call once a frame. True if an opponent has played."""
        self._thinker.poll()
        if (card := self._turns.take()) is None:
            return False
        if self._turns.stand_in_played:
            self.saved = replace(self.saved, stood_in=True)
        self._make(card)
        return True

    def search_way(self) -> WaySearch:
        """For the try that has just been missed. The next deal ends the search."""
        self._search = self._search or WaySearch(self.run.current, self._thinker)
        return self._search

    def close(self) -> None:
        """Stop thinking about this run. It is saved already."""
        self._turns.cancel()
        self._end_search()

    def _take_up(self, saved: SavedRun) -> None:
        self.saved = saved
        self.close()
        self.steps.clear()
        if self.run.phase in _AT_THE_TABLE:
            self.steps.append(Step(Happening.JUMP, self.run.current.match))
        self._ask_opponent()

    def _make(self, move: Move) -> None:
        before, after = self.run, self.run.after(move)
        saved = replace(self.saved, run=after)
        self.saved = self._store.save(saved) if self._store else saved
        if isinstance(move, Card):
            self.steps.extend(steps_of(before.current.match, move))
        elif len(after.tries) > len(before.tries):
            self._end_search()
            self.steps.clear()
            self.steps.append(Step(Happening.DEAL, after.current.match))
        elif isinstance(move, Use):
            happening = Happening.DEAL if after.turn > before.turn else Happening.JUMP
            self.steps.append(Step(happening, after.current.match))
        self._ask_opponent()

    def _ask_opponent(self) -> None:
        self._turns.cancel()
        if self.run.phase is Phase.PLAYING and (turn := opponent_to_play(self.run.current)):
            self._turns.ask(*turn)

    def _end_search(self) -> None:
        if self._search:
            self._search.close()
        self._search = None
