"""The review's first pane: how well it went, and the few cards that cost the most."""

from functools import partial

from game.coach.flaws import Wrong
from game.coach.verdict import Grade
from game.play.review.grading import KEY_DECISIONS, Review, Scope
from game.play.review.subject import Decision
from game.scenes.common.context import Context
from game.scenes.review.grades import LOOKS, draw_grade, draw_mark
from game.scenes.review.pane import BODY_BOX, Pane, Ways, arrows
from game.table.cards.pictures import Marks, draw_card, upright_at
from game.ui.controls.widgets import Control, Tile
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, GOLD, IVORY, MIST, PANEL, SAFFRON, TILE
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import BODY, CAPTION, HEADING, NUMBER, PLATE, SMALL, STRONG
from game.words.aloud import named
from game.words.cards import card_name
from game.words.coach.hints import reason_words
from game.words.coach.review import (
    cost_words,
    decision_name,
    grade_name,
    par_words,
    round_name,
    tally_words,
)

_SUMMARY = BODY_BOX.band(6, 132)
_SCOPE = _SUMMARY.part(_SUMMARY.w - 352, 18, 332, 38)
_DECISIONS = BODY_BOX.band(154, BODY_BOX.h - 160)
_TILE = Skin(PANEL, GOLD, radius=16, line=1)
_ERRORS = Grade.BLUNDER, Grade.MISTAKE, Grade.INACCURACY


