"""What a policy chooses is told with its reason, and some of it only to its own side."""

import pytest

from tests.encounter.cards import CARDS, mage
from tests.encounter.scenes.support import hall
from tests.encounter.support import ASKS, MISS, WOUND, SeatedTable, at, on, wall
from tests.support import LIBRARY
from tiercel.core.output import to_data
from tiercel.core.reading import read
from tiercel.encounter.actions.registry import first_offer, intent_of
from tiercel.encounter.models.actions import Action
from tiercel.encounter.requests import AdvanceRequest
from tiercel.encounter.start_and_advance import advance_encounter

BLOW = {"type": "attack", "target": "b"}
REASON = "Nothing better offers."


def table_of():
    items = ["axe", "acid", "healing-draught"]
    actor = mage("great-luck", id_="b", position=at(1, 0), items=items, **ASKS)
    others = on("b2", 0, 0), on("b3", 0, 1, items=["mace"], state={"wounds": 4}), on("a", 1, 1)
    ground = hall(doors=[wall(2, 0, 2, 1, key="gate")])
    return SeatedTable(
        actor, *others, battleMap=ground, ruleset="starter", houseRules={"spells": CARDS}
    )


def played(table, action):
    """The event that has the reason, for the GM and for the side `a`."""
    waiting = [action]

    def policy(fight, question):
        if not waiting:
            return first_offer(fight, question)
        intent = intent_of(fight, read(Action, waiting.pop()))
        intent.reason = "why_nothing_better"
        return intent

    fields = {"encounter": table.result["encounter"], "auto": ["b"], "playerViews": ["a"]}
    request = read(AdvanceRequest, fields | {"dice": {"seed": "table", "rolls": MISS}})
    result = to_data(advance_encounter(request, LIBRARY.resolve(request), policy))
    return [each for each in result["events"] if each.get("reason") == REASON], result[
        "playerViews"
    ][0]["events"]


@pytest.mark.parametrize(
    ("action", "told"),
    [
        ({"type": "pass"}, "pass"),
        ({"type": "delay", "after": "b2"}, "delay"),
        ({"type": "ready"}, "ready"),
        ({"type": "surrender"}, "surrender"),
        ({"type": "door", "door": "gate"}, "door"),
        ({"type": "check", "skill": "notice"}, "check"),
        ({"type": "drop", "item": "axe"}, "drop"),
        ({"type": "give", "item": "axe", "target": "b2"}, "give"),
        ({"type": "pick_up", "item": "mace", "target": "b3"}, "pick_up"),
    ],
)
def test_the_event_of_an_action_has_the_policys_reason(action, told):
    assert [each["type"] for each in played(table_of(), action)[0]] == [told]


@pytest.mark.parametrize(
    ("answer", "told", "detail"),
    [
        ("spend_fortune", "fortune", None),
        ("pass", "decline", "fortune"),
    ],
)
def test_foes_are_not_told_what_a_policy_does_with_fortune(answer, told, detail):
    table = table_of().until("a").send(BLOW, WOUND)
    (event,), seen = played(table, {"type": answer})
    assert (event["type"], event["fighter"], event.get("detail")) == (told, "b", detail)
    assert told not in [each["type"] for each in seen]


def test_nor_that_it_lets_an_opening_go():
    (event,), seen = played(table_of().until("a").act("move", to=at(5, 2)), {"type": "pass"})
    assert event["type"] == "decline"
    assert "decline" not in [each["type"] for each in seen]
