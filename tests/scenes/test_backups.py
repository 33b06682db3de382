import shutil
from contextlib import closing
from unittest.mock import Mock

import pygame

from game.bots.opponents import pair_at
from game.scenes.backups.refused import Refused
from game.scenes.backups.unsaved import UnsavedSheet
from game.scenes.common import routes as to
from game.scenes.common.question import Question
from game.scenes.menu import Menu
from game.storage.backups.archive import BackupRefusal
from game.storage.backups.claim import Claim
from game.storage.backups.shelf import BackupKind, back_up_to, backups_in, stored_settings
from game.storage.matches.saved_match import SavedMatch
from tests.rules.talk import positions
from tests.storage.faults import full_disk, locked
from tests.storage.format_2 import FORMAT_2, SHOWN


def begin_match(game):
    return game.app.context.store.save(SavedMatch.new(positions(1)[3], pair_at("easy")))


def old_backup(tmp_path):
    return back_up_to(tmp_path / "old.knaves", FORMAT_2, stored_settings(FORMAT_2)).path


def test_a_backup_is_made_and_restored_from_the_settings(game):
    context = game.app.context
    game.app.go(to.SETTINGS)
    game.click_on("backups", "back_up")
    begin_match(game)
    context.change(speed="slow")
    game.click_on("restore:0", "yes")
    assert isinstance(game.scene, Menu)
    assert (context.store.count(), context.settings.speed) == (0, "normal")
    aside = backups_in(context.folder)[0]
    assert (BackupKind.of(aside), aside.matches) == (BackupKind.BEFORE_RESTORE, 1)


def test_a_file_dropped_on_a_table_is_restored_only_when_the_player_says_so(game, tmp_path):
    context, saved_match = game.app.context, begin_match(game)
    game.app.go(to.RESUME, saved_match)
    game.send(pygame.DROPFILE, file=str(old_backup(tmp_path)))
    game.key(pygame.K_RETURN)
    assert context.store.count() == 1
    game.send(pygame.DROPFILE, file=str(tmp_path / "old.knaves"))
    game.click_on("yes")
    game.wait(3.1)
    assert (context.store.count(), context.settings.name) == (len(SHOWN["matches"]), "سارا")


def test_a_folder_that_the_system_cannot_open_is_named(game, monkeypatch):
    monkeypatch.setattr("game.scenes.backups.sheet.show_folder", Mock(side_effect=OSError))
    game.app.go(to.BACKUPS)
    game.click_on("open")
    assert "backups" in game.app.toasts.waiting[0](game.app.screen.language)


def test_a_wrong_file_or_a_second_window_is_refused(game, tmp_path):
    game.send(pygame.DROPFILE, file=str(FORMAT_2 / "record.json"))
    assert isinstance(game.scene, Refused)
    with closing(Claim(game.app.context.folder)) as other_window:
        other_window.share()
        game.send(pygame.DROPFILE, file=str(old_backup(tmp_path)))
        game.click_on("yes")
    assert (game.scene.refusal, game.app.context.store.count()) == (BackupRefusal.FOLDER_IN_USE, 0)


def test_quitting_with_progress_unsaved_asks_and_saves_it_elsewhere(game, tmp_path, monkeypatch):
    places = [FORMAT_2 / "record.json", tmp_path / "elsewhere"]  # the first cannot be written
    monkeypatch.setattr("game.scenes.backups.unsaved.places_elsewhere", lambda: places)
    to.QUIT.load()
    with full_disk():
        begin_match(game)
        game.send(pygame.WINDOWCLOSE)
        game.send(pygame.QUIT)
    assert [type(scene) for scene in game.app.stack.scenes] == [Menu, UnsavedSheet]
    game.focused.press()
    assert (game.scene.backup.path.parent, game.scene.backup.matches) == (places[1], 1)
    game.click_on("quit")
    assert not game.app.stack.scenes


def test_the_menu_shows_the_open_match_once_it_can_be_read(open_game, tmp_path):
    with locked(shutil.copytree(FORMAT_2, tmp_path / "data")):
        game = open_game()
        assert "cannot be read" in game.app.toasts.waiting[0](game.app.screen.language)
        game.wait(0.1)
        assert "continue" not in [it.key for it in game.scene.controls() if it.enabled]
    game.wait(3.1)
    assert "continue" in [it.key for it in game.scene.controls() if it.enabled]


def test_a_lost_database_is_brought_back_from_the_latest_backup(open_game, tmp_path):
    (tmp_path / "data" / "backups").mkdir(parents=True)
    old_backup(tmp_path / "data" / "backups")
    game = open_game()
    game.wait(0.1)
    assert isinstance(game.scene, Question)
    game.click_on("yes")
    assert game.app.context.store.count() == len(SHOWN["matches"])


def test_the_window_says_what_it_is_doing_before_each_wait(game, monkeypatch):
    shown, draw = [], game.app.draw

    def note_what_is_drawn():
        said = [line.text for line in draw().written if line.text.endswith("backup…")]
        shown.append((*said, len(backups_in(game.app.context.folder))))

    game.app.go(to.BACKUPS)
    monkeypatch.setattr(game.app, "draw", note_what_is_drawn)
    game.click_on("back_up", "restore:0", "yes")
    assert shown == [
        ("Making a backup…", 0),
        ("Checking the backup…", 1),
        ("Restoring the backup…", 1),
    ]
    said = [words(game.app.screen.language) for words in game.app.toasts.waiting]
    assert said == ["The backup has been restored."]
