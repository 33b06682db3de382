"""Write the game's music: python -m tools.make_music [FOLDER]."""

import argparse
from pathlib import Path

import soundfile

from game.ui.audio.music import Music
from tools.instruments import RATE
from tools.make_music.performance import perform
from tools.make_music.pieces import PIECES


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise the game's music.")
    parser.add_argument("folder", nargs="?", type=Path, default=Music.MENU.path.parent)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for music, piece in PIECES.items():
        loop = perform(piece)
        with soundfile.SoundFile(folder / music.path.name, "w", RATE, channels=1) as file:
            # A second at a time: given a whole piece, the encoder can overflow its stack.
            for start in range(0, len(loop), RATE):
                file.write(loop[start : start + RATE])


if __name__ == "__main__":
    main()
