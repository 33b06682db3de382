"""A stop of the tour."""

from tools.harness.puppet import Puppet


def look(puppet: Puppet, name: str) -> str:
    """Gives the stop's name, once nothing moves any more."""
    puppet.settle()
    return name