class KeyDecisions(Pane):
    def __init__(self, context: Context, review: Review, ways: Ways, scope: Scope) -> None:
        super().__init__(context, review, ways)
        self.scope = scope if len(self.subject.rounds) > 1 else None

    def turn(self, way: int) -> None:
        scopes = self._scopes
        self.scope = scopes[max(0, min(len(scopes) - 1, scopes.index(self.scope) + way))]
        self.review.prefer(self.scope or 0)

    def prompt(self) -> str:
        review, say = self.review, self.language.say
        if not review.decisions_in(self.scope):
            return say("You have not played a card in this round.")
        if review.progress(self.scope) == 1:
            return tally_words(self.language, review.verdicts(self.scope).values())
        if review.unavailable:
            return say("The coach cannot grade cards just now.")
        return say("The coach is going through your cards.")

    def controls(self) -> list[Control]:
        language, decisions = self.language, self.review.key_decisions(self.scope)
        cells = _DECISIONS.columns(KEY_DECISIONS, 16)
        shift = (cells[-1].x - cells[len(decisions) - 1].x) / 2  # fewer stand in the middle
        controls: list[Control] = [
            Tile(
                f"decision:{place}",
                cell._replace(x=cell.x + shift),
                decision_name(language, decision),
                partial(self._draw_decision, decision),
                partial(self.ways.show_decision, decision),
                _TILE,
                note=self._note(decision),
            )
            for place, (decision, cell) in enumerate(zip(decisions, cells, strict=False))
        ]
        if len(self._scopes) > 1:
            labels = language.say("Previous round"), language.say("Next round")
            back = None if self.scope is None else partial(self.turn, -1)
            on = None if self.scope == self._scopes[-1] else partial(self.turn, 1)
            controls += arrows(_SCOPE, labels, back, on)
        return controls

    def paint(self, canvas: Canvas) -> None:
        canvas.shape(_SUMMARY, PLATE)
        self._draw_accuracy(canvas, _SUMMARY.part(16, 0, 170, _SUMMARY.h))
        words = _SUMMARY.part(206, 0, 640, _SUMMARY.h)
        canvas.text(self.prompt(), words.band(18, 44), HEADING.aligned(Align.START))
        canvas.text(
            self._result(),
            words.band(68, 50),
            BODY._replace(size=18, colour=MIST, align=Align.START),
        )
        canvas.text(self._scope_name(), _SCOPE.inset(60), STRONG)
        self._draw_counts(canvas, _SCOPE.band(54, 50))
        if not self.review.key_decisions(self.scope):
            self._draw_no_errors(canvas)

    @property
    def _scopes(self) -> list[Scope]:
        rounds = len(self.subject.rounds)
        return [None, *range(rounds)] if rounds > 1 else [None]

    def _scope_name(self) -> str:
        if self.scope is not None or len(self.subject.rounds) == 1:
            return round_name(self.language, self.scope or 0)
        return self.language.say("The whole match")

    def _result(self) -> str:
        against_par = self.review.against_par(self.scope)
        is_final = against_par and self.review.progress(self.scope) == 1
        return par_words(self.language, sum(against_par)) if is_final else ""

    def _draw_accuracy(self, canvas: Canvas, box: Box) -> None:
        language, review = self.language, self.review
        progress, accuracy = review.progress(self.scope), review.accuracy(self.scope)
        if progress < 1 and not review.unavailable:
            canvas.bar(box.band(52, 10, margin=10), progress, AQUA, TILE)
            words = language.say("Grading: {share}", share=language.percent(progress))
            with canvas.unannounced():
                canvas.text(words, box.band(70, 26), SMALL)
            return
        figure = "–" if accuracy is None else language.percent(accuracy / 100)
        caption = language.say("Your accuracy")
        with canvas.described_as(named(language, caption, figure), box):
            canvas.text(figure, box.band(14, 76), NUMBER._replace(size=60, colour=SAFFRON))
            canvas.text(caption, box.band(90, 26), SMALL)

    def _draw_counts(self, canvas: Canvas, row: Box) -> None:
        language = self.language
        grades = [verdict.grade for verdict in self.review.verdicts(self.scope).values()]
        for grade, cell in zip(_ERRORS, row.columns(len(_ERRORS), 6), strict=True):
            name, count = grade_name(language, grade), language.number(grades.count(grade))
            with canvas.unannounced(), canvas.described_as(named(language, name, count), cell):
                draw_mark(canvas, cell.part(cell.w / 2 - 36, 0, 34, 26), grade)
                style = STRONG.aligned(Align.START)
                canvas.text(count, cell.part(cell.w / 2 + 6, 0, 44, 28), style)
                canvas.text(name, cell.band(30, 20), CAPTION)

    def _draw_no_errors(self, canvas: Canvas) -> None:
        box = Box.around(_DECISIONS.centre, 620, 190)
        canvas.shape(box, PLATE)
        review, say = self.review, self.language.say
        is_clean = review.accuracy(self.scope) is not None
        icon, colour = (Icon.STAR, AQUA) if is_clean else (Icon.EYE, MIST)
        canvas.icon(icon, (box.centre[0], box.y + 50), 52, colour)
        heading = (
            say("Nothing to put right") if is_clean else say("Your costliest cards will show here")
        )
        canvas.text(heading, box.band(84, 44, margin=20), HEADING)
        words = say("The other tabs show every trick, and how the rounds went.")
        canvas.text(words, box.band(130, 44, margin=20), SMALL)

    def _gist(self, decision: Decision) -> str:
        """What was wrong with the card; if no plain fact says, what is right about the better."""
        reason = self.review.verdicts(decision.round_index)[decision].reason
        if self.review.flaw(decision).wrong is Wrong.SIMULATION and not reason.why.cites_the_search:
            names = self.cast(decision.round_index).names(self.language)
            return reason_words(self.language, reason, names)
        return self.flaw_words(decision)

    def _note(self, decision: Decision) -> str:
        verdict = self.review.verdicts(decision.round_index)[decision]
        grade, cost = grade_name(self.language, verdict.grade), cost_words(self.language, verdict)
        card = self.language.say("You played {card}", card=card_name(self.language, verdict.card))
        return f"{grade}. {card}. {self._gist(decision)} {cost}"

    def _draw_decision(self, decision: Decision, canvas: Canvas, tile: Box) -> None:
        language, box = self.language, tile.inset(22)
        verdict = self.review.verdicts(decision.round_index)[decision]
        draw_grade(canvas, language, box.part(0, 16, 190, 40), verdict.grade)
        name = decision_name(language, decision)
        canvas.text(name, box.part(190, 14, box.w - 190, 44), SMALL.aligned(Align.END))
        rules = self.subject.rounds[decision.round_index].match.rules
        sides = (
            (verdict.card, language.say("You played"), LOOKS[verdict.grade][0]),
            (verdict.best, language.say("Better"), AQUA),
        )
        for (card, caption, ring), cell in zip(sides, box.band(66, 186).columns(2), strict=True):
            pose = upright_at(canvas, (cell.centre[0], cell.y + 76), 148)
            draw_card(canvas, card, pose, self.context.settings, Marks(ring=ring), rules)
            canvas.text(caption, cell.band(160, 26), SMALL.tinted(IVORY))
        canvas.text(self._gist(decision), box.band(254, 112), BODY._replace(size=19))
        canvas.text(cost_words(language, verdict), box.band(366, 42), CAPTION._replace(size=15))
        canvas.fill(box.band(410, 1), TILE)
        link = STRONG._replace(size=17, colour=SAFFRON)
        canvas.text(language.say("See it on the table"), box.band(414, 32), link)
