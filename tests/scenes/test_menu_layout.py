from itertools import combinations

from game.art.teahouse.room import TABLE_EDGE


def test_the_buttons_stand_clear_of_the_carpets_border_and_of_each_other(game):
    boxes = [control.box for control in game.scene.controls()]
    assert max(box.bottom for box in boxes) <= TABLE_EDGE - 10
    rects = map(game.app.screen.stage.rect, boxes)
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))
