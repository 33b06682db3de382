"""A run's luck. It hangs on the run's number alone, so quitting never draws again."""

from hashlib import sha256


def draw(*labels: object) -> int:
    """A large number that the labels fix, on any machine and any Python."""
    label = "/".join(map(str, ("knaves", "caravan", *labels)))
    return int.from_bytes(sha256(label.encode()).digest()[:8], "big")
