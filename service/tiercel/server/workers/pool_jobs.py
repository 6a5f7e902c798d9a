"""What the pool's processes run, each with a library of its own."""

import io
from typing import Any

from tiercel.api.jobs import prepare
from tiercel.api.operations import OPERATIONS
from tiercel.board.importing.import_map import ImportOptions, import_file
from tiercel.core.collector import settle_collector
from tiercel.core.model import to_json
from tiercel.rulebook.library import Library

_library: Library


def open_library(files: dict[str, bytes]) -> None:
    global _library
    _library = Library(files)
    settle_collector()


def calculate(name: str, data: Any) -> bytes:
    return to_json(prepare(OPERATIONS[name], data).run(_library))


def import_bytes(body: bytearray, options: ImportOptions) -> bytes:
    file: io.BufferedReader = io.BufferedReader(io.BytesIO(body))
    return to_json(import_file(file, options, _library.resolve(options)))


def import_path(path: str, options: ImportOptions) -> bytes:
    with open(path, "rb") as file:
        return to_json(import_file(file, options, _library.resolve(options)))
