"""The feats. A new one is an entry here, its words in `game/words/feats.py`, and a picture."""

from collections.abc import Callable
from dataclasses import dataclass

from game.bots.opponents import ROSTER, Level
from game.caravan.content.charms import CHARMS
from game.caravan.content.travellers import TRAVELLERS
from game.caravan.effects.events import Origin, Source
from game.caravan.progress.marks import MARKS
from game.caravan.progress.unlocks import HIGH_STAKES_FEAT
from game.caravan.run import Run
from game.feats import marks
from game.feats.marks import Career
from game.preferences import Back, Portrait, Theme
from game.rules import Round
from game.storage.matches.saved_match import SavedMatch

Prize = Portrait | Back | Theme


@dataclass(frozen=True, slots=True, kw_only=True)
class Measure:
    """Where a feat's mark comes from. The player's best mark so far is their progress."""

    round: Callable[[Round], int] | None = None  # of a match or a caravan; a town may end it early
    match: Callable[[SavedMatch], int] | None = None
    caravan: Callable[[Run], int] | None = None
    career: Callable[[Career], int] | None = None


@dataclass(frozen=True, slots=True)
class Feat:
    key: str
    goal: int  # the mark that earns it
    measure: Measure
    prize: Prize | None = None
    face: str = ""  # the opponent on its medal; without one, its picture is in game/art/feats.py

    @property
    def opens(self) -> tuple[Source, ...]:
        """For the player's later caravans. Each traveller and charm names its own feat."""
        travellers = (key for key, it in TRAVELLERS.items() if it.feat == self.key)
        charms = (key for key, it in CHARMS.items() if it.feat == self.key)
        return (
            *(Source(Origin.TRAVELLER, key) for key in travellers),
            *(Source(Origin.CHARM, key) for key in charms),
        )

    @property
    def opens_high_stakes(self) -> bool:
        return self.key == HIGH_STAKES_FEAT


def _win_from(level: Level) -> Measure:
    return Measure(career=lambda career: career.wins_from(level))


def _caravan(key: str, prize: Prize | None = None, face: str = "") -> Feat:
    return Feat(key, MARKS[key].goal, Measure(caravan=MARKS[key].of), prize, face)


FEATS = (
    Feat("first_win", 1, _win_from(Level.EASY), Portrait.CAT, "nima"),
    Feat("medium_win", 1, _win_from(Level.MEDIUM), Back.PAISLEY, "shirin"),
    Feat("hard_win", 1, _win_from(Level.HARD), Theme.EMERALD, "kaveh"),
    Feat("expert_win", 1, _win_from(Level.EXPERT), Portrait.LION, "khatun"),
    Feat("everyone", len(ROSTER), Measure(career=Career.opponents_beaten), Theme.PLUM),
    Feat("streak", 5, Measure(career=Career.best_streak), Portrait.MUSICIAN),
    Feat("comeback", 10, Measure(career=Career.biggest_comeback), Back.CYPRESS),
    Feat("landslide", 15, Measure(match=marks.winning_margin)),
    Feat("clean_round", 7, Measure(round=marks.clean_tricks), Back.KILIM),
    Feat("clean_sweep", 10, Measure(round=marks.clean_tricks), Portrait.FALCONER),
    Feat("long_run", 8, Measure(round=marks.tricks_in_a_row)),
    Feat("trumps", 4, Measure(round=marks.tricks_trumped)),
    Feat("little_trump", 1, Measure(round=marks.aces_trumped_by_the_two)),
    Feat("double_gift", 2, Measure(round=marks.knaves_in_one_gift)),
    Feat("three_gifts", 3, Measure(round=marks.knaves_given), Portrait.WEAVER),
    Feat("four_gifts", 4, Measure(round=marks.knaves_given)),
    Feat("quick_start", 20, Measure(match=marks.early_total)),
    Feat("untouched", 4, Measure(match=marks.clean_rounds_in_a_row)),
    Feat("daily_win", 1, Measure(match=marks.daily_wins), Back.SUN),
    _caravan("first_boss", face="knave_of_clubs"),
    _caravan("halfway"),
    _caravan("first_road", Portrait.TRAVELLER, "knave_of_spades"),
    _caravan("second_road", Theme.DESERT, "knave_of_diamonds"),
    _caravan("third_road", Portrait.SIMURGH, "knave_of_hearts"),
    _caravan("far_road"),
    _caravan("steady_hand", Portrait.HOOPOE),
    _caravan("chain", Back.STARS),
    _caravan("quick_town"),
    _caravan("knave_catcher"),
    _caravan("long_loser"),
    _caravan("high_roller"),
    _caravan("saver"),
    _caravan("trader"),
    _caravan("gilder"),
    _caravan("overpaid"),
    _caravan("big_stop"),
    _caravan("huge_stop"),
)
FEAT = {feat.key: feat for feat in FEATS}


def feat_for(prize: Prize) -> Feat | None:
    """None for what is free."""
    return next((feat for feat in FEATS if feat.prize is prize), None)
