"""The bazaar and the prizes, through the real app."""

from dataclasses import replace
from functools import partial

import pygame
import pytest

from game.caravan.analysis.worth import Worth, would_have_added
from game.caravan.bazaar import GLASS_PRICE, Goods, Ware
from game.caravan.content.bosses import BOSSES
from game.caravan.content.charms import CHARMS
from game.caravan.content.provisions import PROVISIONS
from game.caravan.effects.events import Origin
from game.caravan.run import Phase
from game.play.caravan import offers
from game.play.caravan.offers import Offer
from game.rules import Card
from game.scenes.caravan.bazaar.scene import BazaarScene
from game.scenes.caravan.bazaar.sheets import SwapSheet
from game.scenes.caravan.bazaar.stall import WareCard
from game.scenes.caravan.road.scene import MapScene
from game.ui.controls.widgets import Touch
from game.words.caravan.content import sentence_of
from tests.scenes.caravan.travelling import FULL, at_stall, charm_ware, control, stored, visit
from tests.scenes.legible import flaws
from tests.scenes.looking import keys_of, written
from tests.sweeps import sampled
from tools.harness.made_up_runs import made_up

ROPE, JUG = charm_ware("rope"), charm_ware("jug")
DATES = Ware(Goods.PROVISION, "dates", 3)
GOLD = Ware(Goods.GILDING, "gold", 3, tuple(map(Card.parse, ("AS", "7H", "2C"))))
GLASS = Ware(Goods.GLASS, "glass", GLASS_PRICE)


def test_a_purchase_is_paid_for_once_and_stored(game):
    at_stall(game, ROPE, coins=20)
    game.click_on("buy:0", "buy:0")
    assert (stored(game).kit.charm_keys, stored(game).coins) == (("rope",), 20 - ROPE.price)
    assert control(game, "buy:0").note == "Sold"


def test_what_is_too_dear_is_refused_in_words(game):
    live = at_stall(game, ROPE, coins=1)
    for key in ("buy:0", "new_wares"):
        game.click_on(key)
        assert (live.run.wares, live.run.coins) == ((ROPE,), 1)
        assert game.scene.prompt().startswith("No credit")


def test_a_charm_on_sale_says_its_worth_and_one_in_hand_what_it_has_added(game):
    live = at_stall(game, charm_ware("saddlebag"), stop=3, charms=["crown"])
    worth, held = would_have_added(live.run, "saddlebag").takings, live.run.kit.charms[0]
    assert min(worth, held.added) > 0
    assert f"Last stop: +{worth:,}" in written(game)
    assert f"+{held.added:,}" in written(game)
    game.move(game.spot_of("held:crown"))
    game.settle()
    assert f"In this run: +{held.added:,} takings" in written(game)


def test_worth_is_worked_out_after_a_trade_and_not_in_each_frame(game, monkeypatch):
    at_stall(game, ROPE, JUG, coins=20)
    asked = []
    monkeypatch.setattr(offers, "would_have_added", lambda _run, key: asked.append(key))
    game.click_on("buy:0")
    game.wait(0.3, draw=True)
    assert asked == ["jug"]


def test_the_next_toll_and_the_bosss_rule_are_in_view(game):
    live = visit(game, made_up(stop=3, boss="double_costs"))
    for words in (f"{live.run.stop.toll:,}", f"{live.run.stops[5].toll:,}", "costs double"):
        assert words in written(game)


def test_a_full_rack_swaps_in_one_press_where_the_sale_pays_for_it(game):
    live = at_stall(game, ROPE, charms=FULL, coins=ROPE.price - CHARMS["lion"].price // 2)
    game.click_on("buy:0")
    assert CHARMS["crown"].price < CHARMS["lion"].price
    assert not control(game, "swap:crown").enabled
    game.click_on("swap:lion")
    assert (live.run.kit.charm_keys, live.run.coins) == ((*FULL[:4], "rope"), 0)


def test_a_swap_that_no_sale_could_pay_for_is_not_offered(game):
    at_stall(game, replace(ROPE, price=12), charms=FULL, coins=0)
    game.click_on("buy:0")
    assert game.scene.prompt().startswith("No credit")


def test_a_provision_is_swapped_for_one_of_two_alike(game):
    live = at_stall(game, DATES, provisions=["dice", "dice"], coins=9)
    game.click_on("buy:0", "swap:dice")
    assert live.run.kit.provisions == ("dice", "dates")


def test_gilding_asks_for_a_card_and_may_be_thought_better_of(game):
    live = at_stall(game, GOLD, coins=3)
    game.click_on("buy:0", "back")
    assert (live.run.kit.gilded, live.run.coins) == ((), 3)
    game.click_on("buy:0", "card:1")
    assert (live.run.kit.gilded, live.run.coins) == (((GOLD.cards[1], "gold"),), 0)
    assert "7♥" in control(game, "gilded:gold").note


def test_a_glass_is_refilled_with_a_full_rack(game):
    live = at_stall(game, ROPE, GLASS, charms=FULL, coins=GLASS_PRICE, glasses=1)
    game.click_on("glass")
    assert (live.run.glasses, live.run.coins) == (2, 0)
    assert "glass" not in keys_of(game)


def test_selling_asks_first_and_enter_keeps_the_charm(game):
    live = at_stall(game, ROPE, charms=FULL, coins=0)
    game.click_on("held:vase")
    game.key(pygame.K_RETURN)
    assert live.run.kit.charm_keys == FULL
    game.click_on("held:vase", "sell")
    assert "vase" not in live.run.kit.charm_keys
    assert live.run.coins == CHARMS["vase"].price // 2


@pytest.mark.parametrize(
    "clicks", [(), ("new_wares",), ("buy:0",), ("buy:1", "back"), ("held:crown", "keep")]
)
def test_enter_never_spends_after_a_click_and_its_leaving_can_be_undone(game, clicks):
    live = at_stall(game, ROPE, GOLD, charms=["crown"], coins=40)
    game.click_on(*clicks)
    game.settle()
    before = live.run
    game.key(pygame.K_RETURN)
    assert isinstance(game.scene, MapScene)
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, BazaarScene)
    assert live.run == before


