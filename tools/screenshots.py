"""Take the README's screenshots, or with --all a picture of every scene.

python -m tools.screenshots
python -m tools.screenshots --all FOLDER --size 960x540
"""

import argparse
import os
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.i18n.language import language_codes
from tools.harness.puppet import Puppet
from tools.harness.tour import tour

_FOLDER = Path(__file__).resolve().parents[1] / "docs" / "screenshots"
_FOR_THE_README = ("menu-hard-en", "puzzle-en", "hint-fa", "review-key-decisions-fa")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    parser.add_argument("--size", default="1280x720")
    parser.add_argument("--graded", type=int, default=99, help="cards to grade for the review")
    arguments = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    width, height = map(int, arguments.size.split("x"))
    folder = arguments.all or _FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    for code in language_codes():
        with (
            TemporaryDirectory() as data,
            closing(Puppet(Path(data), (width, height), code)) as puppet,
        ):
            for name in tour(puppet, arguments.graded):
                if arguments.all or f"{name}-{code}" in _FOR_THE_README:
                    picture = puppet.app.draw().surface
                    suffix = "png" if arguments.all else "jpg"
                    pygame.image.save(picture, folder / f"{name}-{code}.{suffix}")


if __name__ == "__main__":
    main()
