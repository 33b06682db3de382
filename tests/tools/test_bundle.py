import io
import struct
import sys

import pygame
import pytest
from packaging.requirements import Requirement

from tools.bundle import licensing
from tools.bundle.check import BrokenBuildError, check_start
from tools.bundle.icon import write_icon
from tools.bundle.project import ROOT


def test_the_windows_icon_holds_a_picture_of_each_size_that_it_lists(tmp_path):
    write_icon(tmp_path / "knaves.ico")
    icon = (tmp_path / "knaves.ico").read_bytes()
    (count,) = struct.unpack_from("<H", icon, 4)
    sides = []
    for side, *_, length, start in struct.iter_unpack("<4B2H2I", icon[6 : 6 + 16 * count]):
        sides.append(side or 256)
        assert pygame.image.load(io.BytesIO(icon[start : start + length])).width == sides[-1]
    assert {16, 32, 256} <= set(sides)


def test_every_licence_that_the_list_names_is_in_the_build(tmp_path):
    for library in ("SDL2.dll", "libSDL2_ttf-2-284e37d6.0.so.0.2500.0", "python311.dll"):
        (tmp_path / library).touch()
    folder = tmp_path / "licences"
    licensing.write_licences(tmp_path, folder)
    listed = (folder / "README.txt").read_text(encoding="utf-8")
    assert "SDL2.dll: SDL.txt" in listed
    assert "so.0.2500.0: SDL_ttf.txt" in listed
    assert "jalali-core" in listed  # which only jdatetime asks for
    for place in licensing.NATIVE_LIBRARIES.values():
        assert not place.endswith(".txt") or (folder / place).stat().st_size > 100


def test_a_library_of_unknown_licence_stops_the_build(tmp_path):
    (tmp_path / "libstranger.so.1").touch()
    with pytest.raises(licensing.UncreditedError, match="libstranger"):
        licensing.write_licences(tmp_path, tmp_path / "licences")


@pytest.mark.parametrize(
    ("system", "machine", "has_wheel"),
    [
        ("win32", "AMD64", True),
        ("win32", "ARM64", True),  # as an x64 Python on Arm has it
        ("darwin", "arm64", True),
        ("linux", "x86_64", True),
        ("linux", "aarch64", True),
        ("linux", "armv7l", False),
    ],
)
def test_the_screen_readers_library_is_installed_wherever_it_can_be(system, machine, has_wheel):
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    marker = next(Requirement(line).marker for line in lines if line.startswith("accesskit"))
    assert marker.evaluate({"sys_platform": system, "platform_machine": machine}) == has_wheel


def test_the_check_passes_a_game_that_starts(tmp_path):
    check_start([sys.executable, str(ROOT / "main.py")], tmp_path, watch=0.2)


@pytest.mark.parametrize(
    ("fault", "seen"),
    [
        ("sys.exit(3)", "status 3"),
        ("Path(sys.argv[2], 'crash.log').write_text('no font'); time.sleep(60)", "no font"),
    ],
)
def test_the_check_fails_a_game_that_ends_or_logs_a_fault(tmp_path, fault, seen):
    program = f"import sys, time; from pathlib import Path; {fault}"
    with pytest.raises(BrokenBuildError, match=seen):
        check_start([sys.executable, "-c", program], tmp_path)
