"""A Sentinel's dash of a d6, and attacks of opportunity, which are 4 harder."""

import pytest

from tests.encounter.actions.support import labels
from tests.encounter.cards import SPELLS, cast, mage, table_of
from tests.encounter.support import ASKS, MISS, WOUND, Huddle, Table, at, entrant, on, under

SENTINEL = ("sentinel", 2)
FIELD = {"width": 14, "height": 3}


def called(squares, on_map, *others, **guard):
    """An archer shoots at one whose guard needs so many squares to be next to them."""
    fighters = (
        on("a", 13, 0, weapon="bow"),
        on("b", 8, 0),
        on("b2", 7 - squares, 0, SENTINEL, **guard),
    )
    table = Table(*fighters, *others, battleMap=FIELD if on_map else None)
    return table.act("attack", target="b", options={"distance": 5})


def arrives(table, squares, face):
    table.act("interrupt", MISS | {"move": [face]}, options={"distance": squares + 1})
    (dash,) = table.events("intercept")
    assert [(die["sides"], die["value"]) for die in dash["dice"]["rolls"]] == [(6, face)]
    assert table.attacks[0]["defense"]["avoid"] == (1 if "detail" in dash else 2)
    return "detail" not in dash


@pytest.mark.parametrize("on_map", [False, True])
@pytest.mark.parametrize(
    ("guard", "less"),
    [
        ({}, 0),
        ({"state": {"wounds": 1}}, 1),
        ({"state": {"wounds": 2}}, 3),
        ({"state": {"fatigue": 1}}, 1),
        # 65 EN is a medium load.
        ({"items": ["full-plate", "crossbow"]}, 1),
    ],
)
def test_a_dash_is_a_d6_less_what_slows_any_move(on_map, guard, less):
    squares = 6 - less
    assert [arrives(called(squares, on_map, **guard), squares, n) for n in (5, 6)] == [False, True]


def test_a_guard_whom_no_d6_brings_there_is_not_asked():
    assert called(7, True).attacks


@pytest.mark.parametrize("on_map", [False, True])
@pytest.mark.parametrize("guard", [{"state": {"lostPhases": 1}}, under("stunned", 3)])
def test_one_who_owes_a_phase_makes_no_dash(on_map, guard):
    assert called(2, on_map, **guard).attacks


def test_the_prone_get_nowhere():
    assert not arrives(called(1, False, **under("prone")), 1, 6)
    assert called(1, True, **under("prone")).attacks


def test_a_dash_provokes_and_ends_where_the_guard_falls():
    table = called(3, True, on("a2", 3, 0), state={"wounds": 1})
    assert table.act("interrupt", {"move": [6]}).asks == ("a2", "opportunity")
    assert table.act("pass").where("b2") == (7, 0)
    table = called(3, True, on("a2", 3, 0), state={"wounds": 3}).act("interrupt", {"move": [6]})
    table.act("opportunity", WOUND | {"attack": [19, 1]})
    assert (table.where("b2"), table.attacks[1]["defense"]["avoid"]) == ((4, 0), 1)


@pytest.mark.parametrize(("distance", "provokes"), [(1, False), (2, True)])
def test_without_a_map_a_dash_out_of_a_melee_provokes(distance, provokes):
    table = Table(entrant("a2"), entrant("a", weapon="bow"), entrant("b"), entrant("b2", SENTINEL))
    table.act("attack", target="b2").until("a").act("attack", target="b")
    table.act("interrupt", MISS | {"move": [6]}, options={"distance": distance})
    assert (table.asks == ("a2", "opportunity")) == provokes


def test_a_guard_dashes_once_in_a_round():
    table = called(6, False)
    assert not arrives(table, 6, 1)
    assert table.until("a").act("attack", target="b").attacks


@pytest.mark.parametrize("on_map", [False, True])
def test_fortune_rerolls_the_dash_and_is_paid_once(on_map):
    table = called(4, on_map, sheet_fields={"class": "psu"}, **ASKS)
    table.act("interrupt", {"move": [1]}, options={"distance": 5})
    table.act("reroll", MISS | {"move": [4]})
    assert (table.attacks[0]["defense"]["avoid"], table.state("b2")["fortuneSpent"]) == (2, 1)


