"""Containers with more ammunition in them than they hold."""

from tiercel.builder.finding_values import mention, tally
from tiercel.builder.findings import Findings
from tiercel.character.kit.inventory import Kit
from tiercel.rulebook.ruleset import Ruleset


def check_quivers(kit: Kit, found: Findings) -> None:
    """A line of several quivers holds as much as they all do."""
    if not kit.by_ref:
        return
    ammunition = kit.rules.derive(_ammunition)
    packed: dict[str, int] = {}
    for entry in kit.lines:
        if (ref := entry.line.container) and entry.figures.id in ammunition:
            packed[ref] = packed.get(ref, 0) + entry.quantity
    for ref, count in packed.items():
        quiver = kit.by_ref.get(ref)
        if quiver and (item := quiver.item) and item.capacity:
            room = item.capacity * quiver.quantity
            if count > room:
                values = tally(count, room, subject=mention(item))
                found.add("warning", "overfull", f"{kit.pointer}/{quiver.index}", **values)


def _ammunition(rules: Ruleset) -> frozenset[str]:
    return frozenset(item.ammunition for item in rules.items if item.ammunition)
