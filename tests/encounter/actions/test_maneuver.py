"""A plain fighter needs 11 to hit, and 11 for a check of Strength or Agility."""

import pytest

from tests.encounter.actions.support import labels, why
from tests.encounter.rules.rough import CALM, WINS, Scene, beast, cells, man
from tests.encounter.support import Table, at, entrant, wall
from tests.support import applied, ask, refusal
from tiercel.api.operations import OPERATIONS
from tiercel.downtime.settle import settle_encounter


def pair(*traits, foe=(), **fields):
    return Scene(man("a", 1, 1, *traits), man("b", 2, 1, *foe), **fields)


def holding(*others, **fields):
    scene = Scene(man("a", 2, 1, "cs-wrestler"), man("b", 3, 1), *others, **fields)
    return scene.do("maneuver", WINS, maneuver="grapple", target="b")


@pytest.mark.parametrize(
    ("maneuver", "traits", "needed"),
    [
        ("shove", [], 15),
        ("shove", ["cs-brawler"], 11),
        ("trip", ["cs-wrestler"], 11),
        ("grapple", ["cs-brawler"], 15),
        ("grapple", ["cs-wrestler"], 11),
        ("disarm", ["cs-wrestler"], 15),
        ("disarm", ["cs-fencer"], 11),
        ("disarm", ["master-of-arms", "martial-arts-master"], 11 - 4 + 4),
        ("disarm", ["master-of-arms", ("martial-arts-master", 2)], 11 - 4),
    ],
)
def test_a_maneuver_is_four_harder_without_its_trait(maneuver, traits, needed):
    scene = pair(*traits)
    (blow,) = scene.preview("maneuver", maneuver=maneuver, target="b")["blows"]
    assert blow["target"]["value"] == needed
    assert blow["odds"] == {"hit": pytest.approx((21 - needed) / 40), "injury": 0, "death": 0}
    for face, hits in ((needed - 1, False), (needed, True)):
        rolls = WINS | {"attack": [face]}
        (told,) = (
            pair(*traits).do("maneuver", rolls, maneuver=maneuver, target="b").told("maneuver")
        )
        assert (told["success"], sum(applied(told["needed"]).values())) == (hits, needed)


@pytest.mark.parametrize(("trait", "skill"), [("strong", "strength"), ("agile", "agility")])
def test_the_target_resists_with_its_better_attribute(trait, skill):
    scene = pair(foe=[trait]).do("maneuver", WINS | {"check": [10]}, maneuver="trip", target="b")
    (check,) = scene.told("check")
    assert (check["skill"], check["success"], scene.conditions("b")) == (skill, True, [])


def test_a_trip_lays_the_target_prone_and_takes_the_phase():
    scene = pair().do("maneuver", WINS, maneuver="trip", target="b")
    assert (scene.conditions("b"), scene.asks, scene.when) == (["prone"], ("a", "turn"), (1, 2))


@pytest.mark.parametrize(
    ("foe", "ends"), [((2, 1), (3, 1)), ((2, 2), (3, 3)), ((1, 2), (1, 3)), ((0, 1), (0, 1))]
)
def test_a_shove_goes_straight_away_and_not_off_the_map(foe, ends):
    scene = Scene(man("a", 1, 1), man("b", *foe))
    assert cells(scene.preview("maneuver", maneuver="shove", target="b")["cells"]) == {ends} - {foe}
    assert scene.do("maneuver", WINS, maneuver="shove", target="b").where("b") == ends


@pytest.mark.parametrize(
    "scene",
    [
        lambda: pair(ground={"walls": [wall(3, 0, 3, 7, blocks="movement")]}),
        lambda: pair(rows=["...^.."] * 3),
        lambda: Scene(man("a", 1, 1), man("b", 2, 1), man("b2", 3, 1)),
    ],
)
def test_a_window_a_climb_and_a_fighter_stop_a_shove(scene):
    assert scene().do("maneuver", WINS, maneuver="shove", target="b").where("b") == (2, 1)


