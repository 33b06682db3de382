"""One try at a stop, from the deal to the last card."""

from functools import partial

from game.art.caravan.skylines import stop_cloth
from game.caravan.attempt import Try
from game.caravan.charms import CHARMS, shown_by
from game.caravan.moves import Act, Move
from game.caravan.opening import Use
from game.caravan.run import Phase
from game.play.caravan import LiveRun
from game.rules import Card
from game.rules.scoring import TRICK_POINTS, trick_value
from game.rules.seats import PLAYER
from game.rules.trick import Trick
from game.rules.view import HAND_SIZE
from game.scenes.caravan import meters
from game.scenes.caravan.opening import Opening
from game.scenes.caravan.payouts import Payouts
from game.scenes.common import routes as to
from game.scenes.common.at_table import AtTable
from game.scenes.common.context import Context
from game.table import moments
from game.table.board import Board
from game.table.input.hand import HAND_KEY
from game.table.panels import card_memory as memory
from game.table.panels.line import Line, Voice
from game.table.panels.tracker import HOUSE_RULES
from game.table.staging import Staging
from game.ui.audio.music import Music
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import CORAL, IVORY, LAPIS, NIGHT
from game.ui.drawing.patches import Patches
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import HEADING, SAFFRON_BADGE, STRONG
from game.ui.input.events import Event
from game.words.caravan import charm_name, charm_sentence, stop_title
from game.words.caravan_table import bent_rule, first_lesson, goal_words

_BESIDE_THE_LINE = Box(836, 432, 152, 44)
_RULE = HOUSE_RULES.band(0, 28)
_GOAL = Box(440, 146, 400, 52)  # where no card flies during the deal
_OFFER_PAUSE = 0.3  # seconds, so that a key meant to hurry the deal does not pass a charm over


