"""Build dist/Knaves, a folder that runs without Python, for the system that this runs on.

python -m tools.bundle
"""

import shutil
from pathlib import Path

import PyInstaller.__main__

_ROOT = Path(__file__).resolve().parents[1]
_LIBRARIES = (
    "pygame-ce",
    "Babel",
    "python-bidi",
    "jdatetime",
    "jalali-core",
    "numpy",
    "platformdirs",
)
_UNUSED = ("tkinter", "numba", "pytest", "setuptools", "psutil", "tools")


def main() -> None:
    build, folder = _ROOT / "build", _ROOT / "dist" / "Knaves"
    PyInstaller.__main__.run(
        [
            str(_ROOT / "main.py"),
            "--name=Knaves",
            "--noconfirm",
            "--windowed",
            "--log-level=WARN",
            f"--distpath={folder.parent}",
            f"--workpath={build}",
            f"--specpath={build}",
            *(f"--add-data={_ROOT / name}:{name}" for name in ("assets", "locale")),
            *(f"--copy-metadata={name}" for name in _LIBRARIES),  # their licences
            *(f"--exclude-module={name}" for name in _UNUSED),
        ]
    )
    shutil.copy(_ROOT / "LICENSE", folder)
    print(f"Built {folder}")


if __name__ == "__main__":
    main()
