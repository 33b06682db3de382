"""Two cards played out, and what is said of them."""

import pytest

from game.bots import weights
from game.coach.continuation import play_on
from game.i18n.language import Language
from game.play.review.continuations import Continuation
from game.rules import Match
from game.words.coach.review import both_cards_words
from tests.rules.talk import card, positions

ROUND = positions(1)[51].round


def line(points, totals=(0, 0, 0)):
    """One that ends on these totals, in a match to 20."""
    carried = tuple(total - score for total, score in zip(totals, ROUND.scores, strict=True))
    return Continuation(card("7D"), Match(1, 20, (ROUND,), carried), (0, points))


@pytest.mark.parametrize(
    ("played", "better", "words"),
    [
        (line(1), line(4), "scores 3 points more"),
        (line(1), line(1), "does no better. The grade goes by all the ways"),
        (line(4), line(1), "your card happens to do better than the 7♦. The grade goes by"),
        (line(1, (5, 9, 0)), line(1, (5, 7, 2)), "scores no more, but gains 2 points"),
        (line(1, (5, 7, 2)), line(1, (5, 9, 0)), "your card happens to do better"),
        (line(3, (5, 20, 0)), line(1, (3, 19, 3)), "keeps you in the match"),
        (line(1, (3, 19, 3)), line(3, (5, 20, 0)), "your card happens to do better"),
        (line(1, (19, 0, 0)), line(2, (20, 0, 0)), "wins the match"),
    ],
)
def test_it_says_honestly_what_the_better_card_gains_in_this_deal(played, better, words):
    assert words in both_cards_words(Language("en"), played, better)


def test_with_damaged_weights_no_weaker_bot_passes_for_hard(monkeypatch):
    def damaged():
        raise weights.WeightsError("damaged")

    monkeypatch.setattr(weights, "shipped_weights", damaged)
    with pytest.raises(weights.WeightsError):
        play_on(positions(1)[40], ("human", "easy", "easy"))