def test_nobody_moves_or_holds_a_creature_two_sizes_larger():
    scene = Scene(man("a", 1, 1), beast("b", 2, 1, "giant"), beast("b2", 0, 2, "ogre"))
    for maneuver in ("shove", "trip", "grapple"):
        assert "too large" in scene.refuses("maneuver", maneuver=maneuver, target="b").detail
        assert scene.preview("maneuver", maneuver=maneuver, target="b")["candidates"] == ["b2"]


def test_only_rank_three_throws():
    second = pair("master-of-arms", ("martial-arts-master", 2))
    fault = second.refuses("maneuver", maneuver="throw", target="b")
    assert "Martial Arts Master III" in fault.detail
    assert "throw" not in [each.get("maneuver") for each in second.offers]
    scene = pair("master-of-arms", ("martial-arts-master", 3))
    scene.do("maneuver", WINS | {"damage": [3]}, maneuver="throw", target="b")
    assert (scene.where("b"), scene.conditions("b")) == ((4, 1), ["prone"])
    assert scene.state("b")["wounds"] == 1


def test_a_disarmed_fighter_cannot_use_the_weapon_until_the_fight_is_settled():
    scene = Scene(man("a", 1, 1), man("b", 2, 1, items=["longsword", "dagger"]))
    scene.do("maneuver", WINS, maneuver="disarm", target="b")
    assert scene.view("b")["weapon"] == "unarmed"
    assert "holds no weapon" in scene.refuses("maneuver", maneuver="disarm", target="b").detail
    scene.until("b")
    assert "no longsword left" in scene.refuses("attack", target="a", weapon="longsword").detail
    assert scene.offers[0]["weapon"] == "dagger"
    settled = ask(settle_encounter, encounter=scene.result["encounter"])["fighters"][1]
    assert [(e["item"], e.get("quantity", 1)) for e in settled["character"]["inventory"]] == [
        ("longsword", 1),
        ("dagger", 1),
    ]


def test_claws_cannot_be_taken():
    scene = Scene(man("a", 1, 1), beast("b", 2, 1, "wolf"))
    assert "holds no weapon" in scene.refuses("maneuver", maneuver="disarm", target="b").detail


def test_the_held_cannot_move_until_they_escape():
    scene = holding().until("b")
    assert (scene.view("b")["heldBy"], scene.conditions("b")) == ("a", ["held"])
    assert "held" in scene.refuses("move", to=at(8, 1)).detail
    scene.do("maneuver", WINS | {"check": [11]}, maneuver="escape")
    assert scene.conditions("b") == ["held"]
    scene.do("maneuver", WINS, maneuver="escape")
    assert (scene.conditions("b"), "heldBy" in scene.view("b")) == ([], False)


def test_a_contortionist_has_the_advantage_in_an_escape_and_in_nothing_else():
    scene = Scene(man("a", 1, 1, "cs-wrestler"), man("b", 2, 1, "contortionist"))
    scene.do("maneuver", WINS, maneuver="grapple", target="b").until("b")
    for maneuver, needed in (("escape", 11 - 4), ("trip", 11 + 4)):
        (blow,) = scene.preview("maneuver", maneuver=maneuver, target="a")["blows"]
        assert blow["target"]["value"] == needed


@pytest.mark.parametrize(
    "ending",
    [
        lambda scene: scene.do("let_go"),
        lambda scene: scene.do("drop_prone"),
        lambda scene: scene.lay("a", "stunned"),
        lambda scene: scene.walk((1, 1)),
        lambda scene: scene.do("place", fighter="a", to=at(9, 5)),
        lambda scene: scene.do("remove", fighter="a"),
        lambda scene: scene.do("set_state", fighter="a", state={"wounds": 9}),
        lambda scene: scene.do("set_state", fighter="b", unset=["conditions"]),
        lambda scene: scene.do("end"),
        lambda scene: scene.until("b").do("maneuver", WINS, maneuver="shove", target="a"),
    ],
)
def test_what_ends_a_hold(ending):
    scene = ending(holding(man("a2", 9, 0)))
    assert (scene.conditions("b"), "heldBy" in scene.view("b")) == ([], False)
    assert [each["detail"] for each in scene.told("hold")] == ["ended"]


