"""`importMap`: a Universal VTT file as a battle map."""

import io
from typing import Annotated

from pydantic import Field

from tiercel.board.battle_map import BattleMap
from tiercel.board.importing.conversion import Conversion, Objects, OpenPortals
from tiercel.board.importing.universal_vtt import read_vtt
from tiercel.core.refusal import Refusal
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.ruleset import Ruleset


class ImportOptions(Request):
    """How to read what a file leaves unsaid."""

    open_portals: OpenPortals = "window"
    """What `closed: false` means: a window (Dungeondraft) or an open door (Arkenforge)."""
    objects: Objects = "sight"
    """What the outlines of objects block."""


class ImportMapRequest(ImportOptions):
    """A Universal VTT file."""

    file: Annotated[str, Field(min_length=1, max_length=2**20)]
    """The file's text. Its `image` is not needed."""

    def work(self) -> int:
        # Each point of the geometry is an object.
        return 5 + len(self.file) // 20_000 + self.file.count("{") // 8

    def is_costly(self) -> bool:
        return self.work() > 10


class ImportMapResult(Result):
    """An imported map."""

    battle_map: BattleMap
    """The map, as `reach`, `sight` and encounters take it."""


def import_map(request: ImportMapRequest, rules: Ruleset) -> ImportMapResult:
    """Turn a Universal VTT file (.dd2vtt, .uvtt or .df2vtt) into a battle map.

    Only square grids are supported. The picture is not kept.
    """
    try:
        return import_file(io.BufferedReader(io.BytesIO(request.file.encode())), request, rules)
    except Refusal as refusal:
        # The request itself was readable, whatever the file is.
        raise Refusal(refusal.under("/file").faults) from None


def import_file(file: io.BufferedReader, options: ImportOptions, rules: Ruleset) -> ImportMapResult:
    conversion = Conversion(read_vtt(file))
    battle_map = conversion.battle_map(options.open_portals, options.objects, rules)
    return ImportMapResult(
        ruleset=rules.ref,
        rulings=rules.cite({"map-import", "map-steps"} if battle_map.doors else {"map-import"}),
        warnings=conversion.warnings or None,
        battle_map=battle_map,
    )
