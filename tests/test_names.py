"""One name has one meaning in the whole game."""

import ast
from collections import defaultdict
from pathlib import Path

GAME = Path(__file__).parents[1] / "game"


def public_types(source):
    """Classes and aliases. A type variable belongs to its own file."""
    for node in ast.parse(source).body:
        match node:
            case ast.Assign(value=ast.Call(func=ast.Name("TypeVar" | "TypeVarTuple"))):
                continue
            case ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
                if name[0].isupper() and not name.isupper():
                    yield name


def test_no_two_public_types_share_a_name():
    homes = defaultdict(list)
    for path in GAME.rglob("*.py"):
        for name in public_types(path.read_text(encoding="utf-8")):
            homes[name].append(path.relative_to(GAME).as_posix())
    assert {"Card", "Move"} <= homes.keys()
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
