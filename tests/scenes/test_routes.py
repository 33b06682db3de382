import ast
import inspect
import re
import subprocess
import sys

import pytest

from game.scenes.common import routes

NAMES = [name for name, it in vars(routes).items() if isinstance(it, routes.Route)]


def declared_types(name):
    inside = ast.parse(inspect.get_annotations(routes)[name], mode="eval").body.slice
    return [ast.unparse(it) for it in getattr(inside, "elts", [inside])]


def type_name(parameter):
    written = parameter.annotation
    written = written if isinstance(written, str) else inspect.formatannotation(written)
    return re.sub(r"\w+\.", "", written)


@pytest.mark.parametrize("name", NAMES)
def test_a_route_leads_to_something_that_takes_its_arguments(name):
    """The type checker compares a call with the table, but cannot see past the table's paths."""
    signature = inspect.signature(getattr(routes, name).load())
    given = signature.bind("Context", *declared_types(name)).arguments
    for parameter, declared in given.items():
        taken = type_name(signature.parameters[parameter])
        assert taken in (declared, f"{declared} | None")


def test_no_scene_is_loaded_before_it_is_needed():
    script = "import sys, game.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    rooms = {name.split(".")[2] for name in loaded if name.startswith("game.scenes.")}
    assert rooms == {"common"}
