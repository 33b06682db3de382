"""Nothing in the review covers a rule, or reads as a sum."""

import pytest

from game.rules import Match, Rules
from game.rules.record import Record
from game.scenes.common import routes as to
from game.words.house_rules import house_rule_lines
from tests.scenes.review.test_review import CARELESS, careless

PLAYERS = ("human", "easy", "easy")
RULES = Rules(0, 5, 2, 1, last_trick_takes_turned_up=True)


@pytest.mark.parametrize("code", ["en", "fa"])
@pytest.mark.parametrize("anticlockwise", [False, True])
def test_the_led_tag_lies_under_the_house_rules(game, code, anticlockwise):
    match = next(it for it in (Match.new(n, 20, RULES) for n in range(9)) if it.round.to_play)
    game.app.change(language=code, anticlockwise=anticlockwise)
    game.app.go(to.REVIEW_MATCH, Record(careless(match, 3), PLAYERS))
    game.scene.review.close()
    game.click_on("tab:tricks")
    game.wait(1)
    language, passages = game.app.screen.language, game.app.draw().passages
    banners = [it.box for it in passages if it.text in house_rule_lines(language, RULES)]
    led = game.scene.pane.table.sprites.poses[careless(match, 1).round.plays[0]]
    tag_top = led.y - led.height / 2 - 20
    assert len(banners) == 2
    assert max(box.bottom for box in banners) < tag_top


def test_no_sign_stands_between_the_played_card_and_the_better(game):
    """A chevron there reads as "greater than"."""
    game.app.go(to.REVIEW_MATCH, Record(CARELESS, PLAYERS))
    game.settle()
    tile = next(it.box for it in game.scene.controls() if it.key == "decision:0")
    between = game.app.screen.stage.rect(tile.part(tile.w / 2 - 8, 100, 16, 80))
    gap = game.app.draw().surface.subsurface(between)
    assert (
        max(sum(gap.get_at((x, y))[:3]) for x in range(gap.width) for y in range(gap.height)) < 300
    )
