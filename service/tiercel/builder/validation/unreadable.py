"""What other calculations refuse in a sheet, as findings with their values."""

from typing import Any

from tiercel.builder.finding_values import mention
from tiercel.builder.findings import Findings
from tiercel.character.profile import Profile
from tiercel.core.output import to_data
from tiercel.core.refusal import Fault
from tiercel.rulebook.house_rules.links import split_choice

# What an id names, by the last field on the way to it that is not `id`.
_KINDS = {
    "careers": "career",
    "traits": "trait",
    "skills": "trait",
    "favoredSkills": "trait",
    "base": "item",
}


def report_faults(who: Profile, found: Findings) -> None:
    sheet = to_data(who.sheet) if who.faults else {}
    for fault in who.faults:
        steps = fault.pointer.removeprefix(f"{who.pointer}/").split("/")
        field = next(step for step in reversed(steps) if step != "id" and not step.isdigit())
        if fault.code == "unknown_id":
            _report_unknown(who, fault, field, _value_at(sheet, steps), found)
        else:
            message, values = _line_fault(who, fault.code, int(steps[1]), field)
            found.unreadable(message, fault.pointer, **values)


def _value_at(value: Any, steps: list[str]) -> str:
    for step in steps:
        value = value[int(step) if step.isdigit() else step]
    return str(value)


def _report_unknown(who: Profile, fault: Fault, field: str, text: str, found: Findings) -> None:
    pointer, near, kind = fault.pointer, fault.suggestions, _KINDS.get(field, field)
    if kind == "container":
        message = "unknown_id.near_ref" if near else "unknown_id.far_ref"
        found.unreadable(message, pointer, near, text=text, names=near or None)
    elif kind == "creature" and not who.rules.creatures:
        found.unreadable("unknown_id.no_creatures", pointer, text=text, names=[who.rules.id])
    else:
        found.unknown(kind, split_choice(text)[0] if kind == "trait" else text, pointer, near)


def _line_fault(who: Profile, code: str, index: int, field: str) -> tuple[str, dict[str, Any]]:
    line, items = who.sheet.inventory[index], who.rules.items
    item, base = items.get(line.item or ""), items.get(line.base or "")
    if code == "duplicate":
        return "duplicate.ref", {"text": line.ref}
    if code == "missing_field":
        return "missing_field.base", {}
    if code == "already_equipped" and item and item.slot:
        return code, {"line": who.kit.worn[item.slot].index, "kind": item.slot}
    if code != "invalid_value":
        return code, {}
    if field != "base":
        return "invalid_value.line", {}
    if item and item.scaling and base:
        return "invalid_value.base", {"subject": mention(base)}
    return "invalid_value.not_barding", {}
