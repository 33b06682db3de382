import pygame

from game.ui.input.events import Command, KeysAndMouse


def test_an_azerty_key_counts_by_its_letter_not_its_place():
    assert KeysAndMouse().key_down(pygame.K_l, pygame.KSCAN_H, 0).command is Command.LANGUAGE


def test_a_persian_key_counts_by_its_place():
    assert KeysAndMouse().key_down(ord("ع"), pygame.KSCAN_U, 0).command is Command.UNDO


def test_only_moving_and_erasing_repeat():
    keys = KeysAndMouse()
    assert all(keys.key_down(pygame.K_LEFT, pygame.KSCAN_LEFT, 0) for _ in range(3))
    enters = [keys.key_down(pygame.K_RETURN, pygame.KSCAN_RETURN, 0) for _ in range(3)]
    assert [bool(key) for key in enters] == [True, False, False]


def test_a_second_click_is_a_double_one_only_if_it_is_soon_and_near():
    keys = KeysAndMouse()
    clicks = [((0, 0), 0), ((3, 0), 0.2), ((90, 0), 0.3), ((90, 0), 1)]
    assert [keys.press(*click).again for click in clicks] == [False, True, False, False]
