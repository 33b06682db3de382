"""The round's scores, counted out over the dimmed table."""

from functools import partial

from game.art.cards.knaves import knave_medal
from game.art.portraits import Mood
from game.play.match.live import LiveMatch
from game.rules.scoring import knaves_taken, leaders, tricks_taken
from game.rules.seats import PLAYER, SEATS
from game.rules.view import HAND_SIZE
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.count_out import CountOut
from game.scenes.match.flow import leave_table
from game.table.bubble import quip_words, repertoire_of
from game.table.cast import SEAT_COLOURS
from game.table.reactions.talk import Quip, Seen, parting_quips, quips
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box, centred
from game.ui.drawing.palette import IVORY, LAPIS, MIST, NIGHT, SAFFRON, TILE
from game.ui.drawing.patches import Patches
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import BODY, CAPTION, COST, IVORY_BADGE, NUMBER, ROW, SMALL, STRONG
from game.ui.drawing.tween import ease_in_out, ease_out, mix, progress
from game.words.aloud import listed, quoted
from game.words.cards import card_in_words
from game.words.commentary import points_words, tricks_words

PORTRAIT, RUNNER, MEDAL = 62, 38, 50  # sizes
# Table seconds.
_COUNTING_FROM, _A_TRICK, _A_KNAVE, _RACING = 0.25, 0.07, 0.4, 0.9
# Where each column starts in a row, and its width.
_NAME, _TRICKS, _KNAVES = (84, 250), (336, 72), (408, 372)
_SCORE, _TOTAL = (780, 110), (890, 100)
_SPEECH = STRONG._replace(size=15, colour=LAPIS, align=Align.START)