def test_a_card_that_attacks_is_intercepted_as_a_shot_is():
    table = table_of(mage(), entrant("b"), entrant("b2", SENTINEL))
    assert cast(table, "bolt", target="b").asks == ("b2", "intercept")
    assert table.act("interrupt").attacks[0]["defense"]["avoid"] == 2
    table = table_of(mage(), entrant("b"), entrant("b2", SENTINEL))
    assert "cast" in cast(table, "trip", target="b").happened


def seized(table):
    assert table.asks == ("b2", "opportunity")
    return table.act("opportunity").needed.get("sentinel", 0)


@pytest.mark.parametrize(("rank", "bonus"), [(1, 0), (2, -2)])
def test_the_second_rank_has_2_against_one_who_attacks_the_ward(style, rank, bonus):
    table = style(entrant("a"), entrant("b"), entrant("b2", ("sentinel", rank), protect="b"))
    assert seized(table.act("attack", target="b")) == bonus


@pytest.mark.parametrize(("target", "bonus"), [("b", -2), ("b3", 0)])
def test_so_it_has_against_a_neighbor_who_shoots_at_the_ward(target, bonus):
    foes = on("b", 2, 0), on("b2", 1, 0, SENTINEL, protect="b"), on("b3", 12, 0)
    table = Table(on("a", 0, 0, weapon="bow"), *foes, battleMap=FIELD)
    assert seized(table.act("attack", target=target)) == bonus


def test_it_has_none_against_one_who_leaves_or_casts():
    guard, ward = entrant("b2", SENTINEL, protect="b"), entrant("b", weapon="bow")
    table = Huddle(entrant("a"), guard, ward).act("move", {"move": [4]}, to=at(1, 1))
    assert seized(table) == 0
    assert seized(cast(table_of(mage(), guard, ward, kind=Huddle), "mend")) == 0


@pytest.mark.parametrize(
    "action",
    [
        {"type": "attack", "target": "b", "provokes": ["b2", "b2"]},
        {"type": "attack", "targets": ["b", "b2"]},
        {"type": "cast", "spell": SPELLS["mend"], "provokes": ["b2", "b2"]},
    ],
)
def test_one_lapse_gives_one_opening_even_to_one_who_has_more(style, action):
    guard = entrant("b2", SENTINEL, ("riposte", 2), protect="b")
    table = table_of(mage(weapon="unarmed"), entrant("b", weapon="unarmed"), guard, kind=style)
    asked = [table.send(action).asks]
    while table.asks[1] == "opportunity":
        asked.append(table.act("opportunity").asks)
    assert asked.count(("b2", "opportunity")) == 1


@pytest.mark.parametrize(("attack", "provokes"), [("melee", True), ("missile", False)])
def test_a_card_passes_a_protector_only_if_it_is_a_touch(attack, provokes):
    card = SPELLS["bolt"] | {"id": "bolt", "range": 1, "war": True, "attack": attack, "damage": 0}
    guard = entrant("b2", "sentinel", protect="b")
    table = Table(mage(), entrant("b"), guard, houseRules={"spells": [card]})
    assert (cast(table, "bolt", target="b").asks == ("b2", "opportunity")) == provokes


@pytest.mark.parametrize(
    ("face", "detail", "path"), [(3, None, [at(4, 0), at(3, 0), at(2, 0)]), (2, "too_late", None)]
)
def test_a_dash_is_one_event_with_its_path(face, detail, path):
    table = Table(
        on("b", 0, 0), on("a", 1, 0), on("a2", 5, 0, SENTINEL), battleMap=FIELD | {"height": 1}
    )
    assert labels(table.act("attack", target="a"), "interrupt") == ["Step in to protect a"]
    (event,) = table.act("interrupt", MISS | {"move": [face]}).events("intercept")
    assert (event.get("detail"), event.get("path")) == (detail, path)
    assert "move" not in table.happened


def test_a_dash_that_is_slowed_to_nothing_covers_no_square():
    table = Table(entrant("b"), entrant("a"), entrant("a2", SENTINEL, state={"wounds": 2}))
    table.act("attack", target="a").act("interrupt", MISS | {"move": [1]}, options={"distance": 2})
    assert table.events("intercept")[0]["detail"] == "too_late"