def test_a_hold_does_not_outlast_settling_in_mid_fight():
    settled = ask(settle_encounter, encounter=holding().result["encounter"])
    assert settled["fighters"][1]["state"]["conditions"] == []


def test_dragging_takes_two_squares_a_step():
    # A 4 and a Pace of 2 are three steps.
    scene = holding().walk((2, 2), (2, 3), (2, 4), (2, 5), squares=4, drag="b")
    assert (scene.where("a"), scene.where("b"), scene.view("b")["heldBy"]) == ((2, 4), (2, 3), "a")
    asked = holding().do("move", CALM | {"move": [4]}, drag="b").result["pending"]
    assert {(e["y"], e["cost"]) for e in asked["cells"] if e["x"] == 2 and e["y"] > 1} == {
        (2, 2),
        (3, 4),
        (4, 6),
    }


def test_a_helpless_friend_is_dragged_and_a_standing_one_is_not():
    scene = Scene(man("a", 2, 1), man("a2", 3, 1), man("b", 9, 5))
    assert scene.refuses("move", drag="a2").pointer == "/action/drag"
    scene.lay("a2", "helpless")
    assert scene.refuses("move", drag="a2", gait="run").pointer == "/action/gait"
    assert scene.walk((1, 1), (0, 1), drag="a2").where("a2") == (1, 1)


def test_dropping_prone_is_free():
    scene = pair().do("drop_prone")
    assert (scene.conditions("a"), scene.asks, scene.when) == (["prone"], ("a", "turn"), (1, 1))
    assert "prone already" in scene.refuses("drop_prone").detail


def test_a_maneuver_provokes_and_is_interrupted_as_an_attack_is():
    scene = Scene(man("a", 1, 1, items=[]), man("b", 2, 1))
    assert scene.preview("maneuver", maneuver="trip", target="b")["provokes"] == ["b"]
    assert scene.act("maneuver", maneuver="trip", target="b").asks == ("b", "opportunity")
    assert scene.act("pass").asks == ("b", "interrupt")
    spear = Scene(man("a", 1, 1), man("b", 2, 1, items=["long-polearm"]))
    assert spear.act("maneuver", maneuver="trip", target="b").asks == ("b", "interrupt")
    assert not spear.events("maneuver")


def test_without_a_map_a_hold_lasts_until_the_holder_runs():
    table = Table(entrant("a", "cs-wrestler"), entrant("b"), ruleset="starter")
    table.act("maneuver", WINS, maneuver="grapple", target="b").act("pass")
    assert table.view("b")["heldBy"] == "a"
    assert "heldBy" not in table.act("move", gait="run").view("b")


def test_offers_have_odds_and_dice():
    scene = pair(odds=True, askForRolls=True)
    offered = {e["maneuver"]: n for n, e in enumerate(scene.offers) if e["type"] == "maneuver"}
    assert list(offered) == ["shove", "trip", "disarm", "grapple"]
    (odds,) = [e for e in scene.result["pending"]["odds"] if e["action"] == offered["trip"]]
    assert (odds["needs"], odds["hit"]) == (15, pytest.approx(6 / 20 / 2))
    assert {"attack", "check"} <= {e["purpose"] for e in scene.offers[offered["trip"]]["mayRoll"]}


def test_the_odds_of_a_shove_count_the_fall():
    scene = pair(rows=["..._.."] * 3, ground={"pitDepth": 100})
    (blow,) = scene.preview("maneuver", maneuver="shove", target="b")["blows"]
    # At +50 Damage even a partial hit is critical.
    assert blow["odds"]["injury"] == pytest.approx(blow["odds"]["hit"]) == 6 / 20 / 2
    assert 0 < blow["odds"]["death"] < blow["odds"]["hit"]


