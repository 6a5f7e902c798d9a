import json

from tests.support import ask, refusal, sheet
from tiercel.encounter.start_and_advance import advance_encounter, start_encounter

MISS = {"attack": [1] * 3, "bane": [10] * 30}
WOUND = MISS | {"attack": [19], "defense": [1], "damage": [3], "phaseLoss": [6]}


def entrant(id_, *traits, weapon="longsword", **fields):
    """The first letter of the id is the side."""
    return {"id": id_, "side": id_[0], "character": sheet(*traits), "weapon": weapon, **fields}


class Table:
    """A fight whose first round is in the order that the fighters are given."""

    def __init__(self, *fighters, joker=False, **fields):
        wanted = [(each["id"], joker and each is fighters[0]) for each in fighters]
        for seed in range(5000):
            self.result = ask(
                start_encounter, fighters=list(fighters), dice={"seed": str(seed)}, **fields
            )
            if [(entry["id"], entry["joker"]) for entry in self.result["view"]["order"]] == wanted:
                return
        raise AssertionError("No seed deals this order.")

    def act(self, type_, rolls=MISS, **fields):
        action = {"type": type_, **fields}
        dice = {"seed": "table", "rolls": rolls}
        self.result = ask(
            advance_encounter, encounter=self.result["encounter"], action=action, dice=dice
        )
        return self

    def refuses(self, type_, **fields):
        action = {"type": type_, **fields}
        return refusal(advance_encounter, encounter=self.result["encounter"], action=action)

    @property
    def asks(self):
        return self.result["pending"]["fighter"], self.result["pending"]["kind"]

    @property
    def when(self):
        return self.result["view"]["round"], self.result["view"]["phase"]

    @property
    def happened(self):
        return [event["type"] for event in self.result["events"]]

    @property
    def attacks(self):
        return [event["attack"] for event in self.result["events"] if event["type"] == "attack"]

    def state(self, id_):
        return next(each["state"] for each in self.result["view"]["fighters"] if each["id"] == id_)


def through_json(value):
    return json.loads(json.dumps(value))
