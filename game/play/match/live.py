"""The match being played. It runs ahead of the table, which shows its steps at its own pace."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from typing import TYPE_CHECKING

from game.notices import Notice, Trouble
from game.play.worker.bot_turns import BotTurns
from game.play.worker.thinker import Job, Thinker, Urgency
from game.rules import Card, IllegalPlay, Match, Round, SeatView
from game.rules.seats import PLAYER
from game.rules.shuffle import shuffled_deck
from game.rules.step import Happening, Step, steps_of
from game.storage.matches.saved_match import SavedMatch
from game.storage.matches.store import MatchStore

if TYPE_CHECKING:
    from game.coach.advice import Advice


def hint_for(view: SeatView) -> Advice:
    from game.coach.advice import advise  # only the worker pays for this import

    return advise(view)


def _with_other_cards(match: Match) -> Match:
    """The next round of a practice. The real match may have yet to show its own cards."""
    deck = shuffled_deck(match.seed, -len(match.rounds))  # no match has a round of that number
    return match.followed_by(Round.deal(deck, match.next_dealer, match.rules))


class LiveMatch:
    def __init__(self, saved_match: SavedMatch, thinker: Thinker, store: MatchStore | None) -> None:
        """Without a store it is practice, and nothing is kept."""
        self.saved_match = saved_match
        self.hint: Advice | None = None
        self._thinker = thinker
        self._store = store
        self._bots = BotTurns(thinker)
        self._hint_job: Job[Advice] | None = None
        self.steps: deque[Step] = deque()
        self._advance(
            Step(Happening.JUMP if self.match.round.plays else Happening.DEAL, self.match)
        )

    @property
    def match(self) -> Match:
        return self.saved_match.match

    @property
    def hint_pending(self) -> bool:
        return self._hint_job is not None

    @property
    def can_undo(self) -> bool:
        round_ = self.match.round
        return round_.hands[PLAYER] != round_.dealt[PLAYER] and self.match.winner is None

    def play(self, card: Card) -> None:
        round_ = self.match.round
        if not round_.is_over and round_.to_play != PLAYER:
            raise IllegalPlay(f"{card} cannot be played: seat {round_.to_play} is to play")
        self._advance(*steps_of(self.match, card))

    def next_round(self) -> None:
        match = self.match.next_round() if self._store else _with_other_cards(self.match)
        self._advance(Step(Happening.DEAL, match))

    def update(self) -> bool:
        """Call once a frame. True if a bot has played or a hint has been settled."""
        self._thinker.poll()
        if card := self._bots.take():
            if self._bots.stand_in_played:
                self.saved_match = replace(self.saved_match, stand_in=True)
            self._advance(*steps_of(self.match, card))
            return True
        if self._hint_job is not None and self._hint_job.done:
            self.hint, self._hint_job = self._hint_job.result, None
            if self.hint is None:
                self._thinker.notify(Notice(Trouble.NO_HINT))
            else:
                self.note_help()
            return True
        return False

    def undo(self, skip_forced: bool = False) -> bool:
        """Go back to the player's last decision of this round. False if there is none."""
        for plays in reversed(self.match.round.turns_of(PLAYER) if self.can_undo else ()):
            before = self.match.rewind(len(self.match.rounds) - 1, plays)
            if not skip_forced or len(before.round.legal_plays) > 1:
                self.steps.clear()
                self.saved_match = replace(self.saved_match, assisted=True)
                self._advance(Step(Happening.JUMP, before))
                return True
        return False

    def note_help(self) -> None:
        if not self.saved_match.assisted:
            self._keep(replace(self.saved_match, assisted=True))

    def ask_hint(self) -> None:
        """Does nothing unless the player is to play and has no hint yet."""
        view = self.match.view(PLAYER)
        if view.legal_plays and self.hint is None and not self.hint_pending:
            self._hint_job = self._thinker.submit(Urgency.HINT, hint_for, view)

    def close(self) -> None:
        """Stop thinking about this match. It is saved already."""
        self._bots.cancel()
        if self._hint_job is not None:
            self._hint_job.cancel()
        self.hint = self._hint_job = None

    def _advance(self, *steps: Step) -> None:
        self.close()
        self._keep(replace(self.saved_match, match=steps[-1].match).with_stake())
        self.steps.extend(steps)
        if not self.match.round.is_over and self.match.round.to_play != PLAYER:
            seat = self.match.round.to_play
            self._bots.ask(self.saved_match.opponents[seat - 1], self.match.view(seat))

    def _keep(self, saved_match: SavedMatch) -> None:
        self.saved_match = saved_match if self._store is None else self._store.save(saved_match)
