"""The window's icon, as a file for Windows or macOS."""

import io
import struct
from pathlib import Path

import pygame

from game.art.teahouse.title import window_icon

_ICO_SIZES = (16, 24, 32, 48, 64, 256)
_ICNS_SIZES = {b"ic07": 128, b"ic08": 256, b"ic09": 512}


def write_icon(path: Path) -> None:
    """Its suffix, .ico or .icns, says which. Each is a header and a PNG for each size."""
    path.write_bytes(_icns() if path.suffix == ".icns" else _ico())


def _ico() -> bytes:
    pictures = [_png(size) for size in _ICO_SIZES]
    header = struct.pack("<3H", 0, 1, len(pictures))
    entry = struct.Struct("<4B2H2I")
    offset = len(header) + entry.size * len(pictures)
    for size, picture in zip(_ICO_SIZES, pictures, strict=True):
        side = size % 256  # 256 is written as 0
        header += entry.pack(side, side, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return header + b"".join(pictures)


def _icns() -> bytes:
    def block(kind: bytes, content: bytes) -> bytes:
        return struct.pack(">4sI", kind, 8 + len(content)) + content

    return block(b"icns", b"".join(block(kind, _png(size)) for kind, size in _ICNS_SIZES.items()))


def _png(size: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(window_icon(size), file, "png")
    return file.getvalue()