def track_marks(low: int, high: int, target: int) -> list[int]:
    """Round numbers with room for their labels, 0 and the target among them."""
    span = high - low
    step = next((step for step in (1, 2, 5, 10) if span <= 14 * step), 20 * (1 + span // 280))
    marks = range(-(-low // step) * step, target, step)
    return [*(mark for mark in marks if mark == 0 or target - mark > span / 20), target]


def draw_quip(canvas: Canvas, words: str, row: Box) -> None:
    """Under the speaker's name."""
    canvas.tag(words, row.part(_NAME[0], 29, _NAME[1], 41), _SPEECH, Skin(IVORY, radius=10))


class RoundSummary(CountOut):
    box = centred(1080, 672)

    def __init__(self, context: Context, live: LiveMatch, practice: bool) -> None:
        super().__init__(context)
        self._live, self._practice = live, practice
        self._match = match = live.match
        self._cast = context.cast(live.saved_match.opponents, live.saved_match.name)
        self._tricks = [tricks_taken(match.round.tricks, seat) for seat in SEATS]
        self._knaves = [(seat, k) for seat in SEATS for k in knaves_taken(match.round.tricks, seat)]
        self._charging_from = _COUNTING_FROM + _A_TRICK * max(self._tricks)
        self._racing_from = self._charging_from + _A_KNAVE * (len(self._knaves) + 1)
        self.length = self._racing_from + _RACING
        self._quips = {it.seat: it for it in self._talk()} if context.settings.talk else {}
        self._patches = Patches()

    def title(self) -> str:
        return self.language.say("End of round {round}", round=len(self._match.rounds))

    def contents(self) -> list[Control]:
        say, match = self.language.say, self._match
        leave, onward, review = self.body.band(486, 58, margin=40).columns(3, 24)
        if match.winner is not None:
            onward, review = self.body.band(486, 58, margin=190).columns(2, 4)
        words = say("Next round") if match.winner is None else say("See the result")
        controls: list[Control] = [Button("next", onward, words, self._go_on, Tone.LEADING)]
        if self._practice:
            way_out = say("Back to the review")
        else:
            way_out = say("Main menu")
            look = self.go.link(
                to.REVIEW_ROUND, self._live.saved_match.record, len(match.rounds) - 1
            )
            controls.append(Button("review", review.inset(30, 6), say("Review the round"), look))
        if match.winner is None:  # or the victory and its records would be missed
            go_out = partial(leave_table, self.context, self._practice)
            controls.append(Button("leave", leave.inset(30, 6), way_out, go_out))
        return controls

    def _talk(self) -> list[Quip]:
        match, repertoire = self._match, repertoire_of(self.language, self._cast)
        if match.winner is not None:
            return parting_quips(Seen.of(match), match.winner, repertoire)
        quip = quips(Seen.of(match), repertoire).get((len(match.rounds) - 1, HAND_SIZE))
        return [quip] if quip else []

    def _go_on(self) -> None:
        if self._match.winner is None:
            self._live.next_round()
            self.go.back()
        else:
            self.go.back()  # to the table, whose place the victory takes
            self.go.replace(to.VICTORY, self._live.saved_match, self._practice)

    def update(self, seconds: float) -> bool:
        if not self.is_moving:
            return False
        counted, charged = self._counted, self._charged
        self.count_on(seconds)
        if self._charged > charged:
            cost = self._match.rules.cost(self._knaves[self._charged - 1][1])
            self.screen.sounds.play(Sound.KNAVE if cost else Sound.COUNT)
        elif self._counted > counted:
            self.screen.sounds.play(Sound.POINT, self._counted - 1)
        return True

    @property
    def _counted(self) -> int:
        return max(0, min(max(self._tricks), int((self.clock - _COUNTING_FROM) / _A_TRICK)))

    @property
    def _charged(self) -> int:
        return max(0, min(len(self._knaves), int((self.clock - self._charging_from) / _A_KNAVE)))

    @property
    def _raced(self) -> float:
        return ease_in_out(progress(self.clock, self._racing_from, _RACING))

    def fill(self, canvas: Canvas) -> None:
        say, body = self.language.say, self.body
        headings = (say("Tricks"), say("Knaves taken"), say("This round"), say("Total"))
        for words, (x, width) in zip(headings, (_TRICKS, _KNAVES, _SCORE, _TOTAL), strict=True):
            with canvas.described_as(""):  # each row's sentence has them
                canvas.text(words, body.part(x, 0, width, 26), SMALL)
        for seat, row in zip(SEATS, body.band(28, 232).rows(3, 8), strict=True):
            with canvas.described_as(self._row_in_words(seat), row):
                paint = partial(self._draw_row, canvas, seat, row)
                self._patches.draw(canvas, row, self._row_key(seat), paint)
        track = body.band(272, 150, margin=34)
        with canvas.described_as(say("First to {target}", target=self._match.target), track):
            paint = partial(self._draw_track, canvas, track)
            self._patches.draw(canvas, track.inset(-30, -11), self._raced, paint)
        with canvas.described_as(""):
            canvas.text(self.prompt(), body.band(434, 48), BODY)

    def _row_in_words(self, seat: int) -> str:
        language, match = self.language, self._match
        name = self._cast.name(language, seat)
        knaves = [card_in_words(language, knave) for at, knave in self._knaves if at == seat]
        words = language.say(
            "{name}: {taken}. That makes {points}, for a total of {total}.",
            name=name,
            taken=listed(language, [tricks_words(language, self._tricks[seat]), *knaves]),
            points=points_words(language, match.round.scores[seat]),
            total=match.totals[seat],
        )
        if quip := self._quips.get(seat):
            return f"{words} {quoted(language, name, quip_words(language, self._cast, quip))}"
        return words

    def _row_key(self, seat: int) -> object:
        lands = any(at == seat for at, _ in self._knaves[: self._charged][-1:]) and not self._raced
        return (
            self._counted,
            self._charged,
            self._total(seat),
            self._raced > 0,
            self.is_moving,
            lands and self.clock,
        )

    def _total(self, seat: int) -> int:
        return round(mix(self._match.carried[seat], self._match.totals[seat], self._raced))

    def _draw_row(self, canvas: Canvas, seat: int, row: Box) -> None:
        language, match = self.language, self._match

        def cell(column: tuple[int, int]) -> Box:
            return row.part(column[0], 0, column[1], row.h)

        canvas.shape(row, ROW)
        tricks = min(self._tricks[seat], self._counted)
        knaves = [(n, k) for n, (at, k) in enumerate(self._knaves[: self._charged]) if at == seat]
        score = tricks - sum(match.rules.cost(knave) for _, knave in knaves)
        ahead = leaders(match.round.scores) if match.winner is None else (match.winner,)
        is_best = self._raced and seat in ahead
        mood = Mood.PLEASED if is_best else Mood.STUNG if score < tricks else Mood.CALM
        self._cast.draw(canvas, seat, (row.x + 42, row.centre[1]), PORTRAIT, mood)
        style = STRONG._replace(size=21, colour=SEAT_COLOURS[seat], align=Align.START)
        name = cell(_NAME)
        if seat in self._quips and not self.is_moving:
            draw_quip(canvas, quip_words(language, self._cast, self._quips[seat]), row)
            name = name.band(1, 28)
        canvas.text(self._cast.name(language, seat), name, style)
        canvas.text(language.number(tricks), cell(_TRICKS), NUMBER)
        taken = sum(at == seat for at, _ in self._knaves)
        if not taken:
            canvas.text("–", cell(_KNAVES), SMALL)
        for place, (number, knave) in enumerate(knaves):
            x = cell(_KNAVES).centre[0] + (place - (taken - 1) / 2) * 92
            landed = progress(self.clock, self._charging_from + _A_KNAVE * (number + 1), 0.2)
            y = row.centre[1] - 22 * (1 - ease_out(landed))
            medal = knave_medal(
                knave.suit, canvas.stage.pixels(MEDAL), self.context.settings.four_colour
            )
            canvas.picture(medal, (x - 20, y), landed)
            price = language.signed(-match.rules.cost(knave))
            canvas.tag(price, Box.around((x + 24, y), 44, 30), COST, IVORY_BADGE, landed)
        if score < 0:
            canvas.tag(
                language.signed(score),
                cell(_SCORE).inset(0, 14),
                COST._replace(size=32),
                IVORY_BADGE,
            )
        else:
            canvas.text(language.signed(score), cell(_SCORE), NUMBER)
        total = self._total(seat)
        canvas.text(
            language.number(total),
            cell(_TOTAL),
            NUMBER._replace(size=40, colour=SEAT_COLOURS[seat]),
        )

    def _draw_track(self, canvas: Canvas, track: Box) -> None:
        match = self._match
        low = min(-max(2, min(5, match.target // 4)), *match.carried, *match.totals)
        high = max(match.target + 1 + match.target // 20, *match.carried, *match.totals)

        def along(total: float) -> float:
            return track.x + track.w * (total - low) / (high - low)

        lanes = track.band(0, 120).rows(3)
        for lane in lanes:
            canvas.shape(Box.around(lane.centre, lane.w + 24, 10), Skin(NIGHT, TILE, line=1))
        for total in track_marks(low, high, match.target):
            colour = SAFFRON if total == match.target else MIST if total == 0 else TILE
            ends = [(along(total), track.y), (along(total), track.y + 122)]
            canvas.rule(ends[0], ends[1], colour, 3 if total == match.target else 1)
            style = STRONG.tinted(SAFFRON) if total == match.target else CAPTION
            canvas.text(
                self.language.number(total), Box.around((ends[1][0], track.y + 138), 52, 26), style
            )
        canvas.icon(Icon.STAR, (along(match.target), track.y), 20, SAFFRON)
        for seat, lane in zip(SEATS, lanes, strict=True):
            spot = along(mix(match.carried[seat], match.totals[seat], self._raced)), lane.centre[1]
            canvas.rule((along(0), spot[1]), spot, SEAT_COLOURS[seat], 7)
            canvas.dot(spot, 21, SEAT_COLOURS[seat])
            self._cast.draw(canvas, seat, spot, RUNNER)

    def prompt(self) -> str:
        language, match = self.language, self._match
        if self.is_moving:
            return ""
        if match.winner == PLAYER:
            return language.say("You are alone at the top. The match is yours!")
        if match.winner is not None:
            name = self._cast.name(language, match.winner)
            return language.say("{name} is alone at the top and wins the match.", name=name)
        if match.next_dealer == PLAYER:
            words = language.say("You deal next.")
        else:
            words = language.say(
                "{name} deals next.", name=self._cast.name(language, match.next_dealer)
            )
        if max(match.totals) < match.target:
            return words
        tie = language.say(
            "The top is tied at {total}, so all three play on until one is alone in front.",
            total=max(match.totals),
        )
        return f"{tie} {words}"
