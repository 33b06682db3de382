from dataclasses import replace
from itertools import cycle

import pytest

from game.coach.flaws import Flaw, Wrong
from game.coach.verdict import Grade, Verdict
from game.coach.why import Reason, Why
from game.rules import Suit
from game.rules.cards import parse_cards
from game.scenes.review.verdict_panel import draw_verdict
from game.table.cast import Cast
from game.table.panels.line import Line, Voice, draw_line
from game.table.seating import LINE
from game.words.coach.flaws import flaw_words
from game.words.coach.hints import reason_words
from tests.coach.samples import SWEEPS, reasons_given
from tests.scenes.legible import flaws
from tests.sweeps import sampled

WIDE = parse_cards("4C 8C JC")  # the longest names in Persian


def widest_reasons(sweep):
    """Each kind alone, and with every set of dangers that it was seen with."""
    given = [reason for found in reasons_given(sweep).values() for _, reason in found]
    kinds = {(why, ()) for why in Why} | {
        (reason.why, tuple(replace(it, knave=WIDE[2], number=9) for it in reason.dangers))
        for reason in given
    }
    return [Reason(why, *WIDE, Suit.CLUBS, 2, 2, dangers) for why, dangers in kinds]


@pytest.mark.parametrize("large_text", sampled([False, True], quick=[True]))
@pytest.mark.parametrize("code", sampled(["en", "fa"], quick=["fa"]))
@pytest.mark.parametrize("sweep", SWEEPS)
def test_every_reason_with_its_dangers_and_every_flaw_fits(open_game, code, large_text, sweep):
    game = open_game(language=code)
    game.app.change(large_text=large_text)
    screen = game.app.screen
    language, names = screen.language, Cast.of(("kaveh", "tahmineh")).names(screen.language)
    sentences = [reason_words(language, reason, names) for reason in widest_reasons(sweep)]
    sentences += [
        language.say("Careful! {flaw}", flaw=flaw_words(language, Flaw(wrong, *WIDE, 2, 9), names))
        for wrong in Wrong
    ]
    unfit = []
    for words in sentences:
        canvas = screen.canvas(game.window.surface)
        draw_line(canvas, Line(words, Voice.COACH), LINE)
        unfit += flaws(canvas)
    assert unfit == []


@pytest.mark.parametrize("large_text", sampled([False, True], quick=[True]))
@pytest.mark.parametrize("code", sampled(["en", "fa"], quick=["fa"]))
@pytest.mark.parametrize("sweep", SWEEPS)
def test_every_reason_with_its_dangers_and_every_flaw_fits_in_the_review(
    open_game, code, large_text, sweep
):
    game = open_game(language=code)
    game.app.change(large_text=large_text)
    screen = game.app.screen
    language, names = screen.language, Cast.of(("kaveh", "tahmineh")).names(screen.language)
    wrongs = cycle(flaw_words(language, Flaw(wrong, *WIDE, 2, 9), names) for wrong in Wrong)
    unfit = []
    for reason, flaw, by_points in zip(widest_reasons(sweep), wrongs, cycle((False, True))):
        canvas = screen.canvas(game.window.surface)
        verdict = Verdict(*WIDE[:2], 12.5, Grade.BLUNDER, reason, (0.2, 0.4, 0.4), 12.5, by_points)
        draw_verdict(canvas, language, verdict, flaw, reason_words(language, reason, names))
        unfit += flaws(canvas)
    assert unfit == []
