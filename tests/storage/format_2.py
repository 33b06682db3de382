"""A data folder that commit 893812e wrote, and what that version shows for it."""

import json
from pathlib import Path

from game.feats.definitions import FEATS
from game.feats.progress import FeatProgress

FORMAT_2 = Path(__file__).parents[1] / "fixtures" / "format_2"
SHOWN = json.loads(FORMAT_2.with_suffix(".json").read_text())


def earned(store):
    """As the page of feats shows them, once it has caught up."""
    feats = FeatProgress(store)
    list(feats.catch_up())
    return [feat.key for feat in FEATS if feats.progress(feat).is_earned]
