"""Build dist/Knaves, a folder that runs without Python, and one zip of it, for this system.

python -m tools.bundle
python -m tools.bundle --check   # unpack the zip that was built, and see that it runs
"""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from tools.bundle.licensing import write_licences
from tools.bundle.project import DIST, ROOT, zip_path


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m tools.bundle",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--check", action="store_true", help="start the zip's game; needs a screen")
    if parser.parse_args().check:
        _check()
    else:
        _build()


def _build() -> None:
    folder = DIST / "Knaves"
    _freeze()
    if sys.platform == "darwin":  # the folder's twin, and the one that Finder can open
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(DIST / "Knaves.app", folder)
    write_licences(folder, folder / "licences")
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    _zip(folder, zip_path())
    print(f"Built {folder} and {zip_path()}")


def _check() -> None:
    from tools.bundle.check import BrokenBuildError, check_zip

    try:
        check_zip(zip_path())
    except BrokenBuildError as error:
        raise SystemExit(f"{zip_path().name}: {error}") from error
    print(f"{zip_path().name} runs")


def _freeze() -> None:
    import PyInstaller.__main__

    PyInstaller.__main__.run(
        [
            str(Path(__file__).with_name("knaves.spec")),
            "--noconfirm",
            "--clean",
            "--log-level=WARN",
            f"--distpath={DIST}",
            f"--workpath={ROOT / 'build' / 'bundle'}",
        ]
    )


def _zip(folder: Path, path: Path) -> None:
    if sys.platform == "darwin":  # an app is full of symbolic links, which zipfile would follow
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, path], check=True)
    else:
        shutil.make_archive(str(path.with_suffix("")), "zip", DIST, folder.name)


if __name__ == "__main__":
    main()
