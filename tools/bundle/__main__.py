"""Build dist/Knaves, a folder that runs without Python, and one zip of it, for this system.

python -m tools.bundle
"""

import argparse
import platform
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import PyInstaller.__main__

from tools.bundle.icon import write_icon
from tools.bundle.licensing import ROOT, write_licences

_BUILD, _DIST = ROOT / "build" / "bundle", ROOT / "dist"
_UNUSED = (
    *("tools", "tkinter", "pytest", "setuptools", "psutil", "hypothesis", "yaml"),
    # Each of these would bring a native library along.
    *("ssl", "_ssl", "_hashlib", "_bz2", "_lzma", "_zstd", "_uuid", "readline", "_curses"),
)


def main() -> None:
    argparse.ArgumentParser("python -m tools.bundle", description=__doc__).parse_args()
    folder = _DIST / "Knaves"
    _freeze()
    if sys.platform == "darwin":  # the folder's twin, and the one that Finder can open
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(_DIST / "Knaves.app", folder)
    for font in folder.rglob("freesansbold.ttf"):  # pygame's default: unused, and under the GPL
        font.unlink()
    write_licences(folder, folder / "licences")
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    print(f"Built {folder} and {_zip(folder)}")


def _freeze() -> None:
    _BUILD.mkdir(parents=True, exist_ok=True)
    icon = _BUILD / ("knaves.icns" if sys.platform == "darwin" else "knaves.ico")
    write_icon(icon)
    PyInstaller.__main__.run(
        [
            str(ROOT / "main.py"),
            "--name=Knaves",
            "--noconfirm",
            "--clean",
            "--windowed",
            "--log-level=WARN",
            f"--distpath={_DIST}",
            f"--workpath={_BUILD / 'work'}",
            f"--specpath={_BUILD}",
            *([] if sys.platform == "linux" else [f"--icon={icon}"]),  # its programs have none
            *(f"--add-data={ROOT / name}:{name}" for name in ("assets", "locale")),
            "--collect-submodules=game",  # scenes and the worker's jobs are imported late
            *(f"--exclude-module={name}" for name in _UNUSED),
        ]
    )


def _zip(folder: Path) -> Path:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    system = f"{platform.system()}-{platform.machine()}".lower()
    name = _DIST / f"Knaves-{project['version']}-{system}"
    if sys.platform == "darwin":  # an app is full of symbolic links, which zipfile would follow
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, f"{name}.zip"], check=True)
        return Path(f"{name}.zip")
    return Path(shutil.make_archive(str(name), "zip", _DIST, folder.name))


if __name__ == "__main__":
    main()