def test_a_house_rule_adds_a_maneuver_to_the_book():
    dirt = {"id": "dirt", "name": "Dirt", "resist": ["Agility"], "condition": "Blind", "phases": 2}
    scene = pair(ruleset="basic", houseRules={"maneuvers": [dirt]})
    assert "Dirt b" in [each["label"] for each in scene.offers]
    scene.do("maneuver", WINS, maneuver="Dirt", target="b")
    assert scene.state("b")["conditions"] == [{"id": "blind", "phases": 2}]


@pytest.mark.parametrize(
    ("table", "record", "place"),
    [
        ("maneuvers", {}, "condition"),
        ("maneuvers", {"push": 1, "holds": "held"}, "push"),
        ("maneuvers", {"holds": "poisoned"}, "holds"),
        ("maneuvers", {"push": 1, "phases": 2}, "phases"),
        ("maneuvers", {"push": 1, "resist": ["brawn"]}, "resist/0"),
        ("maneuvers", {"push": 1, "resistPenalty": 2}, "resistPenalty"),
        ("maneuvers", {"push": 1, "traits": ["cs-wrestler:2"]}, "traits/0"),
        ("maneuvers", {"push": 1, "trainedOnly": True}, "traits"),
        ("spells", {"level": 1, "area": {"cone": 3, "line": 3}}, "area"),
        ("spells", {"level": 1, "zone": {"rounds": 2}}, "area"),
        ("spells", {"level": 1, "darkens": True}, "zone"),
        ("spells", {"level": 1, "light": {"normal": 3, "maximum": 2}}, "light/maximum"),
        ("spells", {"level": 1, "range": 0, "push": 1}, "range"),
        ("spells", {"level": 1, "itemOnly": True, "recharge": 5}, "recharge"),
        ("spells", {"level": 1, "area": {"line": 3}, "zone": {"rounds": 1}, "push": 1}, "push"),
        ("creatures", {"attacks": [{"name": "Bite", "card": "venon"}]}, "attacks/0/card"),
        ("creatures", {"attacks": [{"name": "Bite", "card": "fiery-breath"}]}, "attacks/0/card"),
    ],
)
def test_a_broken_record_is_refused_with_its_place(table, record, place):
    rules = {table: [{"id": "new", "name": "New", **record}]}
    fault = refusal(OPERATIONS["breath"].run, rounds=1, ruleset="starter", houseRules=rules)
    assert fault.pointer == f"/houseRules/{table}/0/{place}"


def test_a_maneuver_takes_the_gms_modifier_and_the_foes_whom_it_provokes():
    table = Table(entrant("a", "cs-wrestler"), entrant("b"), entrant("b2"), ruleset="starter")
    table.act("maneuver", maneuver="trip", target="b", options={"modifier": 3}, provokes=["b2"])
    assert table.asks == ("b2", "opportunity")
    assert table.act("pass").events("maneuver")[0]["needed"]["value"] == 11 + 3


def test_a_maneuver_from_ambush_begins_the_fight_and_meets_no_reaction():
    fighters = man("a", 0, 0, hidden=True), man("b", 1, 0)
    scene = Scene(*fighters, exploring=True).act("maneuver", maneuver="trip", target="b")
    assert (scene.when, scene.asks) == ((1, 2), ("a", "turn"))


def test_without_a_map_maneuvers_are_offered_at_one_foe_and_an_escape_to_the_held():
    table = Table(entrant("a"), entrant("b"), entrant("b2"), ruleset="starter")
    assert labels(table, "maneuver") == ["Shove b", "Trip b", "Disarm b", "Grapple b"]
    table.act("maneuver", WINS, maneuver="grapple", target="b").act("pass")
    assert labels(table, "let_go") == ["Let go of b"]
    assert "Escape from a" in labels(table.until("b"), "maneuver")
    assert why(table, "maneuver", maneuver="trip") == "target maneuver_needs_target b trip"


def test_a_holder_who_has_gone_berserk_may_let_go():
    table = Table(entrant("a", "frenzy"), entrant("b"), ruleset="starter")
    table.act("maneuver", WINS, maneuver="grapple", target="b").act("pass")
    table.act("set_state", fighter="a", stance={"frenzy": True})
    assert "heldBy" not in table.act("let_go").view("b")
