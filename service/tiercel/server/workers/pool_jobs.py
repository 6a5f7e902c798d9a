"""What the pool's processes run, each with a library of its own."""

from typing import Any

from tiercel.api.jobs import prepare
from tiercel.api.operations import OPERATIONS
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
