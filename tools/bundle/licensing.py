"""The licences of all that a build holds."""

import re
import shutil
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from tools.bundle.project import ROOT

_TEXTS = Path(__file__).with_name("licences")  # of the libraries whose wheels leave them out
_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|LGPL)(?!.*\.pyc?$)", re.IGNORECASE)
_LIBRARY_FILE = re.compile(r".*\.(dll|dylib)|lib.*\.so[.\d]*", re.IGNORECASE)

# How a native library's file name starts, after any "lib", and its licence's place in the build.
NATIVE_LIBRARIES = {
    "sdl2_image": "SDL_image.txt",
    "sdl2_mixer": "SDL_mixer.txt",
    "sdl2_ttf": "SDL_ttf.txt",
    "sdl2": "SDL.txt",
    "asound|sndfile": "pygame-ce/LGPL.txt",
    "brotli": "Brotli.txt",
    "expat": "Expat.txt",
    "ffi": "libffi.txt",
    "flac": "FLAC.txt",
    "fluidsynth": "FluidSynth.txt",
    "freetype": "FreeType.txt",
    "harfbuzz": "HarfBuzz.txt",
    "jpeg": "libjpeg.txt",
    "mpdec": "mpdecimal.txt",
    "mpg123": "mpg123.txt",
    "ogg|vorbis": "Ogg-Vorbis.txt",
    "opusfile": "opusfile.txt",
    "opus": "Opus.txt",
    "png": "libpng.txt",
    "portmidi": "PortMidi.txt",
    "tiff": "libtiff.txt",
    "wavpack": "WavPack.txt",
    "webp|sharpyuv": "WebP.txt",
    "xmp": "libxmp.txt",
    r"z\b|zlib": "zlib.txt",
    "python": "Python.txt",
    r"scipy_openblas|gfortran|quadmath|gcc_s|stdc\+\+": "numpy/LICENSE.txt",
    "sqlite": "none: it is in the public domain",
    "vcruntime|msvcp|ucrtbase|api-ms-win": "Microsoft's terms for its redistributable C runtime",
}

_PREFACE = """\
Knaves is under the MIT licence, in LICENSE.txt beside this folder. It is built with the work of
others, whose licences are here. Each library is a file of its own that you may replace, and its
source is to be had from its project: pygame-ce's at https://github.com/pygame-community/pygame-ce.
The program's loader is PyInstaller's, whose licence lets it be shipped with any program.
Portions of this software are copyright The FreeType Project (www.freetype.org). It is based in
part on the work of the Independent JPEG Group.

"""


class UncreditedError(Exception):
    """The build holds something whose licence is not known; the message says what."""


def write_licences(build: Path, folder: Path) -> None:
    """Into `folder`, for all that is in `build`."""
    lines = [f"{name}: {licence_of(name)}" for name in native_libraries(build)]
    shutil.copytree(_TEXTS, folder)
    shutil.copy(_pythons_licence(), folder / "Python.txt")
    for font_licence in (ROOT / "assets" / "fonts").glob("*.txt"):
        shutil.copy(font_licence, folder)
    for name in sorted(set(shipped_packages())):
        _copy_licences_of(name, folder / name)
        lines.append(f"{name} {metadata.version(name)}: {name}/")
    (folder / "README.txt").write_text(_PREFACE + "\n".join(lines) + "\n", encoding="utf-8")


def native_libraries(build: Path) -> list[str]:
    return sorted({path.name for path in build.rglob("*") if _LIBRARY_FILE.fullmatch(path.name)})


def licence_of(library: str) -> str:
    for start, licence in NATIVE_LIBRARIES.items():
        if re.match(f"(lib)?({start})", library, re.IGNORECASE):
            return licence
    raise UncreditedError(f"the licence of {library} is not known: add it to {__file__}")


def shipped_packages() -> Iterator[str]:
    """Those in requirements.txt, and those that they need."""
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    wanted = [line for line in lines if line and not line.startswith("#")]
    while wanted:
        requirement = Requirement(wanted.pop())
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            yield requirement.name
            wanted += metadata.requires(requirement.name) or []


def _copy_licences_of(package: str, folder: Path) -> None:
    files = [file for file in metadata.files(package) or () if _LICENCE_FILE.match(file.name)]
    if not files:
        if (_TEXTS / f"{package}.txt").exists():
            folder.mkdir()
            shutil.move(folder.with_name(f"{package}.txt"), folder)
            return
        raise UncreditedError(f"{package} has no licence file: add {package}.txt to {_TEXTS}")
    folder.mkdir()
    for file in sorted(files, key=lambda file: len(file.parts)):
        is_taken = (folder / file.name).exists()
        shutil.copy(file.locate(), folder / ("-".join(file.parts[-3:]) if is_taken else file.name))


def _pythons_licence() -> Path:
    library = Path(sysconfig.get_path("stdlib"))
    found = [*library.glob("LICENSE*.txt"), *library.parent.glob("LICENSE*.txt")]
    if not found:
        raise UncreditedError(f"Python's licence is neither in nor beside {library}")
    return found[0]
