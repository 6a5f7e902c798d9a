"""Laying saved house rules over a ruleset that has been edited since."""

from typing import Any

from tiercel.core.output import to_data
from tiercel.core.reading import read_strictly
from tiercel.core.refusal import Refusal
from tiercel.core.voice import in_english
from tiercel.rulebook.house_rules.overlay import overlay
from tiercel.rulebook.house_rules.patches import HouseRules
from tiercel.rulebook.ruleset import Ruleset

# What is left out may break more. Each try costs a compilation, which nobody is charged for.
_MOST_TRIES = 8
# A table, a record, its field, and an entry of that. Part of an effect would mean something else.
_DEEPEST = 4
_GONE = object()


def overlay_what_fits(base: Ruleset, diff: HouseRules) -> Ruleset:
    """`overlay`, less what it would refuse. The result's `left_out` says why."""
    data, causes = to_data(diff), list[str]()
    for _ in range(_MOST_TRIES):
        try:
            rules = overlay(base, read_strictly(HouseRules, data), base.id)
            break
        except Refusal as refusal:
            causes += [in_english(fault.detail) for fault in refusal.faults]
            paths = [each.pointer.split("/")[1 : _DEEPEST + 1] for each in refusal.faults]
            data = {} if (rest := _without(data, paths)) is _GONE else rest
    else:
        rules = Ruleset(base.id, base.settings, base.tables)
        causes.insert(0, "Too many of them fail, so all are left out.")
    rules.left_out = tuple(dict.fromkeys(causes))
    return rules


def _without(data: Any, paths: list[list[str]]) -> Any:
    """Where a path leads to an `id` or to nothing, its last step that exists is what goes."""
    is_list = isinstance(data, list)
    entries = {str(place): each for place, each in enumerate(data)} if is_list else data
    if not (paths and isinstance(entries, dict)):
        return _GONE if paths else data
    if any(not path or path[0] == "id" or path[0] not in entries for path in paths):
        return _GONE
    kept = {k: _without(v, [p[1:] for p in paths if p[0] == k]) for k, v in entries.items()}
    kept = {key: value for key, value in kept.items() if value is not _GONE}
    return list(kept.values()) if is_list else kept
