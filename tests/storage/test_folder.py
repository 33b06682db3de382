import sys

import pytest

from game.storage import folder


@pytest.mark.skipif(sys.platform == "win32", reason="a link needs a privilege there")
def test_a_folder_that_the_system_diverts_is_known_by_its_real_path(tmp_path, monkeypatch):
    (tmp_path / "Packages").mkdir()
    (tmp_path / "Local").symlink_to(tmp_path / "Packages")
    monkeypatch.setattr(folder, "user_data_path", lambda name, **_: tmp_path / "Local" / name)
    assert folder.data_folder(None) == tmp_path / "Packages" / "knaves"
    assert (tmp_path / "Packages" / "knaves").is_dir()  # or Windows would not have said where


def test_a_folder_that_cannot_be_made_keeps_its_usual_path(tmp_path, monkeypatch):
    (tmp_path / "Local").touch()
    monkeypatch.setattr(folder, "user_data_path", lambda name, **_: tmp_path / "Local" / name)
    assert folder.data_folder(None) == tmp_path / "Local" / "knaves"
