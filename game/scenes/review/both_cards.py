"""The card played and the better one, played out side by side."""

from game.play.review.continuations import BothContinuations, Continuation
from game.play.review.grading import Review
from game.play.review.subject import Decision
from game.rules.seats import PLAYER, SEATS
from game.rules.view import HAND_SIZE
from game.scenes.common.context import Context
from game.scenes.review.pane import BODY_BOX, Pane, Ways
from game.scenes.review.strip import Strip
from game.table.board import Board
from game.table.cards.pictures import Marks
from game.table.cards.places import sorted_hand
from game.table.cards.pose import Pose
from game.table.cards.sprites import Sprites
from game.table.open_table import draw_nameplate, trick_in_words, trick_poses
from game.table.panels.scoreboard import draw_trick_labels
from game.table.seating import Seating
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, CORAL, GOLD, MIST, PANEL
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import BODY, CAPTION, HEADING, PLATE, STRONG
from game.words.aloud import named
from game.words.cards import SIGNS, card_name, suit_name
from game.words.coach.review import both_cards_words, decision_name, ending_words

_SIDES = BODY_BOX.band(0, 448).columns(2, 16)
_OUTCOME = BODY_BOX.band(458, 84)
_STRIP = BODY_BOX.part(0, 552, 1010, 60)
_PLAY = BODY_BOX.part(1026, 560, 198, 44)
_TRICK_CARD, _HAND_CARD = 112, 96
_TRICK_SECONDS = 1.6  # at normal speed
_QUICKEST_TRICK = 0.7  # two tricks are to be read at once


