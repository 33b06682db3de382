from game.caravan.deals import PLAYOUTS, Slot, find_deal, goal_for, playout_scores


def test_the_goal_is_par_plus_the_offset_to_the_nearest_point():
    assert goal_for((3, 4, 5, 6), -2) == 3
    assert goal_for((3, 4, 4, 6), -2) == 2


def test_the_goal_is_never_more_than_a_playout_scored():
    assert goal_for((4, 4, 4, 4), 1) == 4


def test_a_deal_whose_goal_would_be_under_one_is_passed_over():
    slot = Slot(7, 3, 3, 0)
    deal = find_deal(slot, lambda _slot, shuffle: [(-3,), (0,), (6,)][shuffle])
    assert deal.shuffle == 2
    assert deal.round == slot.cards(2) != slot.cards(0)


def test_a_real_deal_has_playouts_that_differ_and_come_out_the_same_again():
    deal = find_deal(Slot(7, 1, 0, 0))
    assert len(deal.playouts) == PLAYOUTS
    assert len(set(deal.playouts)) > 1
    assert 1 <= deal.goal <= max(deal.playouts)
    assert playout_scores.__wrapped__(deal.slot, deal.shuffle) == deal.playouts


def test_the_number_the_road_the_stop_and_the_try_each_change_the_cards():
    slots = [
        Slot(7, 1, 0, 0),
        Slot(8, 1, 0, 0),
        Slot(7, 2, 0, 0),
        Slot(7, 1, 2, 0),
        Slot(7, 1, 0, 1),
    ]
    assert len({slot.cards(0).dealt for slot in slots}) == len(slots)
