"""Cards that play themselves: the last one, a forced one, and the rest of a settled round."""

from game.rules import Card
from game.rules.seats import PLAYER
from game.solver.settled import Proof
from game.table.board import Board
from game.table.table import Table

_PAUSE = 0.35  # table seconds before a card plays itself


class AutoPlay:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._waited = 0.0
        self._proof: tuple[Board, Proof] | None = None

    @property
    def may_play_out(self) -> bool:
        """Only the player's own view is asked, so the offer is no help and tells nothing."""
        proof = self._current_proof()
        return proof is not None and proof.scores is not None

    @property
    def is_proving(self) -> bool:
        proof = self._current_proof()
        return proof is not None and not proof.is_done

    def prove(self) -> bool:
        """A frame's share of the proof. True if it has brought the offer."""
        proof = self._current_proof()
        if proof is None or proof.is_done:
            return False
        proof.step()
        return proof.scores is not None

    def play_out(self) -> None:
        self._table.recall(None)
        self._table.director.plays_out = True

    def next_card(self, plays_forced: bool) -> Card | None:
        table = self._table
        if not table.awaits_card or table.recalled:
            return None
        first, *others = table.board.round.legal_plays
        is_forced = not others and (plays_forced or len(table.board.hand) == 1)
        return first if is_forced or table.director.plays_out else None

    def update(self, seconds: float, plays_forced: bool) -> Card | None:
        """The card to play now, if one has waited long enough to be seen."""
        card = self.next_card(plays_forced)
        self._waited = self._waited + seconds * self._table.director.pace if card else 0
        return card if self._waited >= _PAUSE else None

    def _current_proof(self) -> Proof | None:
        table, board = self._table, self._table.board
        if not table.awaits_card or table.director.plays_out or len(board.hand) < 2:
            return None
        if self._proof is None or self._proof[0] is not board:
            self._proof = board, Proof(board.round.view(PLAYER))
        return self._proof[1]
