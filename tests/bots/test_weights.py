import io

import numpy as np
import pytest

from game.bots import create_bot, trained, weights
from game.bots.appraisal import Appraiser, chances_between_rounds
from game.bots.weights import SHIPPED, WeightsError, read_weights
from tests.bots.tables import random_round, turn_in


def saved(save=np.savez, **changes):
    file = io.BytesIO()
    save(file, **{**dict(np.load(io.BytesIO(SHIPPED.read_bytes()))), **changes})
    return file.getvalue()


def with_byte_flipped(place):
    data = bytearray(SHIPPED.read_bytes())
    data[place] ^= 0xFF
    return bytes(data)


DAMAGE = {
    "missing": lambda: None,
    "empty": lambda: b"",
    "text": lambda: b"version https://git-lfs",
    "cut short": lambda: SHIPPED.read_bytes()[:50_000],
    "one wrong byte": lambda: with_byte_flipped(50_000),
    "a wrong shape": lambda: saved(late_lead_out=np.zeros(3)),
    "a wrong step": lambda: saved(**{"late_lead_gate/steps": np.ones(5)}),
    "too little evidence": lambda: saved(evidence=np.zeros(3)),
    "not a number": lambda: saved(win_chance=read_weights(SHIPPED)["win_chance"] * np.nan),
    "pickled": lambda: saved(win_chance=np.array([{}], object)),
    "a lone array": lambda: saved(lambda file, **arrays: np.save(file, arrays["win_chance"])),
}


@pytest.fixture(params=DAMAGE)
def _damaged(request, tmp_path, monkeypatch):
    path = tmp_path / "weights.npz"
    if (data := DAMAGE[request.param]()) is not None:
        path.write_bytes(data)
    monkeypatch.setattr(weights, "SHIPPED", path)
    caches = weights.shipped_weights, trained.intact_weights
    for cached in caches:
        cached.cache_clear()
    yield
    for cached in caches:
        cached.cache_clear()


@pytest.mark.usefixtures("_damaged")
def test_damaged_weights_give_one_notice_and_mediums_play(caplog):
    for plays in range(0, 24, 3):
        view = turn_in(random_round(6, plays))
        cards = {create_bot(level).choose(view) for level in ("medium", "hard", "expert")}
        assert len(cards) == 1
    assert not trained.has_intact_weights()
    assert caplog.text.count("will play like medium") == 1


@pytest.mark.usefixtures("_damaged")
def test_nothing_is_appraised_with_damaged_weights():
    view = turn_in(random_round(6, 0))
    for ask in (Appraiser, lambda _: chances_between_rounds((0, 0, 0), 20, 0)):
        with pytest.raises(WeightsError, match=r"weights\.npz"):
            ask(view)


def test_the_undamaged_copy_is_sound(tmp_path):
    (tmp_path / "copy.npz").write_bytes(saved())
    assert read_weights(tmp_path / "copy.npz").keys() == read_weights(SHIPPED).keys()


def test_the_shipped_weights_are_sound_and_small():
    assert trained.has_intact_weights()
    assert SHIPPED.stat().st_size < 2_000_000