def test_a_bosss_prize_is_chosen_and_then_taken(game):
    live = visit(game, made_up(Phase.PRIZE, 2))
    coins, first = live.run.coins, live.run.wares[0].key
    game.key(pygame.K_RETURN)
    assert live.run.kit.charms == ()
    game.key(pygame.K_RETURN)
    assert (live.run.kit.charm_keys, live.run.coins) == ((first,), coins)
    game.key(pygame.K_RETURN)  # only hurries the new wares
    assert game.scene.title() == "The bazaar on the way to Isfahan"


def test_a_prize_with_a_full_rack_is_swapped_in_or_left(game):
    run = made_up(Phase.PRIZE, 2, charms=FULL)
    live = visit(game, run)
    game.click_on("buy:2", "take")
    assert isinstance(game.scene, SwapSheet)
    game.click_on("swap:crown")
    assert live.run.kit.charm_keys == (*FULL[1:], run.wares[2].key)
    live = visit(game, run)
    game.click_on("decline")
    assert (live.run.phase, live.run.kit.charm_keys) == (Phase.BAZAAR, FULL)


def test_enter_takes_the_whole_prize_of_the_high_stakes(game):
    run = made_up(Phase.PRIZE, 1, high_stakes=True)
    wares = DATES, replace(DATES, key="dice")
    live = visit(game, replace(run, stall=replace(run.stall, wares=wares)))
    game.key(pygame.K_RETURN, pygame.K_RETURN)
    assert (live.run.phase, live.run.kit.provisions) == (Phase.BAZAAR, ("dates", "dice"))


def test_only_a_newcomer_is_told_what_takings_are(game):
    visit(game, made_up())
    assert "the cards in your tricks" in written(game)
    visit(game, made_up(stop=1))
    visit(game, made_up(number=5))
    assert "the cards in your tricks" not in written(game)


def test_a_retired_charm_can_be_sold(game):
    run = made_up(stop=1, charms=["crown"], coins=0)
    kit = replace(run.kit, charms=(replace(run.kit.charms[0], key="gone", price=6),))
    live = visit(game, replace(run, kit=kit))
    game.click_on("held:gone", "sell")
    game.settle()
    assert (live.run.kit.charms, live.run.coins) == ((), 3)


@pytest.mark.parametrize("code", sampled(["en", "fa"], quick=["fa"]))
def test_the_words_of_every_ware_fit_its_stall(open_game, code):
    game = open_game(language=code)
    at_stall(game, ROPE)
    screen, box, found = game.app.screen, control(game, "buy:0").box, []
    wares = [*map(charm_ware, CHARMS), *(replace(DATES, key=key) for key in PROVISIONS), GOLD]
    for ware in wares:
        worth = Worth(10**30, 12) if ware.goods is Goods.CHARM else None
        stall = WareCard("buy", box, "", screen, Offer(0, ware, 12, None, worth), print, False, 1)
        canvas = screen.canvas(game.window.surface)
        stall.draw(canvas, Touch(0, False, False))
        found += flaws(canvas)
        assert sentence_of(screen.language, Origin(ware.goods), ware.key) in (
            it.text for it in canvas.passages
        )
    assert found == []


def test_a_charm_in_hand_tells_its_family_its_model_and_that_it_will_sleep(game):
    visit(game, made_up(charms=["crown", "parrot"], boss="sleeping_charm"))
    crown, parrot = (control(game, f"held:{key}").note for key in ("crown", "parrot"))
    assert "Courts and aces" in crown
    assert "Now copying: Crown" in parrot
    assert ["will sleep" in note for note in (crown, parrot)] == [False, True]


@pytest.mark.parametrize("code", sampled(["en", "fa"], quick=["fa"]))
def test_the_longest_sentences_fit_wherever_they_are_shown(open_game, code):
    game = open_game(language=code)
    game.app.change(large_text=True, reduced_motion=True)
    sentence = partial(sentence_of, game.app.screen.language)
    longest, *held = sorted(CHARMS, key=lambda key: -len(sentence(Origin.CHARM, key)))[:6]
    bags = sorted(PROVISIONS, key=lambda key: -len(sentence(Origin.PROVISION, key)))[:2]
    boss = max(BOSSES, key=lambda key: len(sentence(Origin.BOSS, key)))
    run, found = made_up(stop=1, charms=held, coins=40, boss=boss), []
    for stakes in ([charm_ware(longest)], [replace(DATES, key=key) for key in bags]):
        stall = replace(run.stall, wares=(charm_ware(longest),))
        visit(game, replace(run, stall=stall, stakes=tuple(stakes)))
        for key in ("buy:0", "back", f"held:{held[0]}", "keep", "go_on"):
            game.move(game.spot_of(key))
            game.settle()
            found += flaws(game.app.draw())
            game.click_on(key)
        found += flaws(game.app.draw())
    assert found == []


@pytest.mark.parametrize("added", [0, 120])
def test_the_merchant_speaks_of_the_figures_under_the_charms_only_if_there_are_any(game, added):
    run = made_up(stop=3, charms=["crown"])
    kit = replace(run.kit, charms=(replace(run.kit.charms[0], added=added),))
    visit(game, replace(run, kit=kit))
    assert ("Under each of your charms" in written(game)) == bool(added)