class BothCards(Pane):
    def __init__(self, context: Context, review: Review, ways: Ways, decision: Decision) -> None:
        super().__init__(context, review, ways)
        verdict = review.verdicts(decision.round_index)[decision]
        played = self.subject.rounds[decision.round_index]
        self.comparison = BothContinuations(played, decision, verdict.best, context.thinker)
        self.trick = decision.trick
        self._decision, self._played = decision, played
        self._sprites = [Sprites(_TRICK_CARD) for _ in _SIDES]
        self._boards: list[Board] = []
        self._laid_for: object = None
        self._until_next: float | None = None  # seconds, while it plays by itself

    @property
    def is_moving(self) -> bool:
        is_busy = self.comparison.is_working or self._until_next is not None
        return is_busy or any(sprites.is_moving for sprites in self._sprites)

    def close(self) -> None:
        self.comparison.close()

    def update(self, seconds: float) -> bool:
        changed = self.comparison.update()
        if changed:
            self._arrange(at_once=True)
        if self._until_next is not None:
            self._until_next -= seconds
            if self._until_next <= 0:
                changed = True
                self._play_on()
        return any([changed, *(sprites.update(seconds) for sprites in self._sprites)])

    def prompt(self) -> str:
        if self.comparison.continuations:
            return both_cards_words(self.language, *self.comparison.continuations)
        if self.comparison.unavailable:
            return self.language.say("The coach cannot play the cards out just now.")
        return self.language.say("The coach is playing both cards out…")

    def controls(self) -> list[Control]:
        if not self.comparison.continuations:
            return []
        say, tricks = self.language.say, range(self._decision.trick, HAND_SIZE)
        if self._until_next is not None:
            play = Button("play", _PLAY, say("Pause"), self._stop, icon=Icon.PAUSE)
        else:
            label = say("Watch again") if self.trick == tricks[-1] else say("Watch")
            play = Button("play", _PLAY, label, self._play_on, Tone.LEADING)
        strip = Strip(
            "strip",
            _STRIP,
            say("Tricks"),
            self.language,
            tricks,
            self.trick,
            self._step,
            self._draw_gap,
        )
        return [play, strip]

    def paint(self, canvas: Canvas) -> None:
        language, lines = self.language, self.comparison.continuations
        if self._laid_for != self._seating:
            self._arrange(at_once=True)
        played, better = (card_name(language, card) for card in self.comparison.cards)
        headings = (
            (language.say("You played {card}", card=played), CORAL),
            (language.say("The coach's card: {card}", card=better), AQUA),
        )
        for index, (side, (heading, colour)) in enumerate(zip(_SIDES, headings, strict=True)):
            canvas.shape(side, Skin(PANEL, GOLD, radius=16, line=1, opacity=0.9))
            canvas.text(heading, side.band(8, 38, margin=16), HEADING.tinted(colour))
            if lines:
                self._draw_side(canvas, index, lines[index])
        canvas.shape(_OUTCOME, PLATE)
        canvas.text(self.prompt(), _OUTCOME.band(4, 50, margin=16), STRONG)
        how = language.say(
            "{trick}: from here the hard bot plays your hand on both sides. The row below shows "
            "by how many points the coach's card is ahead.",
            trick=decision_name(language, self._decision),
        )
        canvas.text(how, _OUTCOME.band(54, 24, margin=16), CAPTION)

    @property
    def _seating(self) -> Seating:
        return Seating(self.context.screen.stage, self.context.settings.anticlockwise)

    def _stop(self) -> None:
        self._until_next = None

    def _step(self, way: int) -> None:
        self._stop()
        self._go_to(self.trick + way)

    def _play_on(self) -> None:
        """One trick now, and the others in their time. After the last it starts over."""
        self._go_to(self.trick + 1 if self.trick + 1 < HAND_SIZE else self._decision.trick)
        pause = max(_QUICKEST_TRICK, _TRICK_SECONDS / self.context.settings.pace)
        self._until_next = pause if self.trick + 1 < HAND_SIZE else None

    def _go_to(self, trick: int) -> None:
        if trick != self.trick and self._decision.trick <= trick < HAND_SIZE:
            self.trick = trick
            self._arrange(at_once=False)
            self.context.screen.sounds.play(Sound.PLAY)

    def _plate(self, side: Box, seat: int) -> Box:
        """The player's is in the middle, and each opponent's on their side of the screen."""
        stage = self.context.screen.stage
        row = stage.mirror(side.band(50, 52, margin=12))
        return stage.mirror(row.columns(len(SEATS), 8)[1 + self._seating.side(seat)])

    def _arrange(self, at_once: bool) -> None:
        stage, order = self.context.screen.stage, self.context.settings.hand_order
        self._laid_for, self._boards = self._seating, []
        for line, side, sprites in zip(
            self.comparison.continuations, _SIDES, self._sprites, strict=False
        ):
            plays = (self.trick + 1) * len(SEATS)
            board = Board.after_play(line.match.rewind(len(line.match.rounds) - 1, plays))
            round_, x = board.round, stage.mirror(side).centre[0]
            plates = [stage.mirror_point(self._plate(side, seat).centre) for seat in SEATS]
            away = [Pose(*plate, 40, alpha=0) for plate in plates]
            poses = {card: away[seat] for seat in SEATS for card in round_.hands[seat]}
            poses |= {card: away[it.taker] for it in board.counted for card in it.cards}
            hand = sorted_hand(board.hand, round_.dealt[PLAYER], round_.trump, order)
            step = min(46, (side.w - 110) / max(len(hand) - 1, 1))
            for place, card in enumerate(hand):
                del poses[card]  # so that they lie in this order
                poses[card] = Pose(
                    x + (place - (len(hand) - 1) / 2) * step, side.y + 364, _HAND_CARD
                )
            poses |= trick_poses(board, self._seating, Pose(x, side.y + 207, _TRICK_CARD))
            sprites.arrange(poses, at_once)
            self._boards.append(board)

    def _draw_side(self, canvas: Canvas, index: int, line: Continuation) -> None:
        language, side, board = self.language, _SIDES[index], self._boards[index]
        cast, sprites = self.cast(self._decision.round_index), self._sprites[index]
        for seat in SEATS:
            points = line.points[self.trick + 1] if seat == PLAYER else board.round.scores[seat]
            note = language.say("Points {points}", points=points)
            name = language.say("You") if seat == PLAYER else cast.name(language, seat)
            with canvas.unannounced(), canvas.described_as(named(language, name, note)):
                draw_nameplate(canvas, self._plate(side, seat), cast, seat, name, note)
        trump, caption = board.round.trump, language.say("Trump")
        with canvas.described_as(named(language, caption, suit_name(language, trump))):
            canvas.text(
                f"{caption}\n{SIGNS[trump]}", side.part(14, 172, 90, 64), STRONG.tinted(MIST)
            )
        marks = {card: Marks(trump=card.suit == board.round.trump) for card in board.hand}
        marks[board.lying.winning_card] = Marks(ring=AQUA)
        sprites.draw(canvas, self.context.settings, board.rules, marks, {})
        line_name = card_name(language, self.comparison.cards[index])
        words = language.say("After the {card}", card=line_name)
        with canvas.described_as(f"{words}\n{trick_in_words(language, board, cast)}", side):
            draw_trick_labels(canvas, language, board.lying, sprites.poses)
        ending = ending_words(language, line, cast.names(language))
        with canvas.described_as(named(language, words, ending)):
            canvas.text(ending, side.band(side.h - 32, 28, margin=16), BODY._replace(size=17))

    def _draw_gap(self, canvas: Canvas, cell: Box, trick: int) -> None:
        played, better = self.comparison.continuations
        gap = better.points[trick + 1] - played.points[trick + 1]
        colour = AQUA if gap > 0 else CORAL if gap < 0 else MIST
        canvas.text(self.language.signed(gap), cell, STRONG._replace(size=17, colour=colour))
