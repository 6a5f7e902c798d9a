"""What may come with any action of a phase: a stance, a light, a draw, a door."""

import pytest

from tests.encounter.support import SeatedTable, Table, at, entrant, on, wall

GATED = {"width": 12, "height": 1, "doors": [wall(3, 0, 3, 1, key="gate")]}


@pytest.mark.parametrize(
    ("stance", "told"),
    [
        ({"defensive": True}, "a fights defensively."),
        ({"frenzy": True}, "a flies into a frenzy."),
        ({"weaponExpertDefense": 1}, "a changes stance, with 1 of expertise on Defense."),
    ],
)
def test_a_stance_is_told(stance, told):
    table = Table(entrant("a", "frenzy", "weapon-expert"), entrant("b"))
    assert table.act("attack", target="b", stance=stance).events("stance")[0]["summary"] == told


@pytest.mark.parametrize(
    ("lit", "fields", "told"),
    [
        (None, {"light": "torch"}, ["lit"]),
        (None, {"light": "none"}, []),
        ("torch", {"light": "none"}, ["put_out"]),
        ("torch", {"stance": {"defensive": True}}, []),
    ],
)
def test_a_light_is_told_only_when_it_changes(lit, fields, told):
    table = Table(entrant("a", items=["torch"], light=lit), entrant("b")).act("pass", **fields)
    assert [each["detail"] for each in table.events("light")] == told


@pytest.mark.parametrize(("paid", "owed"), [(1, 2), (2, 0)])
def test_a_move_pays_for_its_own_draw_and_may_pay_for_the_next(paid, owed):
    table = Table(entrant("a", items=["axe", "mace"]), entrant("b"))
    table.act("move", {"move": [6]}, weapon="axe", spend=["draw"] * paid)
    assert table.events("move")[0]["squares"]["value"] == 6 + 2 - 2 * paid
    table.act("pass", weapon="mace").act("move", {"move": [6]})
    assert table.events("move")[0]["squares"]["value"] == 6 + 2 - owed


def test_a_door_costs_two_squares_of_the_move_before_or_after_it():
    def table():
        return Table(on("a", 2, 0), on("b", 11, 0), battleMap=GATED)

    before = table().act("door", door="gate")
    assert "Only one door" in before.refuses("door", door="gate").detail
    assert before.act("move", {"move": [3]}, to=at(9, 0)).where("a") == (2 + 3, 0)
    during = table().act("move", {"move": [3]}).act("door", door="gate")
    assert during.result["pending"]["squares"] == 3
    after = table().act("move", {"move": [1]}, to=at(2, 0)).act("door", door="gate")
    assert "too few are left" in after.refuses("door", door="gate").detail


def test_a_path_and_a_destination_must_agree():
    table, path = Table(on("a", 4, 0), on("b", 11, 0), battleMap=GATED), [at(5, 0), at(6, 0)]
    assert table.refuses("move", path=path, to=at(5, 0)).pointer == "/action/to"
    assert table.act("move", path=path, to=at(6, 0)).where("a") == (6, 0)


def test_a_ward_is_taken_from_next_to_them_or_with_a_move():
    table = Table(on("a", 4, 0, "sentinel"), on("a2", 7, 0), on("b", 11, 0), battleMap=GATED)
    assert "not next to" in table.refuses("pass", protect="a2").detail
    assert table.act("move", to=at(6, 0), protect="a2").events("protect")[0]["target"] == "a2"


def test_an_answer_of_the_wrong_kind_is_told_what_is_wanted():
    table = Table(on("a", 4, 0), on("b", 11, 0), battleMap=GATED)
    assert "to do with a phase" in table.refuses("opportunity").detail
    assert "must say where to" in table.act("move").refuses("aim").detail


@pytest.mark.parametrize("temper", ["defensive", "frenzy"])
def test_a_foe_sees_the_temper_of_a_stance_and_not_its_expertise(temper):
    table = SeatedTable(entrant("b", "frenzy", "marksman", "sharpshooter"), entrant("a"))
    table.act("attack", target="a", stance={temper: True, "sharpshooterDefense": 1})
    assert table.events("stance")[0]["summary"].endswith(", with 1 of expertise on Defense.")
    (seen,) = [each for each in table.seat["events"] if each["type"] == "stance"]
    assert "expertise" not in seen["summary"]
    assert [name for name, value in seen["stance"].items() if value] == [temper]


def test_a_draw_provokes_the_foes_who_are_named():
    table = Table(entrant("a", items=["axe"]), entrant("b"))
    assert table.act("pass", weapon="axe", provokes=["b"]).asks == ("b", "opportunity")


def test_a_lenient_fight_stays_so_after_its_offers_and_says_what_the_breach_was():
    healer = entrant("a", "heal", state={"wounds": 1})
    table = Table(healer, entrant("b"), strict=False).act("pass", {}, weapon="axe")
    (warning,) = table.result["warnings"]
    assert (warning["pointer"], warning["detail"]) == (
        "/action/weapon",
        "There is no axe on the sheet.",
    )
    assert table.act("pass").result["view"]["strict"] is False
