"""Generated Dart and Java clients send `[]` for every list that was never set."""

import json
from random import Random

import pytest

from tests.contract.document import body_of, resolve
from tests.contract.plausible import Plausible
from tests.support import BOOK_DWARF, LIBRARY
from tiercel.api.jobs import prepare
from tiercel.api.operations import OPERATIONS
from tiercel.core.output import to_data
from tiercel.core.reading import read
from tiercel.core.refusal import Refusal
from tiercel.rulebook.calculation import Request
from tiercel.rulebook.house_rules.patches import HouseRules
from tiercel.rulebook.library import Library
from tiercel.server.contracts.openapi import openapi_json

DOCUMENT = json.loads(openapi_json())
PLAUSIBLE = Plausible(DOCUMENT, to_data(LIBRARY.get("starter").bundle()))
SLOW = ("balanceEncounter", "simulateCombat", "duelOdds", "resolveRuleset")


def filled(schema, value):
    """With `[]` for every optional list that is absent."""
    for each in schema.get("anyOf", [schema]):
        if isinstance(value, list) and "items" in each:
            return [filled(each["items"], entry) for entry in value]
        if isinstance(value, dict) and "$ref" in each:
            fields = resolve(DOCUMENT, each)["properties"]
            empty = {name: [] for name, field in fields.items() if is_list(field)}
            return empty | {k: filled(fields[k], v) for k, v in value.items() if v is not None}
    return value


def is_list(schema):
    return any("items" in each for each in schema.get("anyOf", [schema]))


def answer(name, request):
    return json.loads(prepare(OPERATIONS[name], request).run(LIBRARY))


def gist(value):
    """A result may hand back the empty lists that it was given, in an encounter string too."""
    if isinstance(value, dict):
        return {k: gist(v) for k, v in value.items() if v != [] and k != "encounter"}
    return list(map(gist, value)) if isinstance(value, list) else value


def assert_same_answer(name, request):
    schema = body_of(PLAUSIBLE.routes[name])["schema"]
    expected = answer(name, request)
    assert gist(answer(name, filled(schema, request))) == gist(expected), request
    return expected


def seeded(name, request):
    dice = {"dice": (request.get("dice") or {}) | {"seed": "1"}}
    return request | dice if OPERATIONS[name].rolls else request


@pytest.mark.parametrize("name", OPERATIONS)
def test_empty_lists_change_no_answer(name):
    random = Random(name)
    assert_same_answer(name, seeded(name, OPERATIONS[name].example))
    for _ in range(0 if name in SLOW else 20):
        request = seeded(name, PLAUSIBLE.request(name, random))
        try:
            answer(name, request)
        except Refusal:
            continue
        assert_same_answer(name, request)


@pytest.mark.parametrize("ground", [{}, {"battleMap": {"width": 6, "height": 3}}])
def test_empty_lists_change_no_step_of_a_fight(ground):
    creatures = ("wolf", "bandit", "goblin", "orc")
    fighters = [
        {"id": each, "side": "ab"[index % 2], "character": {"creature": each}}
        | ({"position": {"x": index, "y": index % 2}} if ground else {})
        for index, each in enumerate(creatures)
    ]
    start = {"ruleset": "starter", "fighters": fighters} | ground
    step = assert_same_answer("startEncounter", seeded("startEncounter", start))
    random, kinds = Random(1), set()
    for _ in range(25):
        if "pending" not in step:
            break
        asked = {"encounter": step["encounter"], "dice": {"seed": step["dice"]["nextSeed"]}}
        offers = step["pending"]["actions"]
        kinds |= {action["type"] for action in offers}
        steps = [assert_same_answer("advanceEncounter", asked | {"action": a}) for a in offers]
        step = random.choice(steps)
    assert kinds >= {"attack", "move"}


def test_a_price_needs_no_items():
    paid = answer("pay", {"purse": {"gold": 3}, "price": {"gold": 1}, "items": []})
    assert paid["purse"]["totalCopper"] == 200


def test_no_items_beside_a_character_total_the_inventory():
    # Brigandine is 26 gold.
    totals = answer("equipmentTotals", {"character": BOOK_DWARF, "items": []})
    assert totals["cost"]["totalCopper"] == 2600
    assert answer("equipmentTotals", {"items": []})["cost"]["totalCopper"] == 0


def test_only_unset_clears_a_list_in_a_house_rule():
    def lance(**patch):
        house = {"items": [{"id": "lance", "price": {"gold": 1}} | patch]}
        items = answer("resolveRuleset", {"houseRules": house})["items"]
        return next(each["effects"] for each in items if each["id"] == "lance")

    assert lance(effects=[], unset=[]) == lance() != []
    assert lance(unset=["effects"]) == lance(effects=[], unset=["effects"]) == []


@pytest.mark.parametrize("name", ["scholarlyCareers", "settingSkills"])
def test_only_unset_clears_a_setting(name):
    def setting(**patch):
        return answer("resolveRuleset", {"houseRules": {"settings": patch}})["settings"][name]

    assert setting(**{name: []}) == setting() != []
    assert setting(unset=[name]) == []


def test_a_stored_empty_list_still_clears():
    library = Library({"plain.yaml": b"id: plain\nitems: [{id: lance, effects: []}]"})
    assert library.get("plain").items.get("lance").effects == []
    # As an encounter string holds them.
    saved = read(HouseRules, {"items": [{"id": "lance", "effects": []}]})
    assert LIBRARY.resolve(Request(house_rules=saved)).items.get("lance").effects == []
