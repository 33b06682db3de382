"""The worker's jobs are pure, so each is thought through only once in a run of the tests."""

import pickle
from functools import cache

from tools.harness.inline import result_of as afresh


def recalled(call):
    return pickle.loads(_pickled_result_of(call))


@cache
def _pickled_result_of(call):
    return pickle.dumps(afresh(call))
