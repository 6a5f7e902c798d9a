"""`tiercel import-map`."""

import io
from pathlib import Path
from typing import cast

import click

from tiercel.api.problems import problem_json
from tiercel.board.importing.import_map import ImportMapResult, ImportOptions, import_file
from tiercel.cli import terminal
from tiercel.core.output import to_json
from tiercel.core.reading import read
from tiercel.core.refusal import Refusal, refuse
from tiercel.rulebook.basic import basic_rules


def import_map_file(path: Path, open_portals: str, objects: str, level: str, language: str) -> int:
    library = terminal.library_of({}, terminal.settings_or_exit())
    say = library.locale(terminal.spoken(language, library)).say
    try:
        options = {"openPortals": open_portals, "objects": objects, "level": level}
        result = _import(path, read(ImportOptions, options))
    except Refusal as refusal:
        refusal.word(say)
        terminal.print_json(problem_json(refusal))
        terminal.complain(terminal.label(path), refusal)
        return terminal.exit_code(refusal)
    terminal.print_json(to_json(result, say))
    terminal.warn(terminal.label(path), result.warnings or [], say)
    return terminal.FINE


def _import(path: Path, options: ImportOptions) -> ImportMapResult:
    try:
        with click.open_file(path, "rb") as file:
            buffered: io.BufferedReader = io.BufferedReader(cast(io.RawIOBase, file))
            return import_file(buffered, options, basic_rules())
    except OSError as error:
        detail = f"The file cannot be read: {error.strerror}."
        raise refuse("", "unreadable", detail, grounds="unreadable") from None