class CaravanTable(AtTable):
    talks = True
    auto_plays = True
    play_out_box = _BESIDE_THE_LINE

    def __init__(self, context: Context, live: LiveRun) -> None:
        self.live, run = live, live.run
        cast = context.cast(run.stop.opponents, context.settings.name)
        self._attempt = run.current
        super().__init__(context, cast, live.steps, self._staging(context))
        # The run settles a try with its last card, but the table tells of that only afterwards.
        self._glasses, self._score = run.glasses, run.score
        self.payouts = Payouts(context.screen, self.table, self._attempt.charms)
        self._opening = Opening(self.table, self._do)
        self._meters = Patches()
        self._teaches = run.stop_index == 0 and not context.caravans.has_made_a_stop()
        self._sights = [key for key in run.charms if CHARMS[key].shows or CHARMS[key].remembers]
        self._at_rest_for = 0.0
        self._was_on_goal = self._is_hopeless = False

    @property
    def is_moving(self) -> bool:
        waits = self._attempt.is_over or (self._is_opening and not self._offers_charms)
        is_paused = self.table.director.awaits_click or self.table.recalled
        return super().is_moving or self.payouts.is_moving or (waits and not is_paused)

    @property
    def offers_to_play_out(self) -> bool:
        """The proof knows nothing of charms, so it is not enough while one may yet add points."""
        if not super().offers_to_play_out or self._is_hopeless:
            return False
        return not self._attempt.charm_points_to_come

    def title(self) -> str:
        return stop_title(self.language, self._attempt.stop)

    def progress(self) -> str:
        trick = min(len(self.table.board.counted) + 1, HAND_SIZE)
        return self.language.say("Trick {trick} of {tricks}", trick=trick, tricks=HAND_SIZE)

    def music(self) -> Music | None:
        if self._attempt.stop.boss:
            return Music.BOSS
        return Music.MATCH_POINT if self._glasses == 1 else Music.TABLE

    def line(self) -> Line | None:
        language, table, attempt = self.language, self.table, self._attempt
        if self._offers_charms:
            return self._opening.line(language)
        if table.awaits_card and not table.refused:
            if self._is_hopeless:
                return Line(language.say("The goal is out of reach"), Voice.NOTICE)
            if self.offers_to_play_out:
                return Line(language.say("Only the coins can change now"), Voice.NOTICE)
            if self._teaches and (lesson := first_lesson(language, attempt)):
                return Line(lesson, Voice.COACH)
        return super().line()

    def accept(self, card: Card) -> bool:
        if self.live.run.phase is not Phase.PLAYING or card not in self._attempt.round.legal_plays:
            return False
        self.table.show_hint(None)
        self._do(card)
        return True

    def controls(self) -> list[Control]:
        if self._offers_charms and not self._opening.asks_for_a_card:
            return self.buttons()
        return super().controls()

    def buttons(self) -> list[Control]:
        language, run = self.language, self.live.run
        buttons = self._opening.controls(language, run) if self._offers_charms else []
        if self._is_hopeless and self.table.awaits_card and not self.table.refused:
            give_up = partial(self._do, Act.GIVE_UP)
            buttons.append(Button("give_up", _BESIDE_THE_LINE, language.say("Give up"), give_up))
        pause = self.corner_buttons("pause", language.say("Pause"), Icon.PAUSE)
        return [*buttons, *self._charm_slots(), self.last_trick_button(), *pause]

    def handle(self, event: Event) -> bool:
        was_asking = self._opening.asks_for_a_card
        used = super().handle(event)
        if self._opening.asks_for_a_card and not was_asking:
            super().resume()  # the keys go to the hand
        return used

    def resume(self) -> None:
        self._take_stock()  # the pause may have given the try up
        super().resume()

    def back(self) -> None:
        if not self._opening.cancel():
            self.pause()

    def pause(self) -> None:
        self._opening.cancel()
        self.go(to.CARAVAN_PAUSE, self.live)

    def hear(self, moment: moments.Moment) -> None:
        match moment:
            case moments.Jumped():
                self._announce_goal()
                self.payouts.jump(self._attempt.paid[: len(self.table.board.counted)])
                self._was_on_goal = self._is_on_goal
            case moments.TrickTaken(trick) if not trick.knaves:
                self._pay(trick)
            case moments.KnavesCharged(trick):
                self._pay(trick)
            case moments.Shuffled():
                self._announce_goal()
            case moments.TrumpShown():
                self._flash_sights()
            case moments.YourTurn():
                self._is_hopeless = self._attempt.is_hopeless

    def update(self, seconds: float) -> bool:
        table, offered = self.table, self._offers_charms
        changed = self.live.update()
        self._attempt = self.live.run.current  # a bot may have played
        changed |= super().update(seconds) | self.payouts.update(seconds * table.director.pace)
        self._at_rest_for = 0 if table.director.is_busy else self._at_rest_for + seconds
        if self._offers_charms and not offered:
            self.focus.key, changed = "begin", True
        is_all_shown = not (table.is_moving or table.director.is_busy or self.payouts.is_moving)
        if self._attempt.is_over and is_all_shown and not table.recalled:
            self.go(to.CARAVAN_RESULT, self.live)
        return changed

    def paint_extras(self, canvas: Canvas) -> None:
        language, board, keep = self.language, self.table.board, partial(self._meters.draw, canvas)
        with canvas.unannounced():  # the payouts tell of what changes
            shown = self.payouts.chain, self.payouts.coins
            keep(meters.TAKINGS, shown, partial(meters.draw_takings, canvas, language, *shown))
            pack = self._glasses, self._score
            keep(meters.PACK, pack, partial(meters.draw_pack, canvas, language, *pack))
            if slot := self._charm_in_question():
                slot.draw_note(canvas, memory.UNSEEN)
            elif self._attempt.has_memory and not board.dealing:
                keep(
                    memory.UNSEEN, board.round, partial(memory.draw_unseen, canvas, language, board)
                )
        if board.dealing:
            with canvas.described_as(""):  # it is announced
                style = HEADING._replace(size=32, colour=LAPIS)
                canvas.tag(goal_words(language, self._attempt.goal), _GOAL, style, SAFFRON_BADGE)
        if boss := self._attempt.stop.boss:
            words, skin = bent_rule(language, boss.suit), Skin(NIGHT, CORAL, line=2)
            style = STRONG._replace(size=16, colour=IVORY)
            keep(_RULE, None, partial(canvas.tag, words, _RULE, style, skin))

    def _charm_slots(self) -> list[meters.CharmSlot]:
        language, used = self.language, self.live.run.used
        return [
            meters.CharmSlot(
                f"charm:{key}",
                box,
                charm_name(language, key),
                key,
                key in used,
                partial(self._press_charm, key),
                note=charm_sentence(language, key),
            )
            for key, box in zip(self._attempt.charms, meters.CHARM_SLOTS, strict=False)
        ]

    def _charm_in_question(self) -> meters.CharmSlot | None:
        """The one under the pointer, or else the one that the keys are on."""

        def attention(slot: meters.CharmSlot) -> float:
            is_focused = self.screen.shows_focus and self.focus.key == slot.key
            return self.focus.touch(slot, None, False).glow + is_focused / 2

        return max(filter(attention, self._charm_slots()), key=attention, default=None)

    @property
    def _is_opening(self) -> bool:
        return self.live.run.phase is Phase.OPENING

    @property
    def _offers_charms(self) -> bool:
        return self._is_opening and self._at_rest_for >= _OFFER_PAUSE

    @property
    def _is_on_goal(self) -> bool:
        return _points(self._attempt, self.table.board) >= self._attempt.goal

    def _staging(self, context: Context) -> Staging:
        city, charms = self._attempt.stop.city, self._attempt.charms
        return Staging(
            backdrop=lambda size: stop_cloth(size, city, context.settings.theme),
            goal=self._attempt.goal,
            points=lambda board, seat: (
                _points(self._attempt, board) if seat == PLAYER else board.points(seat)
            ),
            revealed=lambda board: shown_by(charms, board.round),
            card_memory=False,
            house_rules=False,
            held=self._is_opening or self._attempt.is_given_up,
        )

    def _do(self, move: Move) -> None:
        before = self._attempt
        self.live.do(move)
        if self.live.run.phase is Phase.DEALING:  # each deal has a scene of its own
            self.go(to.CARAVAN_SCENE, self.live)
            return
        self._attempt = self.live.run.current
        if isinstance(move, Use):
            self.screen.sounds.play(Sound.TRUMP)
            self._at_rest_for = 0
            gained = set(self._attempt.round.hands[PLAYER]) - set(before.round.hands[PLAYER])
            self.table.picker.hinted = next(iter(gained), None)  # it glows until the first card
        if not isinstance(move, Card):
            self._take_stock()
            self.focus.key = HAND_KEY

    def _announce_goal(self) -> None:
        self.screen.announce(goal_words(self.language, self._attempt.goal))

    def _take_stock(self) -> None:
        self._attempt = self.live.run.current
        self.table.restage(self._staging(self.context))

    def _press_charm(self, key: str) -> None:
        if self._offers_charms and key in self.live.run.usable:
            self._opening.choose(key)

    def _pay(self, trick: Trick) -> None:
        board = self.table.board
        pay = self._attempt.paid[len(board.counted) - 1]
        plain = trick_value(trick, board.rules) if trick.taker == PLAYER else 0
        self.payouts.show(pay, trick.taker, pay.points - plain)
        if self._is_on_goal and not self._was_on_goal:
            self.payouts.cheer()
        self._was_on_goal = self._is_on_goal
        self._flash_sights()

    def _flash_sights(self) -> None:
        """Each flashes once, when it first has something to show."""
        for key in tuple(self._sights):
            if CHARMS[key].remembers or shown_by([key], self.table.board.round):
                self._sights.remove(key)
                self.payouts.flash(key)


def _points(attempt: Try, board: Board) -> int:
    """The player's, as far as they have been shown. A trick's point lands before its knaves."""
    settled = len(board.counted) - bool(board.uncharged)
    is_landing = bool(board.uncharged) and board.counted[-1].taker == PLAYER
    return sum(pay.points for pay in attempt.paid[:settled]) + TRICK_POINTS * is_landing
