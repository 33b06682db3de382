"""The families of pad, which have different marks on the same buttons."""

import re
from enum import Enum, auto


class PadKind(Enum):
    XBOX = auto()  # and any pad that is not known
    PLAYSTATION = auto()
    NINTENDO = auto()


_VENDORS = {0x054C: PadKind.PLAYSTATION, 0x057E: PadKind.NINTENDO}
_NAMES = {
    r"\bps[345]\b|playstation|dualshock|dualsense": PadKind.PLAYSTATION,
    r"nintendo|joy-con": PadKind.NINTENDO,
}


def kind_of(guid: str, name: str) -> PadKind:
    """By the USB vendor in SDL's GUID, or for another maker's pad by the name that SDL gives it."""
    vendor = int.from_bytes(bytes.fromhex(guid)[4:6], "little")
    named = (kind for words, kind in _NAMES.items() if re.search(words, name, re.IGNORECASE))
    return _VENDORS.get(vendor) or next(named, PadKind.XBOX)
