"""The lessons: the last tricks of prepared rounds, with a task at each of the player's turns."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.coach.remark import Note
from game.rules.cards import Card, parse_cards
from game.rules.match import Match
from game.rules.round import Round
from game.rules.scoring import DEFAULT_TARGET
from game.rules.seats import left_of
from game.rules.trick import Trick


@dataclass(frozen=True, slots=True)
class Task:
    note: Note
    faults: Mapping[str, Note]  # wrong cards, and why; every other legal card is right

    def fault_of(self, card: Card) -> Note | None:
        faults = (note for cards, note in self.faults.items() if card in parse_cards(cards))
        return next(faults, None)


@dataclass(frozen=True, slots=True)
class Lesson:
    key: str
    turned_up: str
    first_leader: int
    earlier: str  # the whole tricks played before the lesson starts
    hands: tuple[str, str, str]  # what is left; an opponent plays its cards in this order
    tasks: tuple[Task, ...]
    praise: Note
    totals: tuple[int, int, int] = (0, 0, 0)

    def start(self) -> Match:
        turned_up, earlier = Card.parse(self.turned_up), parse_cards(self.earlier)
        dealt = [list(parse_cards(hand)) for hand in self.hands]
        trick = Trick(self.first_leader, turned_up.suit)
        for card in earlier:
            dealt[trick.to_play].append(card)
            trick = trick.add(card)
            if trick.is_complete:
                trick = Trick(trick.taker, trick.trump)
        round_ = Round.from_hands(dealt, turned_up, dealer=left_of(self.first_leader, -1))
        for card in earlier:
            round_ = round_.play(card)
        return Match(0, DEFAULT_TARGET, (round_,), carried=self.totals)

    def reply(self, round_: Round) -> Card:
        script = parse_cards(self.hands[round_.to_play])
        return next(card for card in script if card in round_.legal_plays)


LESSONS = (
    Lesson(
        key="follow_suit",
        turned_up="6S",
        first_leader=2,
        earlier="4S 8S AS 2C JC 6C TH 3H 4H 9S TS JS 6D 7D QD 4D 3D 9D "
        "QH JH 5H QS TD 2S 5S 5C 7S KH 8H 2H 7C AC TC 3S JD KS",
        hands=("AH 5D KC 4C 3C", "AD KD 9C 7H 6H", "8D 2D QC 9H 8C"),
        tasks=(
            Task(Note.FOLLOW, {}),
            Task(Note.DISCARD, {"AH KC": Note.WASTES_WINNER}),
            Task(Note.TAKE, {"4C 3C": Note.TOO_LOW}),
        ),
        praise=Note.LEARNED_FOLLOWING,
    ),
    Lesson(
        key="trump",
        turned_up="6D",
        first_leader=1,
        earlier="9C QC JC 5C 8S 7C 4D 3D 7D 2H 3H 6H TD 8D JD 7H KH TH "
        "QD 5D KD TS QS 2S JS 5S 3S JH 4H QH 4C TC 6S 2C 9H 3C",
        hands=("AS KS 5H AD 2D", "AH AC 9D 7S 8C", "8H KC 4S 9S 6C"),
        tasks=(
            Task(Note.FOLLOW_BEFORE_TRUMP, {}),
            Task(Note.TRUMP, {"AS KS": Note.NOT_TRUMP, "AD": Note.WASTES_TRUMP}),
            Task(Note.DRAW_TRUMP, {"AS KS": Note.COULD_BE_TRUMPED}),
        ),
        praise=Note.LEARNED_TRUMP,
    ),
    Lesson(
        key="knave_costs",
        turned_up="6S",
        first_leader=0,
        earlier="6D 2D QD 7D TD JD 3D 4D 3C 7H TH QH QS KS JS KD 5H AD "
        "5S 7S 4S 2S 9S AS 4C QC 5C 6C 9C 8C KC 2C TC 3S TS 8H",
        hands=("8S AH 4H 3H 2H", "KH AC 9H 7C 5D", "JH JC 6H 8D 9D"),
        tasks=(
            Task(Note.DUCK, {"AH": Note.TAKES_KNAVE}),
            Task(Note.DO_NOT_TRUMP, {"8S": Note.TAKES_KNAVE, "AH": Note.WASTES_WINNER}),
            Task(Note.TAKE_CLEAN, {"4H 3H 2H": Note.TOO_LOW}),
        ),
        praise=Note.LEARNED_COSTS,
    ),
    Lesson(
        key="drop_a_knave",
        turned_up="6S",
        first_leader=0,
        earlier="8H 3H 2H 6H TH KH 7S TS 9S 8S 2S 3S 2C QC 6C JS QS 4C "
        "KS AH 5S 7H 4H QH TC 9C 7C 5D KD 3D 6D TD 9D 2D QD 8D",
        hands=("JH JD 4D JC 3C", "AD AS 5C KC 9H", "7D 4S 8C AC 5H"),
        tasks=(
            Task(Note.DROP, {"4D": Note.KEEPS_KNAVE}),
            Task(Note.THROW_KNAVE, {"JC": Note.CHEAPER_KNAVE, "4D 3C": Note.KEEPS_KNAVE}),
            Task(Note.HOLD_KNAVE, {"JC": Note.TAKES_OWN_KNAVE}),
        ),
        praise=Note.LEARNED_DROPPING,
    ),
    Lesson(
        key="escape_a_knave",
        turned_up="6S",
        first_leader=2,
        earlier="TC KC QC 8D TD 7D 5C 6C 3C 8C 4H 2C JC 2D 9C AD 6D 4D "
        "2S 4S AS QS JS 5S 7H 5H KH 2H 6H 3H 3S 7S 8S 9D QD 3D 9S KS TS",
        hands=("AH 9H 8H KD", "JH AC 5D 7C", "TH 4C JD QH"),
        tasks=(
            Task(Note.STAY_LOW, {"AH": Note.COULD_CATCH_KNAVE}),
            Task(Note.UNLOAD, {"AH 9H 8H": Note.KEEPS_DANGER}),
            Task(Note.WATCH_IT_FALL, {"AH": Note.WASTES_WINNER}),
        ),
        praise=Note.LEARNED_ESCAPING,
    ),
    Lesson(
        key="stop_the_leader",
        turned_up="6C",
        first_leader=2,
        earlier="2H TH KH 8C 9C 7C KC JC 2C 7H 4H 5H 6D QD 7D AH 3H 9H "
        "2D JD 9D AD 3D JS TC QC 3C 8S TS KS QH 6H 8H 4D TD 5C 5S 6S 4S",
        hands=("AS 3S 2S JH", "AC 5D 7S 8D", "4C KD QS 9S"),
        tasks=(
            Task(Note.WAIT_FOR_LEADER, {"JH": Note.WRONG_TARGET, "AS": Note.WASTES_WINNER}),
            Task(Note.HIT_LEADER, {"AS 3S 2S": Note.SPARES_LEADER}),
            Task(Note.DENY_LEADER, {"3S 2S": Note.TOO_LOW}),
        ),
        praise=Note.LEARNED_STOPPING,
        totals=(14, 9, 19),
    ),
)
