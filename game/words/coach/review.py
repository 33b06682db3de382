"""What the review says of a card, of a whole match, and of two cards played out."""

from collections import Counter
from collections.abc import Collection, Sequence

from game.coach.verdict import Grade, Verdict
from game.i18n.language import Language
from game.play.review.continuations import Continuation
from game.play.review.subject import Decision
from game.rules.seats import PLAYER
from game.words.cards import card_name

_SMALLEST_SHOWN = 0.05  # a smaller loss would be written as 0.0


def grade_name(language: Language, grade: Grade) -> str:
    return {
        Grade.FORCED: language.say("Forced"),
        Grade.BEST: language.say("Best"),
        Grade.GOOD: language.say("Good"),
        Grade.INACCURACY: language.say("Inaccuracy"),
        Grade.MISTAKE: language.say("Mistake"),
        Grade.BLUNDER: language.say("Blunder"),
    }[grade]


def round_name(language: Language, index: int) -> str:
    return language.say("Round {round}", round=index + 1)


def decision_name(language: Language, decision: Decision) -> str:
    round_ = round_name(language, decision.round_index)
    return language.say("{round}, trick {trick}", round=round_, trick=decision.trick + 1)


def cost_words(language: Language, verdict: Verdict) -> str:
    say, size = language.say, verdict.points_lost if verdict.by_points else verdict.loss
    loss = language.number(size, 1)
    if verdict.grade is Grade.FORCED:
        return say("You had no other card to play.")
    if verdict.grade is Grade.BEST:
        return say("The coach would have played it too, or one just like it.")
    if verdict.grade is Grade.GOOD:
        if size < _SMALLEST_SHOWN:
            return say("It is about as good as the coach's card.")
        return say("The coach's card is a little better, but this is no error.")
    if verdict.by_points:
        return say("It cost about {loss} points on average.", loss=loss)
    return say("It weakened your position by {loss}, on a scale of 100.", loss=loss)


def tally_words(language: Language, verdicts: Collection[Verdict]) -> str:
    """Beside the accuracy, from the same verdicts."""
    grades = Counter(verdict.grade for verdict in verdicts)
    choices = len(verdicts) - grades[Grade.FORCED]
    errors = sum(count for grade, count in grades.items() if grade.is_error)
    if not choices:
        return language.say("You had no choice to make, so there is nothing to grade.")
    if not errors:
        return language.count("No error in {n} choice.", "No errors in {n} choices.", choices)
    return language.count(
        "{n} choice, and it was an error.",
        "The coach found fault with {errors} of your {n} choices.",
        choices,
        errors=errors,
    )


def par_words(language: Language, against_par: int) -> str:
    if against_par > 0:
        return language.count(
            "You scored {n} point more than the hard bot does with these cards.",
            "You scored {n} points more than the hard bot does with these cards.",
            against_par,
        )
    if against_par < 0:
        return language.count(
            "The hard bot scores {n} point more with these cards.",
            "The hard bot scores {n} points more with these cards.",
            -against_par,
        )
    return language.say("The hard bot scores the same with these cards.")


def ending_words(language: Language, line: Continuation, names: Sequence[str]) -> str:
    say, points, winner = language.say, line.points[-1], line.match.winner
    scored = language.count(
        "You end the round on {n} point.", "You end the round on {n} points.", points
    )
    if winner is None:
        return scored
    won, lost = say("You win the match."), say("{name} wins the match.", name=names[winner])
    return f"{scored} {won if winner == PLAYER else lost}"


def both_cards_words(language: Language, played: Continuation, better: Continuation) -> str:
    """What the better card gains in this one deal, which may be nothing, or less."""
    say, card = language.say, card_name(language, better.card)
    gain, lead = better.points[-1] - played.points[-1], better.lead - played.lead
    if better.fate > played.fate:
        if better.fate > 0:
            return say("In this deal the {card} wins the match.", card=card)
        return say("In this deal the {card} keeps you in the match.", card=card)
    if better.fate == played.fate and gain > 0:
        return language.count(
            "In this deal the {card} scores {n} point more.",
            "In this deal the {card} scores {n} points more.",
            gain,
            card=card,
        )
    if better.fate == played.fate and lead > 0:
        return language.count(
            "In this deal the {card} scores no more, but gains {n} point on your strongest rival.",
            "In this deal the {card} scores no more, but gains {n} points on your strongest rival.",
            lead,
            card=card,
        )
    if (better.fate, gain, lead) == (played.fate, 0, 0):
        outcome = say("In this deal the {card} does no better.", card=card)
    else:
        outcome = say("In this deal your card happens to do better than the {card}.", card=card)
    why = say("The grade goes by all the ways in which the unseen cards could have lain.")
    return f"{outcome} {why}"
