"""The table's panels together: drawn when they change, and each with its sentence."""

from functools import partial

from game.art.caravan.travellers import traveller_portrait
from game.art.portraits import Mood
from game.caravan.attempt import Attempt
from game.caravan.effects.events import Origin, Source
from game.i18n.language import Language
from game.preferences import Preferences
from game.rules import Suit
from game.rules.scoring import tricks_taken
from game.rules.seats import PLAYER, SEATS
from game.rules.view import HAND_SIZE
from game.scenes.caravan.stop import layout, panels
from game.scenes.caravan.stop.notes import Spot
from game.scenes.caravan.takings.board import parts_of
from game.scenes.caravan.takings.counter import Reading
from game.table.board import Board
from game.table.panels import card_memory, scoreboard, tracker
from game.table.table import Table
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.patches import Patches
from game.words.aloud import listed, named
from game.words.caravan import table as words
from game.words.caravan import takings
from game.words.caravan.content import name_of, sentence_of
from game.words.caravan.numbers import amount
from game.words.cards import suit_name, suit_title
from game.words.commentary import tricks_words, trump_words

_OWN_ROW = Box(1000, 122, 252, 60)


class Surroundings:
    def __init__(self, table: Table, attempt: Attempt, glasses: int, most_glasses: int) -> None:
        self._table, self._attempt = table, attempt
        self._glasses = glasses, most_glasses
        self._patches = Patches()
        self._read_for: Board | None = None

    def box_of(self, source: Source) -> Box:
        """Of a source that is neither a card, a charm nor a provision."""
        return layout.BOSS_RULE if source.origin is Origin.BOSS else layout.TRAVELLER

    def draw(self, canvas: Canvas, language: Language, settings: Preferences) -> None:
        table, keep = self._table, partial(self._patches.draw, canvas)
        board, seating, four_colour = table.board, table.seating, settings.four_colour
        self._read(board)
        with canvas.described_as(""):  # each has its spot
            for seat in SEATS[1:]:
                voids = self._voids[seat] if settings.card_memory else ()
                has_turn = table.to_play == seat
                state = panels.OpponentPanel(
                    seat, table.mood(seat), has_turn, board.knaves(seat), voids
                )
                paint = partial(panels.draw_seat, canvas, language, seating, table.cast)
                keep(seating.plate(seat), state, partial(paint, four_colour, state))
            if not board.dealing:
                trump = board.round.trump
                keep(layout.TRUMP, trump, partial(panels.draw_trump, canvas, language, trump))
                scoreboard.draw_way_of_play(canvas, seating, table.to_play)
            if boss := self._attempt.stop.boss:
                rule = sentence_of(language, Origin.BOSS, boss)
                keep(layout.BOSS_RULE, None, partial(panels.draw_boss_rule, canvas, rule))
            if gilded := table.staging.gilded:
                paint = partial(panels.draw_gilded, canvas, language, board, gilded)
                keep(layout.GILDED, self._gilded, paint)
            paint = partial(panels.draw_knaves, canvas, language, table.cast, four_colour)
            keep(layout.KNAVES, self._knaves, partial(paint, self._knaves))
            own = tricks_taken(board.counted, PLAYER), table.mood(PLAYER)
            keep(_OWN_ROW, own, partial(self._draw_own_row, canvas, language, *own))
        if settings.card_memory and not board.dealing:
            order = settings.hand_order
            paint = partial(card_memory.draw_unseen, canvas, language, board, order, layout.UNSEEN)
            keep(layout.UNSEEN, (board.round, order), paint)

    def spots(self, language: Language, reading: Reading, settings: Preferences) -> list[Spot]:
        table, attempt, say = self._table, self._attempt, language.say
        board, traveller = table.board, attempt.kit.traveller
        self._read(board)
        spots = _board_spots(language, reading, is_boss=attempt.stop.boss is not None)
        if boss := attempt.stop.boss:
            name, rule = (it(language, Origin.BOSS, boss) for it in (name_of, sentence_of))
            spots.append(Spot("boss", layout.BOSS_RULE, name, note=rule))
        if not board.dealing:
            label = named(language, say("Trump"), suit_title(language, board.round.trump))
            note = f"{trump_words(language, board.round.turned_up)} {words.trump_note(language)}"
            spots.append(Spot("trump", layout.TRUMP, label, note=note))
        for seat in SEATS[1:]:
            note = words.opponent_note(language, board.counted, seat)
            if settings.card_memory and (voids := self._voids[seat]):
                suits = listed(language, (suit_name(language, suit) for suit in voids))
                note += "\n" + say("Out of {suits}", suits=suits)
            box, name = table.seating.portrait(seat), table.cast.name(language, seat)
            spots.append(Spot(f"seat:{seat}", box, name, note=note))
        if gilded := table.staging.gilded:
            note = words.gilded_note(language, {it: gilded[it] for it in self._gilded[0]})
            box = panels.gilded_box(len(gilded))
            spots.append(Spot("gilded", box, say("Gilded cards"), note=note))
        seen = (tracker.sighting_words(language, table.cast, it) for it in self._knaves)
        note = "\n".join([words.knaves_note(language), *seen])
        taken = tricks_taken(board.counted, PLAYER)
        to_come = words.tricks_note(language, HAND_SIZE - len(board.counted))
        glasses = words.glasses_left(language, self._glasses[0])
        name = name_of(language, Origin.TRAVELLER, traveller)
        return [
            *spots,
            Spot("knaves", layout.KNAVES, say("The four knaves"), note=note),
            Spot("tricks", layout.OWN_TRICKS, tricks_words(language, taken), note=to_come),
            Spot("glasses", layout.GLASSES, glasses, note=words.glasses_note(language)),
            Spot("traveller", layout.TRAVELLER, name, note=words.terms_note(language, attempt.kit)),
        ]

    def _draw_own_row(self, canvas: Canvas, language: Language, tricks: int, mood: Mood) -> None:
        panels.draw_own_tricks(canvas, language, tricks)
        panels.draw_glasses(canvas, *self._glasses)
        face = partial(traveller_portrait, self._attempt.kit.traveller, mood)
        canvas.art(face, layout.TRAVELLER.centre, layout.TRAVELLER.w)

    def _read(self, board: Board) -> None:
        """Once for each board, because every frame needs these."""
        if board is not self._read_for:
            self._read_for, staging = board, self._table.staging
            voids = board.round.view(PLAYER).voids
            self._voids = [tuple(it for it in Suit if it in voids[seat]) for seat in SEATS]
            self._knaves = tracker.sightings(
                board, () if board.dealing else staging.revealed(board)
            )
            held = [card for card in board.hand if card in staging.gilded and board.shows_hand]
            self._gilded = panels.still_out(board, staging.gilded), held


def _board_spots(language: Language, reading: Reading, is_boss: bool) -> list[Spot]:
    parts, tally = parts_of(layout.BOARD, reading.has_times), reading.tally
    factors = [
        Spot(
            what,
            cell,
            takings.factor_words(language, what, tally),
            note=takings.factor_note(language, what),
        )
        for what, cell in parts.factors.items()
    ]
    label = named(language, language.say("Takings"), amount(language, reading.takings))
    toll = takings.toll_note(language, reading.takings, reading.toll, is_boss)
    return [
        *factors,
        Spot("takings", parts.takings, label, note=takings.takings_note(language, tally)),
        Spot("toll", parts.toll, takings.toll_words(language, reading.toll), note=toll),
    ]
