# PyInstaller's recipe, which `python -m tools.bundle` runs. It is Python, with PyInstaller's
# classes and `workpath` given. On macOS it signs the app, so nothing may change that afterwards.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

from tools.bundle.icon import write_icon
from tools.bundle.project import ROOT, VERSION

UNUSED = [
    *("tools", "tkinter", "numba", "pytest", "setuptools", "psutil", "hypothesis", "yaml"),
    # Each of these would bring a native library along.
    *("ssl", "_ssl", "_hashlib", "_bz2", "_lzma", "_zstd", "_uuid", "readline", "_curses"),
]
DEFAULT_FONT = "freesansbold.ttf"  # pygame's: unused, and under the GPL

icon = Path(workpath, "knaves.icns" if sys.platform == "darwin" else "knaves.ico")
write_icon(icon)

found = Analysis(
    [str(ROOT / "main.py")],
    datas=[(str(ROOT / name), name) for name in ("assets", "locale")],
    hiddenimports=collect_submodules("game"),  # scenes and the worker's jobs are imported late
    excludes=UNUSED,
)
# By its name in the build, which also catches a link to it.
binaries, datas = (
    [entry for entry in entries if Path(entry[0]).name != DEFAULT_FONT]
    for entries in (found.binaries, found.datas)
)
program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="Knaves",
    console=False,
    icon=None if sys.platform == "linux" else str(icon),  # its programs have none
)
folder = COLLECT(program, binaries, datas, name="Knaves")
if sys.platform == "darwin":
    BUNDLE(folder, name="Knaves.app", icon=str(icon), version=VERSION)
