"""Lists that a house rule empties. Generated clients send `[]` for one that was never set."""

from collections.abc import Iterator
from itertools import islice

from pydantic import BaseModel

from tiercel.core.model import wire_name
from tiercel.core.refusal import MOST_FAULTS, quoted
from tiercel.core.warning import ResultWarning
from tiercel.rulebook.house_rules.links import Places
from tiercel.rulebook.house_rules.patches import HouseRules
from tiercel.rulebook.ruleset import Ruleset


def cleared_lists(base: Ruleset, diff: HouseRules, places: Places) -> list[ResultWarning]:
    return list(islice(_in_diff(base, diff, places), MOST_FAULTS))


def _in_diff(base: Ruleset, diff: HouseRules, places: Places) -> Iterator[ResultWarning]:
    if diff.settings:
        yield from _in_patch(diff.settings, base.settings, "the settings", "/settings")
    for (table, id_), pointer in places.patched.items():
        if (old := base.tables[table].by_id.get(id_)) and (table, id_) not in places.removed:
            patch = getattr(diff, table)[int(pointer.rpartition("/")[2])]
            yield from _in_patch(patch, old, quoted(old.name), pointer)


def _in_patch(patch: BaseModel, old: BaseModel, owner: str, at: str) -> Iterator[ResultWarning]:
    for field, value in patch:
        name = wire_name(field)
        # One that is named in `unset` too was meant to go.
        if value == [] and getattr(old, field, None) and name not in getattr(patch, "unset", ()):
            detail = f"An empty list cleared `{name}` of {owner}. To keep it, send null."
            yield ResultWarning(code="cleared_list", pointer=f"{at}/{name}", detail=detail)
