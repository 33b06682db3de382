"""A long sweep, of which a few cases are run every time."""

import pytest


def sampled(cases, quick):
    """As parameters. All but the `quick` ones are marked slow."""
    return [case if case in quick else pytest.param(case, marks=pytest.mark.slow) for case in cases]
