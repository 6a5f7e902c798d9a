"""Short forms of a refusal, of the offers and of the events."""

from tests.support import ask
from tiercel.core.output import to_data
from tiercel.encounter.preview import preview_action


def short(fault):
    """Its field, its code unless that is `illegal_action`, its reason and the reason's values."""
    values = to_data(fault.values).values() if fault.values else ()
    words = [fault.pointer.removeprefix("/action/"), fault.code, fault.reason]
    words += [",".join(each) if isinstance(each, list) else each for each in values]
    assert "None" not in fault.detail
    return " ".join(str(each) for each in words if each != "illegal_action")


def why(table, type_, **fields):
    return short(table.refuses(type_, **fields))


def offers(table, type_):
    """Those of one type. Each must name its fighter, and be legal as it stands."""
    found = [each for each in table.offers if each["type"] == type_]
    for each in found:
        assert "fighter" in each
        assert ask(preview_action, encounter=table.result["encounter"], action=each)["legal"]
    return found


def labels(table, type_):
    """Without the name that they begin with while exploring."""
    return [each["label"].removeprefix(f"{each['fighter']}: ") for each in offers(table, type_)]


def told(table):
    return [each["summary"] for each in table.result["events"]]
