"""The table in words: each moment for a screen reader, and the answers to the asking keys."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from game.i18n.language import Language
from game.rules import Card
from game.rules.seats import PLAYER, SEATS
from game.rules.trick import Trick
from game.table import moments
from game.table.board import Board
from game.table.cast import Cast
from game.table.director import Director
from game.table.panels.plates import Plate, plate_words
from game.table.panels.tracker import sighting_words, sightings
from game.table.staging import Staging
from game.ui.input.events import Command
from game.ui.scene import Screen
from game.words import commentary as words


class Watched(Protocol):
    """What the commentary needs to know of a table."""

    cast: Cast
    staging: Staging
    director: Director
    recalled: Trick | None

    @property
    def board(self) -> Board: ...


class Commentary:
    def __init__(self, screen: Screen, table: Watched) -> None:
        self._screen, self._table = screen, table
        self._told_of: set[Card] = set()  # the opponents' cards that lie face up

    def answers(self) -> dict[Command, Callable[[Language], str]]:
        return {
            Command.TELL_TRICK: self.trick,
            Command.TELL_SCORES: self.scores,
            Command.TELL_TRUMP: self.trump,
            Command.TELL_KNAVES: self.knaves,
            Command.TELL_HAND: self.hands,
        }

    def hear(self, moment: moments.Moment) -> None:
        for sentence in self._sentences(self._screen.language, moment):
            self._screen.announce(sentence)

    def trick(self, language: Language) -> str:
        table = self._table
        return words.trick_words(language, self._names, table.recalled or table.board.lying)

    def scores(self, language: Language) -> str:
        table = self._table
        board = replace(table.board, unscored=table.staging.unscored)
        plates = (Plate.of(board, table.staging, seat) for seat in SEATS)
        return " ".join(plate_words(language, table.cast, plate) for plate in plates)

    def trump(self, language: Language) -> str:
        board = self._table.board
        if not board.shows_trump:
            return language.say("The cards are still being dealt.")
        return words.trump_words(language, board.round.turned_up)

    def knaves(self, language: Language) -> str:
        seen = sightings(self._table.board, self._face_up)
        return " ".join(sighting_words(language, self._table.cast, it) for it in seen)

    def hands(self, language: Language) -> str:
        if not self._table.board.shows_hand:
            return language.say("The cards are still being dealt.")
        return " ".join([self._own_hand(language), *self.open_hands(language)])

    def open_hands(self, language: Language) -> list[str]:
        face_up, board = self._face_up, self._table.board
        return [
            words.hand_words(language, self._names, seat, cards)
            for seat in (SEATS[1:] if face_up else ())
            if (cards := face_up.intersection(board.held_by(seat)))
        ]

    def _own_hand(self, language: Language) -> str:
        return words.hand_words(language, self._names, PLAYER, self._table.board.hand)

    @property
    def _names(self) -> list[str]:
        return self._table.cast.names(self._screen.language)

    @property
    def _face_up(self) -> set[Card]:
        board = self._table.board
        return set() if board.dealing else set(self._table.staging.revealed(board))

    def _sentences(self, language: Language, moment: moments.Moment) -> list[str]:
        table, board = self._table, self._table.board
        match moment:
            case moments.Shuffled(dealer=dealer):
                self._told_of = set()
                return [words.dealer_words(language, self._names, dealer)]
            case moments.Dealt():
                return [self._own_hand(language)]
            case moments.TrumpShown(card):
                return [words.turned_up_words(language, card)]  # the prompt names trump
            case moments.Jumped():
                self._told_of = self._face_up
                lying = [self.trick(language)] if board.lying.cards else []
                return [self.trump(language), self.hands(language), *lying]
            case moments.YourTurn() if not self._face_up <= self._told_of:
                self._told_of = self._face_up
                return self.open_hands(language)
            case moments.KnavesCharged(trick):
                return [
                    words.charge_words(language, self._names, trick.taker, it, board.rules.cost(it))
                    for it in trick.knaves
                ]
            case moments.MatchPoint(seat):
                return [words.match_point_words(language, self._names, seat)]
            # A settled round is played out faster than anyone could speak.
            case moments.CardLanded(_, card, trick) if not table.director.plays_out:
                return [words.play_words(language, self._names, trick, card)]
            case moments.TrickTaken(trick) if not table.director.plays_out:
                return [words.taker_words(language, self._names, trick.taker)]
        return []
