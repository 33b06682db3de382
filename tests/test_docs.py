import doctest
import re
from dataclasses import fields
from enum import Enum
from pathlib import Path

import pytest

from game.storage.settings.values import Settings

ROOT = Path(__file__).parents[1]
# The changelog is left out, since it names what has gone.
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
MADE_BY_RUNNING = ("dist/", "backups/", "records/")
PATH = r"[\w.]+/[\w./-]*|\w+\.(?:py|toml)"


def read(page):
    return page.read_text(encoding="utf-8")


def missing_paths(text):
    """Of those in backticks, and of the pictures and the tools that the text names."""
    paths = re.findall(rf"`(?:pytest [^`]*?)?({PATH})`", text) + re.findall(r'src="(.*?)"', text)
    missing = [
        it for it in paths if not it.startswith(MADE_BY_RUNNING) and not (ROOT / it).exists()
    ]
    for module in re.findall(r"-m (tools(?:\.[a-z_]+)+)", text):
        path = ROOT.joinpath(*module.split("."))
        if not (path / "__main__.py").exists() and not path.with_suffix(".py").exists():
            missing.append(module)
    return missing


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_path_exists(page):
    assert missing_paths(read(page)) == []


def test_a_path_that_has_gone_is_found():
    text = '`game/cli.py`, `game/gone.py`, `python -m tools.gone` and <img src="gone.png">'
    assert missing_paths(text) == ["game/gone.py", "gone.png", "tools.gone"]


def test_the_readme_leads_to_every_page():
    readme = read(ROOT / "README.md")
    names = [page.relative_to(ROOT).as_posix() for page in PAGES[1:]]
    assert [name for name in names if f"]({name})" not in readme] == []


def test_the_table_of_settings_has_each_one_with_its_values_and_default():
    lines = re.findall(
        r"^\| `(\w+)` \|.*\| (.*) \| (.*) \|$", read(ROOT / "docs/settings.md"), re.M
    )
    assert sorted(key for key, *_ in lines) == sorted(it.name for it in fields(Settings))
    for key, values, stated in lines:
        default = getattr(Settings(), key)
        if isinstance(default, Enum):
            assert values == ", ".join(f"`{it.value}`" for it in type(default))
            assert stated == f"`{default.value}`"
        elif isinstance(default, int):
            assert stated == str(default).lower()


def test_the_example_of_the_public_interface_runs():
    page = ROOT / "docs/dev/interface.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted) == (0, 6)
