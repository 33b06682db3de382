"""Where the project lies, and what its build for this system is called."""

import platform
import sys
import sysconfig
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"
VERSION: str = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


def zip_path() -> Path:
    # An x64 Python on Windows on Arm gives the machine as ARM64, but builds for x64.
    machine = sysconfig.get_platform() if sys.platform == "win32" else platform.machine()
    system = "macos" if sys.platform == "darwin" else platform.system().lower()
    return DIST / f"Knaves-{VERSION}-{system}-{machine.removeprefix('win-')}.zip"
