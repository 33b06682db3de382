"""Take the README's screenshots, or with --all a picture of every scene.

python -m tools.screenshots
python -m tools.screenshots --all FOLDER --size 960x540
python -m tools.screenshots --all FOLDER --only playing review --language fa
"""

import argparse
import os
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.i18n.language import language_codes
from tools.harness.puppet import Puppet
from tools.harness.tour import WALKS, review, tour

_FOLDER = Path(__file__).resolve().parents[1] / "docs" / "screenshots"
_FOR_THE_README = ("menu-hard-en", "puzzle-en", "hint-fa", "review-key-decisions-fa")


def main() -> None:
    arguments = _parser().parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    width, height = map(int, arguments.size.split("x"))
    folder = arguments.all or _FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    graded = arguments.graded or (2 if arguments.all else 99)
    walks = WALKS | {"review": partial(review.walk, graded_cards=graded)}
    chosen = [walk for name, walk in walks.items() if name in arguments.only]
    for code in arguments.language:
        with (
            TemporaryDirectory() as data,
            closing(Puppet(Path(data), (width, height), code)) as puppet,
        ):
            puppet.app.change(large_text=arguments.large_text)
            for name in tour(puppet, chosen):
                if arguments.all or f"{name}-{code}" in _FOR_THE_README:
                    picture = puppet.app.draw().surface
                    suffix = "png" if arguments.all else "jpg"
                    pygame.image.save(picture, folder / f"{name}-{code}.{suffix}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    parser.add_argument("--only", nargs="+", choices=WALKS, default=WALKS, help="walks to take")
    parser.add_argument("--language", nargs="+", choices=language_codes(), default=language_codes())
    parser.add_argument("--size", default="1280x720")
    parser.add_argument("--large-text", action="store_true")
    parser.add_argument("--graded", type=int, help="cards to grade for the review (2 with --all)")
    return parser


if __name__ == "__main__":
    main()
