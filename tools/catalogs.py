"""Keep the catalogs in step with the sentences in the code.

python -m tools.catalogs check      # list what is missing, fuzzy, stale, mismatched or uncompiled
python -m tools.catalogs update     # bring every catalog up to date, and compile it
python -m tools.catalogs update de  # or start a new one
"""

import argparse
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po

from game.i18n.language import COMPILED
from game.resources import LOCALE

_GAME = Path(__file__).resolve().parents[1] / "game"
_CALLS = {"say": (1,), "count": (1, 2)}
CATALOG = COMPILED.with_suffix(".po")


def forms_of(words: object) -> tuple[str, ...]:
    """Babel gives a plural entry's forms as a sequence, and any other entry's alone."""
    return tuple(words) if isinstance(words, tuple | list) else (str(words or ""),)


def catalog_codes(folder: Path = LOCALE) -> list[str]:
    return sorted(path.parents[1].name for path in folder.glob(f"*/{CATALOG.as_posix()}"))


def sentences() -> Catalog:
    found = Catalog()
    extracted = extract_from_dir(
        _GAME, keywords=_CALLS, comment_tags=("Translators:",), strip_comment_tags=True
    )
    for file, _, words, comments, _ in extracted:
        found.add(words, locations=[(f"game/{Path(file).as_posix()}", 0)], auto_comments=comments)
    return found


def read_catalog(code: str, folder: Path = LOCALE) -> Catalog:
    with (folder / code / CATALOG).open("rb") as file:
        return read_po(file, locale=code)


def write_catalog(catalog: Catalog, code: str, folder: Path = LOCALE) -> None:
    path = folder / code / CATALOG
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    (folder / code / COMPILED).write_bytes(_compiled(code, folder))


def _compiled(code: str, folder: Path) -> bytes:
    catalog, file = read_catalog(code, folder), BytesIO()
    write_mo(file, catalog)
    return file.getvalue()


def is_fresh(code: str, folder: Path = LOCALE) -> bool:
    """Whether the compiled catalog says what its source says."""

    def entries(compiled: bytes) -> tuple[str, dict[object, object]]:
        catalog = read_mo(BytesIO(compiled))  # its header names Babel's version, so is left out
        return catalog.plural_forms, {forms_of(it.id): it.string for it in catalog if it.id}

    path = folder / code / COMPILED
    return path.exists() and entries(path.read_bytes()) == entries(_compiled(code, folder))


def update(code: str, folder: Path = LOCALE) -> None:
    if (folder / code / CATALOG).exists():
        catalog = read_catalog(code, folder)
    else:
        catalog = Catalog(code, header_comment="# Knaves", fuzzy=False)
    catalog.project, catalog.version = "Knaves", "1"
    catalog.msgid_bugs_address = catalog.last_translator = catalog.language_team = "-"
    catalog.revision_date = catalog.creation_date
    catalog.update(sentences(), update_creation_date=False)
    write_catalog(catalog, code, folder)


def faults(catalog: Catalog, wanted: Catalog) -> Iterator[str]:
    for message in wanted:
        if message.id and message.id not in catalog:
            yield f"missing: {message.id!r}"
    for stale in catalog.obsolete:
        yield f"stale: {stale!r}"
    for message in catalog:
        if not message.id:
            continue
        source = wanted.get(message.id)
        if source is None or forms_of(source.id) != forms_of(message.id):
            yield f"stale: {message.id!r}"
        elif message.fuzzy:
            yield f"fuzzy: {message.id!r}"
        elif not all(forms_of(message.string)):
            yield f"missing: {message.id!r}"
        elif not _has_its_placeholders(message):
            yield f"other placeholders: {message.id!r}"


def _has_its_placeholders(message: Message) -> bool:
    def placeholders(words: str) -> set[tuple[str | None, ...]]:
        return {part[1:] for part in Formatter().parse(words) if part[1] is not None}

    wanted = placeholders(forms_of(message.id)[-1])
    try:
        return all(placeholders(form) == wanted for form in forms_of(message.string))
    except ValueError:  # a lone brace
        return False


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("action", choices=("check", "update"))
    parser.add_argument("codes", nargs="*", default=catalog_codes())
    arguments = parser.parse_args()
    if arguments.action == "update":
        for code in arguments.codes:
            update(code)
    wanted = sentences()
    found = [f"{c}: {fault}" for c in arguments.codes for fault in faults(read_catalog(c), wanted)]
    found += [f"{c}: not compiled since its last edit" for c in arguments.codes if not is_fresh(c)]
    print("\n".join(found) or f"{len(wanted)} sentences, all translated")
    return 1 if found and arguments.action == "check" else 0


if __name__ == "__main__":
    raise SystemExit(main())
