"""The coach at an ordinary match: how each card compares with the hint, and the warning."""

from collections.abc import Callable

from game.art.portraits import Mood
from game.play.coaching.blunder_warning import BlunderWarning
from game.play.coaching.comparing import Comparer
from game.play.match.live import LiveMatch
from game.rules import Card
from game.rules.seats import PLAYER
from game.scenes.common.context import Context
from game.table.panels.line import Line, Statistic, Voice
from game.table.table import Table
from game.ui.audio.sound import Sound
from game.words.cards import card_name
from game.words.coach.comparisons import comparison_figures, comparison_words
from game.words.coach.flaws import flaw_words
from game.words.coach.review import grade_name

_CLEARLY = 0.05  # a difference between two chances that is worth a colour


class Coaching:
    def __init__(
        self, context: Context, live: LiveMatch, table: Table, play: Callable[[Card], None]
    ) -> None:
        self._context, self._live, self._table, self._play = context, live, table, play
        self._comparer = Comparer(context.thinker)
        self._blunder_warning = BlunderWarning(self._comparer)
        self._match = live.match  # the position that the warning is for
        self._described: object = None
        self._is_declined = False

    @property
    def is_busy(self) -> bool:
        return self._comparer.is_busy or self._blunder_warning.is_timing

    @property
    def is_warning(self) -> bool:
        return self._blunder_warning.warning is not None

    @property
    def would_check(self) -> bool:
        """The card that is offered next."""
        has_choice = len(self._live.match.round.legal_plays) > 1
        return self._warns and has_choice and not self._table.director.plays_out

    def do_without_warnings(self) -> None:
        self._is_declined = True

    def offer(self, card: Card) -> None:
        """A legal card. It is played at once, unless the player has asked to be warned."""
        if self.would_check:
            self._rate_cards()
            self._play_or_warn(self._blunder_warning.pick(card))
        else:
            self._play(card)

    def play_anyway(self) -> None:
        if warning := self._blunder_warning.warning:
            self._blunder_warning.forget()
            self._play(warning.card)

    def update(self, seconds: float) -> bool:
        changed = self._rate_cards()
        self._describe_cards()
        blunder_warning, table = self._blunder_warning, self._table
        if (
            blunder_warning.warning
            and not table.refused == table.picker.chosen == blunder_warning.warning.card
        ):
            blunder_warning.forget()  # the player has turned to another card, or asked for a hint
            table.refused, changed = None, True
        was_waiting = blunder_warning.picked is not None
        cleared = blunder_warning.update(seconds)
        if was_waiting:
            self._play_or_warn(cleared)
        return changed or was_waiting

    def close(self) -> None:
        self._comparer.turn_to(None)

    def warning(self) -> Line | None:
        if self._blunder_warning.warning is None:
            return None
        language = self._context.screen.language
        flaw = flaw_words(language, self._blunder_warning.warning, self._table.cast.names(language))
        return Line(language.say("Careful! {flaw}", flaw=flaw), Voice.WARNING, Mood.STUNG)

    def figures(self, hinted: Card) -> tuple[Statistic, ...]:
        """Of the card that the player is looking at, unless that is the hinted one."""
        found, card = self._comparer.found, self._table.picker.focused
        if card is None or card == hinted or not {card, hinted} <= found.keys():
            return ()
        language, it, best = self._context.screen.language, found[card], found[hinted]
        points, trick, knave = comparison_figures(language, it, best)
        is_error = it.grade.is_error
        return (
            Statistic(card_name(language, card), grade_name(language, it.grade), is_bad=is_error),
            Statistic(*points, is_bad=is_error and it.points < 0),
            Statistic(*trick),
            Statistic(*knave, is_bad=it.catches_knave > best.catches_knave + _CLEARLY),
        )

    @property
    def _warns(self) -> bool:
        return self._context.settings.warn_before_blunder and not self._is_declined

    def _rate_cards(self) -> bool:
        """The match runs ahead of the table, so this starts before the turn is on show."""
        match, hint, comparer = self._live.match, self._live.hint, self._comparer
        if match is not self._match:
            self._match = match
            self._blunder_warning.forget()
        comparer.turn_to(match.view(PLAYER) if hint or self._warns else None)
        hinted = hint.card if hint and hint.card not in comparer.found else None
        return comparer.update(self._blunder_warning.picked or hinted or self._table.picker.focused)

    def _describe_cards(self) -> None:
        language = self._context.screen.language
        found = self._comparer.found if self._live.hint else {}
        if (shown := (language, tuple(found.values()))) != self._described:
            notes = {card: comparison_words(language, it) for card, it in found.items()}
            self._described, self._table.picker.notes = shown, notes

    def _play_or_warn(self, cleared: Card | None) -> None:
        """Silence tells that a card is no blunder, so it counts as help just as a warning does."""
        table = self._table
        if self._comparer.found:
            self._live.note_help()
        if cleared:
            self._blunder_warning.forget()
            self._play(cleared)
        elif warning := self._blunder_warning.warning:
            if table.refused != warning.card:
                self._context.screen.sounds.play(Sound.HINT)
            # It stays lifted, so one more pick offers it again, even where picks are confirmed.
            table.refused = table.picker.chosen = table.picker.focused = warning.card
            table.stir()
