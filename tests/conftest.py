import gc
import os
import sys

import pytest
from hypothesis import settings

from tests import thoughts
from tools.harness import inline

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the networks are so small that more threads only spin
# Each worker, and each of the many games that the tests start, would compile the code anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """A few files are done sooner without workers. None leaves the number to xdist."""
    return 0 if all(".py" in argument for argument in config.args) else None


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    # The game collects garbage at each change of scene, and need not search pytest's objects.
    gc.collect()
    gc.freeze()
    # A patch might change what a job gives.
    inline.result_of = thoughts.afresh if "monkeypatch" in item.fixturenames else thoughts.recalled


@pytest.fixture
def open_game(tmp_path):
    """Starts the real app on a data folder. A second call quits the first and starts again."""
    from tools.harness.puppet import Puppet

    running = []

    def start(**options):
        while running:
            running.pop().close()
        running.append(Puppet(tmp_path / "data", **options))
        return running[0]

    yield start
    while running:
        running.pop().close()


@pytest.fixture
def game(open_game):
    """At the menu, past the offers that a first start makes."""
    puppet = open_game()
    puppet.app.change(seen_primer=True, offered_lessons=True, ask_before_help=False)
    return puppet
