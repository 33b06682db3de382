"""Runs that are set up for a test: chosen cards, a chosen kit, a toll out of the way."""

from dataclasses import replace
from random import Random

from game.caravan.attempt import Attempt
from game.caravan.bazaar import Goods, Stall, Ware
from game.caravan.content.bosses import BOSSES
from game.caravan.content.charms import CHARMS
from game.caravan.effects.events import Source
from game.caravan.kit import Held
from game.caravan.moves import Act, Buy, Sell, Use
from game.caravan.run import Phase, Run
from game.rules import Card, Round, Suit
from game.rules.cards import DECK, parse_cards
from game.rules.house_rules import STANDARD
from game.rules.seats import SEATS, left_of
from game.rules.trick import Trick
from game.rules.view import HAND_SIZE

OUT_OF_THE_WAY = 10**40


def staged(tricks, leader=0, holds="", lacks="", turned_up="2C", rules=STANDARD):
    """A deal in which these tricks are legal, and their cards in the order of play.

    Tricks are parted by commas, and each is written by seat: the player's card first. Clubs are
    trump. The player is also dealt `holds`, no more of the suit `lacks`, and otherwise low cards.
    """
    turned_up, dealer = Card.parse(turned_up), left_of(leader, -1)
    hands, plays = [list(parse_cards(holds)), [], []], []
    voids = [{Suit(letter) for letter in lacks}, set(), set()]
    for by_seat in map(parse_cards, filter(None, tricks.split(","))):
        trick = Trick(leader, turned_up.suit, tuple(by_seat[left_of(leader, n)] for n in SEATS))
        for seat, card in enumerate(by_seat):
            hands[seat].append(card)
            voids[seat] |= {trick.led} - {card.suit}
        plays += trick.cards
        leader = trick.taker
    rest = [card for card in DECK if card != turned_up and all(card not in it for it in hands)]
    seats_for = {card: [seat for seat in SEATS if card.suit not in voids[seat]] for card in rest}
    rest.sort(key=lambda card: (card.is_knave, card.rank))
    hands[0] += [card for card in rest if 0 in seats_for[card]][: HAND_SIZE - len(hands[0])]
    for card in sorted(rest, key=lambda card: len(set(seats_for[card]) - {0})):
        if card not in hands[0]:
            hands[min(set(seats_for[card]) - {0}, key=lambda seat: len(hands[seat]))].append(card)
    return Round.from_hands(hands, turned_up, dealer, rules), plays


def run_with(charms="", gilded=None, boss=None, road=1, traveller="merchant", twist=None, **kit):
    """In the first bazaar, or in that before the boss. A charm may be "dagger:2": grown by 2."""
    run = Run.new(1, road, traveller, twist=twist)
    named = (word.partition(":") for word in charms.split())
    held = tuple(Held(key, CHARMS[key].price, int(grown or 0)) for key, _, grown in named)
    marks = tuple((Card.parse(card), key) for card, key in (gilded or {}).items())
    run = replace(run, kit=replace(run.kit, charms=held, gilded=marks, **kit))
    if boss:
        run = replace(run, bosses=(boss, *run.bosses[1:]), stop_index=2, stops_paid=2)
    return run


def at_the_table(run, round_, toll=OUT_OF_THE_WAY):
    run = run.dealt(round_)
    attempt = replace(run.current, stop=replace(run.stop, toll=toll))
    return replace(run, tries=(*run.tries[:-1], attempt))


def play(run, tricks, toll=OUT_OF_THE_WAY, **deal):
    boss = run.stop.boss
    round_, plays = staged(tricks, rules=BOSSES[boss].rules if boss else STANDARD, **deal)
    return after(at_the_table(run, round_, toll), *plays)


def after(run, *moves):
    for move in moves:
        run = run.after(move)
    return run


def on_the_players_turn(run):
    while run.current.round.to_play != 0:
        run = run.after(run.current.round.legal_plays[0])
    return run


def played_to_the_end(run):
    while run.phase is Phase.PLAYING:
        run = run.after(run.current.round.legal_plays[0])
    return run


def paid(run):
    """With its stop paid by the first trick: 16 tricks to spare, if it is a town."""
    return played_to_the_end(play(run, "AS 3S 4S", toll=1))


def with_wares(run, *wares):
    return replace(run, phase=Phase.BAZAAR, stall=Stall(wares))


def charm_on_sale(key):
    return Ware(Goods.CHARM, key, CHARMS[key].price)


def amounts(attempt: Attempt, source: Source, what):
    """By trick, what the source brought: a list of its events' amounts."""
    by_trick = {}
    for event in attempt.events:
        if (event.source, event.what) == (source, what):
            by_trick.setdefault(event.trick, []).append(event.amount)
    return by_trick


def any_move(run, luck: Random):
    """One that is legal now. It seldom gives up, and never ends the run."""
    if run.phase in (Phase.BAZAAR, Phase.PRIZE):
        buys = [
            Buy(place, card)
            for place, ware in enumerate(run.wares)
            if not run.refusal(ware)
            for card in ware.cards[:1] or (None,)
        ]
        sales = [Sell(key) for key in (*run.kit.charm_keys, *run.kit.provisions)]
        can_restock = run.phase is Phase.BAZAAR and run.coins >= run.new_wares_price
        others = [
            Act.GO_ON,
            *luck.sample(sales, min(len(sales), 1)),
            *[Act.NEW_WARES] * can_restock,
        ]
        return luck.choice(buys * 3 + others)
    if run.usable and luck.random() < 0.5:
        key = luck.choice(run.usable)
        return Use(key, luck.choice(run.choices_for(key)))
    if run.phase is Phase.PLAYING:
        return Act.GIVE_UP if luck.random() < 0.001 else luck.choice(run.current.round.legal_plays)
    if run.phase is Phase.ROAD and run.stakes and luck.random() < 0.3:
        return Act.HIGH_STAKES
    return Act.ENDLESS if run.phase is Phase.ARRIVED else Act.GO_ON
