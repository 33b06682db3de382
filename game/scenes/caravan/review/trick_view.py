"""One trick of a past try: its three cards, and the hand that the player's came from."""

from game.caravan.attempt import Attempt
from game.i18n.language import Language
from game.preferences import Preferences
from game.rules import Card
from game.rules.seats import PLAYER, SEATS
from game.table.cards.pictures import Marks, draw_card, upright_at
from game.table.cards.places import sorted_hand
from game.table.cast import Cast
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, CORAL, IVORY, NIGHT, SAFFRON
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import ON_SAFFRON, SMALL, STRONG
from game.words.aloud import named
from game.words.cards import SIGNS, suit_title
from game.words.commentary import cards_by_suit, trick_words

VIEW = Box(120, 342, 440, 322)
_TRICK_CARD, _HAND_CARD = 124, 100


def own_card(attempt: Attempt, place: int) -> Card:
    trick = attempt.round.tricks[place]
    return next(card for card in trick.cards if trick.seat_of(card) == PLAYER)


def draw_trick(
    canvas: Canvas,
    language: Language,
    settings: Preferences,
    cast: Cast,
    attempt: Attempt,
    place: int,
    instead_of: Card | None,
) -> None:
    """`instead_of` is the card that was really played, where a way to win parts from it."""
    round_, gilded = attempt.round, attempt.in_play.gilded
    trick, own = round_.tricks[place], own_card(attempt, place)
    with canvas.described_as(trick_words(language, cast.names(language), trick)):
        cells = VIEW.band(0, 176, margin=30).columns(len(SEATS))
        for card, cell in zip(trick.cards, cells, strict=True):
            style = STRONG._replace(size=16, colour=SAFFRON if card == own else IVORY)
            name = language.say("You") if card == own else cast.name(language, trick.seat_of(card))
            canvas.text(name, cell.band(0, 26), style)
            wins = card == trick.winning_card
            marks = Marks(ring=AQUA if wins else None, gilding=gilded.get(card))
            pose = upright_at(canvas, (cell.centre[0], cell.y + 92), _TRICK_CARD)
            draw_card(canvas, card, pose, settings, marks, round_.rules)
            if wins:
                style = ON_SAFFRON._replace(size=14, colour=NIGHT)
                canvas.tag(language.say("Takes it"), cell.band(152, 22), style, Skin(AQUA))
    before = round_.rewind(place * len(SEATS)).hands[PLAYER]
    hand = sorted_hand(before, round_.dealt[PLAYER], round_.trump, settings.hand_order)
    trump = f"{SIGNS[round_.trump]} {suit_title(language, round_.trump)}"
    caption = language.say("Your cards (trump: {trump})", trump=trump)
    canvas.text(caption, VIEW.band(178, 24), SMALL)
    canvas.describe(named(language, language.say("Your cards"), cards_by_suit(language, hand)))
    middle = upright_at(canvas, (VIEW.centre[0], VIEW.bottom - _HAND_CARD / 2), _HAND_CARD)
    step = min(44, (VIEW.w - 76) / max(len(hand) - 1, 1))
    for at, card in enumerate(hand):
        ring = SAFFRON if card == own else CORAL if card == instead_of else None
        marks = Marks(trump=card.suit == round_.trump, ring=ring, gilding=gilded.get(card))
        pose = middle.moved((at - (len(hand) - 1) / 2) * step, -16 * (card == own))
        draw_card(canvas, card, pose, settings, marks, round_.rules)
