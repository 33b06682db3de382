"""One try at a stop, from the deal to the last card."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from game.art.caravan.skylines import stop_cloth
from game.caravan.analysis.worth import is_out_of_reach
from game.caravan.effects.events import Source
from game.caravan.moves import Act, Move, Use
from game.caravan.run import Phase
from game.i18n.language import Language
from game.play.caravan.live import LiveRun
from game.rules import Card
from game.rules.seats import PLAYER
from game.rules.view import HAND_SIZE
from game.scenes.caravan.common.scenery import lap_of
from game.scenes.caravan.common.things import provision
from game.scenes.caravan.stop import layout
from game.scenes.caravan.stop.charm_rack import CharmRack
from game.scenes.caravan.stop.lessons import Lessons
from game.scenes.caravan.stop.notes import Spot, draw_note
from game.scenes.caravan.stop.preview import (
    Preview,
    draw_pip,
    draw_preview,
    previews_of,
    standing_out,
)
from game.scenes.caravan.stop.provisions import Provisions
from game.scenes.caravan.stop.scorer import Scorer
from game.scenes.caravan.stop.surroundings import Surroundings
from game.scenes.common import routes as to
from game.scenes.common.at_table import CORNER_BUTTONS, AtTable
from game.scenes.common.context import Context
from game.table import moments
from game.table.board import Board
from game.table.input.hand import HAND_KEY
from game.table.panels.line import Line, Voice, draw_line
from game.table.staging import Staging
from game.table.tempo import Tempo
from game.ui.audio.music import Music
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Point
from game.ui.drawing.palette import IVORY
from game.ui.drawing.shapes import Icon, Skin
from game.ui.input.events import Command, Event, Key, Moved, Pressed, Released
from game.words.caravan.content import source_name
from game.words.caravan.lessons import lesson_words
from game.words.caravan.places import stop_title

# A trick and the deal each take under two seconds. A knave's show holds nothing up.
TEMPO = Tempo(1.25, 2.25, bot_pause=0.12, rest=0.7, sweep=0.3, knave_beat=0, knave_fall=0)


class CaravanTable(AtTable):
    plays_out = False  # with charms, the order of the last cards can matter
    button_areas = (CORNER_BUTTONS,)

    def __init__(self, context: Context, live: LiveRun) -> None:
        self.live, run = live, live.run
        self._face_up: tuple[Board, Collection[Card]] | None = None
        cast = context.cast(run.stop.opponents, context.settings.name)
        super().__init__(context, cast, live.steps, self._staging(context))
        # The run settles a try with its last card, but the table tells of that only afterwards.
        self._glasses = run.glasses
        self._around = Surroundings(self.table, run.current, run.glasses, run.most_glasses)
        self._charms = CharmRack(run.current, run.charm_slots)
        self._provisions = Provisions(self.table, self._use)
        self.scorer = Scorer(self.screen, self.table, lambda: live.run.current, self._place_of)
        self._lessons = Lessons(context.caravan_lessons)
        if not run.current.serial and not context.caravans.has_paid_a_stop():
            self._lessons.start_over()
        self.talks = not context.caravan_lessons  # the coach speaks where they would
        self._previews: dict[Card, Preview] = {}
        self._is_out_of_reach = self._is_pointing = False
        self._spots: tuple[object, list[Spot]] = None, []
        self._take_stock()

    @property
    def is_moving(self) -> bool:
        is_paused = self.table.director.awaits_click or self.table.recalled
        ends = self.live.run.current.is_over and not is_paused
        return super().is_moving or self.scorer.is_moving or ends

    def title(self) -> str:
        return stop_title(self.language, self.live.run.current.stop)

    def progress(self) -> str:
        trick = min(len(self.table.board.counted) + 1, HAND_SIZE)
        if (attempt := self.live.run.current).is_over:
            trick = min(trick, max(len(attempt.round.tricks), 1))
        return self.language.say("Trick {trick} of {tricks}", trick=trick, tricks=HAND_SIZE)

    def music(self) -> Music | None:
        if self.live.run.current.stop.boss:
            return Music.BOSS
        return Music.MATCH_POINT if self._glasses == 1 else Music.TABLE

    def line(self) -> Line | None:
        language = self.language
        if self.table.awaits_card and not self.table.refused:
            if self._is_out_of_reach:
                return Line(language.say("The toll is out of reach"), Voice.NOTICE)
            if lesson := self._lessons.current:
                return Line(lesson_words(language, lesson, self.live.run.current), Voice.COACH)
        return self._provisions.line(language) or super().line()

    def accept(self, card: Card) -> bool:
        run = self.live.run
        if run.phase is not Phase.PLAYING or card not in run.current.round.legal_plays:
            return False
        self.table.show_hint(None)
        self._lessons.end_turn()
        self._do(card)
        return True

    def controls(self) -> list[Control]:
        return self.buttons() if self._provisions.asks_for_a_suit else super().controls()

    def buttons(self) -> list[Control]:
        say, buttons = self.language.say, self._provisions.choices(self.language)
        if self._is_out_of_reach and self.table.awaits_card and not self.table.refused:
            give_up = partial(self._do, Act.GIVE_UP)
            buttons.append(Button("give_up", layout.GIVE_UP, say("Give up"), give_up))
        buttons += self._current_spots()
        if not self._provisions.asking:  # or Cancel has its place
            buttons.append(replace(self.last_trick_button(), box=layout.LAST_TRICK))
        return [*buttons, *self.corner_buttons("pause", say("Pause"), Icon.PAUSE)]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        tell = partial(self.context.toasts.answer, self.scorer.words)
        return super().shortcuts() | {Command.TELL_SCORES: tell}

    def handle(self, event: Event) -> bool:
        self._is_pointing = isinstance(event, Moved | Pressed | Released)
        is_enter = (
            isinstance(event, Key) and event.command is Command.PRESS and self.table.has_focus
        )
        is_click = isinstance(event, Pressed) and self.focus.likeliest in (None, HAND_KEY)
        if self._is_ending and (is_enter or is_click):
            self.scorer.cut_short()
            self.go(to.CARAVAN_RESULT, self.live)
            return True
        asked = self._provisions.asking
        used = super().handle(event)
        if self._provisions.asking != asked:
            self._focus_on_the_first()
        return used

    def resume(self) -> None:
        self._take_stock()  # the pause may have given the try up
        super().resume()

    def back(self) -> None:
        if not self._provisions.cancel():
            self.pause()

    def pause(self) -> None:
        self._provisions.cancel()
        self.go(to.CARAVAN_PAUSE, self.live)

    def hear(self, moment: moments.Moment) -> None:
        self.scorer.hear(moment)
        if isinstance(moment, moments.YourTurn):
            run = self.live.run
            self._previews, self._is_out_of_reach = previews_of(run.current), is_out_of_reach(run)
            self._lessons.begin_turn(run.current)

    def update(self, seconds: float) -> bool:
        table = self.table
        if changed := self.live.update():
            self._take_stock()
        paced = seconds * self.context.settings.pace * TEMPO.pace  # a hurried table lets it run on
        changed |= super().update(seconds) | self.scorer.update(paced)
        if self._is_ending and not (table.is_moving or self.scorer.is_moving):
            self.go(to.CARAVAN_RESULT, self.live)
        return changed

    def paint_extras(self, canvas: Canvas) -> None:
        language, preview, jumps = self.language, self._preview, self.scorer.payouts.jumps()
        is_still = self.screen.reduced_motion
        with canvas.unannounced():  # the scorer tells of what changes
            self._around.draw(canvas, language, self.context.settings)
            self.scorer.draw_board(canvas, preview.takings if preview else None)
            self._charms.draw(canvas, jumps, preview.fires if preview else (), is_still)
            self._provisions.draw(canvas, language, jumps, is_still)

    def paint_line(self, canvas: Canvas, line: Line) -> None:
        """A lesson stands by the board. A preview takes the place of whose turn it is."""
        if line.voice is Voice.COACH:
            draw_line(canvas, line, layout.LESSON)
            if subject := self._lessons.subject(self.scorer.counter.settled.has_times):
                canvas.shape(subject.inset(-5, -5), Skin(None, IVORY, radius=15, line=4))
            line = super().line() or Line("")
        card, preview = self._card_in_question, self._preview
        if card and preview and line.voice is Voice.TURN and not self.table.picker.chosen:
            draw_preview(canvas, self.language, preview, self.table.picker.hand[card], line.words)
        elif self._provisions.asks_for_a_suit:
            draw_line(canvas, line, layout.BANNER)
        else:
            super().paint_line(canvas, line)

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        super().draw(canvas, active)
        if self._previews and self.table.awaits_card:
            poses, in_question = self.table.sprites.poses, self._card_in_question
            for card in standing_out(self._previews):
                if card != in_question:
                    draw_pip(canvas, self._previews[card], poses[card])
        with canvas.described_as(""):
            self.scorer.draw(canvas)
        if active and (spot := self._spot_in_question):
            draw_note(canvas, spot)

    @property
    def _is_ending(self) -> bool:
        """Only the last trick's show stands before the result."""
        table = self.table
        return self.live.run.current.is_over and not (table.director.is_busy or table.recalled)

    @property
    def _card_in_question(self) -> Card | None:
        table = self.table
        if not table.awaits_card or table.recalled:
            return None
        is_keyed = table.has_focus and self.screen.shows_focus and not self._is_pointing
        picker = table.picker
        return picker.chosen or picker.dragged or (picker.focused if is_keyed else picker.pointed)

    @property
    def _preview(self) -> Preview | None:
        card = self._card_in_question
        return self._previews.get(card) if card else None

    @property
    def _spot_in_question(self) -> Spot | None:
        key = self.focus.likeliest if self._is_pointing else self.focus.key
        if self._provisions.asking:
            return None
        return next((spot for spot in self._current_spots() if spot.key == key), None)

    def _current_spots(self) -> list[Spot]:
        """Their sentences are too many to be made anew in every frame."""
        language, table, counter = self.language, self.table, self.scorer.counter
        board, provisions = table.board, self._provisions
        state = (
            (self.screen.edition, language, counter.settled, self._previews),
            (board.round, board.counted, board.shows_hand, not board.dealing),
            (provisions.slots, provisions.usable),
        )
        if state != self._spots[0]:
            self._spots = (
                state,
                [
                    *provisions.spots(language),
                    *self._charms.spots(language, counter.shown),
                    *self._around.spots(language, counter.settled, self.context.settings),
                ],
            )
            table.picker.notes = {card: it.words(language) for card, it in self._previews.items()}
        return self._spots[1]

    def _staging(self, context: Context) -> Staging:
        attempt = self.live.run.current
        city, lap = attempt.stop.city, lap_of(attempt.stop.index)
        return Staging(
            backdrop=lambda size: stop_cloth(size, city, context.settings.theme, lap),
            keeps_score=False,
            seating=layout.CaravanSeating,
            tempo=TEMPO,
            gilded=attempt.in_play.gilded,
            revealed=self._revealed,
            held=attempt.is_over,
        )

    def _revealed(self, board: Board) -> Collection[Card]:
        if self._face_up is None or self._face_up[0] is not board:
            self._face_up = board, replace(self.live.run.current, round=board.round).shown
        return self._face_up[1]

    def _place_of(self, source: Source) -> Point:
        places = self._charms.places | self._provisions.places
        box = places.get(source) or self._around.box_of(source)
        return box.centre[0], box.bottom + (4 if box.y < layout.TRUMP.y else -box.h - 16)

    def _do(self, move: Move) -> None:
        self.live.do(move)
        self._previews, self._is_out_of_reach = {}, False
        self._take_stock()

    def _use(self, use: Use) -> None:
        before = self.live.run.current.round.dealt[PLAYER]
        self.table.recall(None)
        self._do(use)
        gained = set(self.live.run.current.round.dealt[PLAYER]) - set(before)
        self.table.picker.hinted = gained.pop() if len(gained) == 1 else None
        self.screen.sounds.play(Sound.TRUMP)

        def words(language: Language) -> str:
            return language.say("Used: {name}", name=source_name(language, provision(use.key)))

        self.scorer.cheers.proclaim(words)
        self.screen.announce(words(self.language))
        self._focus_on_the_first()

    def _take_stock(self) -> None:
        run = self.live.run
        self._provisions.take_stock(run)
        self.auto_plays = not run.usable
        if run.current.is_over and not self.table.staging.held:
            self.table.restage(self._staging(self.context))

    def _focus_on_the_first(self) -> None:
        first = self.controls()[0].key
        self.focus.key, self.table.has_focus = first, first == HAND_KEY
        self.table.stir()
