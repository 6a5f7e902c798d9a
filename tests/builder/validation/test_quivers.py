import pytest

from tests.builder.sheets import DWARF, judge


@pytest.mark.parametrize(
    ("quivers", "packed", "over"),
    [
        (1, {"arrows": 20, "torch": 1}, []),
        (1, {"arrows": 21}, [1]),
        (1, {"arrows": 15, "bolts": 10}, [5]),
        (2, {"arrows": 40}, []),
    ],
)
def test_a_quiver_holds_twenty(quivers, packed, over):
    lines = [
        {"item": "quiver", "ref": "q", "quantity": quivers},
        {"item": "arrows", "quantity": 99},
    ]
    lines += [{"item": item, "quantity": count, "container": "q"} for item, count in packed.items()]
    verdict = judge(DWARF | {"inventory": lines})
    found = [(f["code"], f["pointer"], f["values"]["difference"]) for f in verdict["findings"]]
    assert found == [("overfull", "/character/inventory/0", each) for each in over]
    assert verdict["status"] == "legal"
