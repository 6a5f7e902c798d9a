"""The rules' calls and the catalogue's messages fit each other, even where no test goes."""

import ast
import re
from pathlib import Path

import pytest

import tiercel
from tests.catalogue import MESSAGES, variables
from tests.cli.support import tiercel as run
from tests.languages.support import refused, say
from tiercel.core.catalogue import BUILT_IN
from tiercel.core.reasons import ReasonValues
from tiercel.core.voice import Voice
from tiercel.encounter.actions.registry import ACTIONS
from tiercel.rulebook.library import Library

PACKAGE = Path(tiercel.__file__).parent
TREES = {path: ast.parse(path.read_text()) for path in PACKAGE.rglob("*.py")}


def calls(*names):
    for path, tree in TREES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names:
                yield f"{path.relative_to(PACKAGE)}:{node.lineno}", node


def keys_of(node):
    """The keys that an expression can be, if the source spells them out."""
    if isinstance(node, ast.IfExp):
        return keys_of(node.body) + keys_of(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def test_each_call_gives_a_known_message_the_values_that_it_takes():
    checked = 0
    for place, call in calls("msg"):
        given = {each.arg for each in call.keywords}
        for key in keys_of(call.args[0]):
            assert key in MESSAGES, place
            assert None in given or variables(MESSAGES[key]) <= given, (place, key)
            checked += 1
    assert checked > 400


def test_every_message_is_asked_for():
    constants = (node for tree in TREES.values() for node in ast.walk(tree))
    spelt = {node.value for node in constants if isinstance(node, ast.Constant)}
    # A key may be put together from a beginning and an id.
    beginnings = tuple(each for each in spelt if isinstance(each, str) and each.endswith("_"))
    beginnings = tuple(each for each in beginnings if len(each) > 3)
    assert [key for key in MESSAGES if key not in spelt and not key.startswith(beginnings)] == []


def test_no_refusal_of_an_action_is_a_sentence_in_the_code():
    for place, call in calls("illegal", "not_allowed"):
        assert not isinstance(call.args[1], ast.Constant | ast.JoinedStr), place


def test_a_refusal_has_each_of_its_values_as_a_field():
    fields = set(ReasonValues.__struct_fields__)
    for place, call in calls("illegal", "not_allowed"):
        if (
            isinstance(message := call.args[1], ast.Call)
            and getattr(message.func, "id", 0) == "msg"
        ):
            assert {each.arg for each in message.keywords} <= fields, place


def test_french_is_complete():
    checked = run("check-language", BUILT_IN / "fr")
    assert (checked.exit_code, checked.stderr) == (0, "")


def duel(name):
    fighters = [
        {
            "id": "a",
            "side": "a",
            "character": {"race": "human", "name": name},
            "weapon": "longsword",
        },
        {"id": "b", "side": "b", "character": {"creature": "goblin"}},
    ]
    cards = [{"fighter": "a", "drawn": ["AS"]}, {"fighter": "b", "drawn": ["2C"]}]
    return {"ruleset": "starter", "fighters": fighters, "cards": cards, "dice": {"seed": "1"}}


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    "name", ["{ $target }", "{ event_round } %s {0} {1}", "<b>éLoïse</b>", "none"]
)
def test_a_fighters_name_stays_text(name, language):
    step = say("startEncounter", language, **duel(name))
    step = say("advanceEncounter", language, encounter=step["encounter"], action={"type": "aim"})
    assert next(e["summary"] for e in step["events"] if e["type"] == "aim").startswith(f"{name} ")


def test_french_has_its_articles():
    step = say("startEncounter", "fr", **duel("Éloïse"))
    action = {"type": "attack", "target": "b"}
    dice = {"seed": "1", "rolls": {"attack": [1]}}
    step = say("advanceEncounter", "fr", encounter=step["encounter"], action=action, dice=dice)
    text = next(each["summary"] for each in step["events"] if each["type"] == "attack")
    assert text.startswith("Éloïse attaque Gobelin avec une épée longue et rate")


def test_a_refusal_has_one_reason_in_every_language():
    step = say("startEncounter", "en", **duel("Éloïse"))
    request = {"encounter": step["encounter"], "action": {"type": "attack", "target": "a"}}
    english, french = (refused("advanceEncounter", each, **request) for each in ("en", "fr"))
    assert english.code == french.code == "illegal_action"
    assert english.reason == french.reason == "not_a_target"
    assert english.values == french.values == ReasonValues(target="a")
    assert english.detail != french.detail


def test_each_action_that_can_be_offered_has_its_words():
    offered = {each.type for each in ACTIONS if each.answers}
    assert offered <= set(re.findall(r"\[(\w+)\]", MESSAGES["action_kind"]))


@pytest.mark.parametrize(
    ("action", "words", "names"),
    [
        ({"type": "roll"}, "attaquer, viser, se déplacer", None),
        ({"type": "maneuver", "target": "b"}, "Projection", "throw"),
        (
            {"type": "maneuver", "target": "b", "maneuver": "throw"},
            "Maître des arts martiaux III",
            "martial-arts-master:3",
        ),
    ],
)
def test_a_refusal_lists_words_and_its_values_list_ids(action, words, names):
    step = say("startEncounter", "en", **duel("Éloïse"))
    fault = refused("advanceEncounter", "fr", encounter=step["encounter"], action=action)
    assert words in fault.detail
    assert names is None or names in fault.values.names


def test_the_trap_items_that_are_left_are_listed_by_name():
    start = duel("Éloïse") | {"battleMap": {"width": 5, "height": 5}}
    for x, fighter in zip((0, 4), start["fighters"], strict=True):
        fighter["position"] = {"x": x, "y": 0}
    removed = {"remove": [{"table": "items", "id": "caltrops"}]}
    step = say("startEncounter", "en", **start, houseRules=removed)
    action = {"type": "check", "skill": "set-traps", "item": "torch", "to": {"x": 1, "y": 0}}
    fault = refused("advanceEncounter", "fr", encounter=step["encounter"], action=action)
    assert "avec Piège à mâchoires," in fault.detail
    assert fault.values.names == ["hunting-trap"]


def test_what_the_gm_sets_is_named_in_the_language():
    step = say("startEncounter", "en", **duel("Éloïse"))
    action = {"type": "set_state", "fighter": "a", "state": {"wounds": 1}, "weapon": "dagger"}
    step = say("advanceEncounter", "fr", encounter=step["encounter"], action=action)
    assert step["events"][0]["summary"] == "Le MJ modifie Éloïse (état et arme)."


def test_unused_dice_are_named_in_the_language():
    start = duel("Éloïse") | {"dice": {"seed": "1", "rolls": {"phaseLoss": [3], "stray": [9]}}}
    (warning,) = say("startEncounter", "fr", **start)["warnings"]
    assert "dé de perte de phase, dé de tir perdu" in warning["detail"]


@pytest.mark.parametrize("battle_map", [None, {"width": 9, "height": 9}])
def test_a_simulation_makes_no_sentence(monkeypatch, battle_map):
    said = []
    monkeypatch.setattr(Voice, "_text", lambda _, key, values: said.append(key) or "")
    sides = [
        {"name": id_, "fighters": [{"character": {"creature": id_}} | (at if battle_map else {})]}
        for id_, x in (("goblin", 0), ("bandit-archer", 8))
        for at in [{"position": {"x": x, "y": x}}]
    ]
    request = {"ruleset": "starter", "sides": sides, "battleMap": battle_map, "trials": 30}
    say("simulateCombat", "fr", Library(), **request)
    assert said == []
    say("startEncounter", "fr", Library(), **duel("Éloïse"))
    assert said
