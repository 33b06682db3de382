"""The ways into the review of a match."""

from game.play.review.subject import Subject
from game.rules.record import Record
from game.scenes.common import routes as to
from game.scenes.common.context import Context


def review_match(context: Context, record: Record, round_index: int | None = None) -> None:
    """It opens on one round, or with no index on the whole match."""
    context.go(to.REVIEW, Subject.of_match(record, context.store), round_index)


def review_open_match(context: Context, record: Record) -> None:
    """The other hands of the round that is still being played stay hidden."""
    context.go(to.REVIEW, Subject.of_match(record, context.store, resumable=True), None)


def review_file(context: Context, record: Record) -> None:
    """It may hold the cards of an open match, even under another number."""
    store, match = context.store, record.match
    shown = [
        unfinished
        for unfinished in filter(None, map(store.unfinished, (False, True)))
        if unfinished.match.seed == match.seed
        or unfinished.match.rounds[0].dealt == match.rounds[0].dealt
    ]

    def review() -> None:
        for number in {match.seed, *(unfinished.match.seed for unfinished in shown)}:
            store.reveal(number)
        review_match(context, record)

    if shown:
        context.go(to.SHOW_CARDS, shown[0], review)
    else:
        review()
