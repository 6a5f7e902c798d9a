"""Cards in a fight. The cards here are the tests' own, apart from the run through `starter`."""

import pytest

from tests.encounter.actions.support import labels, offers, why
from tests.encounter.cards import CARDS, SPELLS, cast, mage, table_of
from tests.encounter.scenes.support import Scene, hall
from tests.encounter.support import AIMED_CARDS, MISS, WOUND, Table, at, entrant, on, wall
from tests.support import LIBRARY, applied

STARTER = LIBRARY.get("starter")


def test_an_attack_card_is_rolled_like_a_missile_with_its_own_damage():
    table = cast(table_of(mage("marksman", "strong"), entrant("b")), "bolt", WOUND, target="b")
    (attack,) = table.attacks
    assert applied(attack["target"]) == {"base": 11, "marksman": -4}
    assert (attack["damageBonus"]["value"], table.events("attack")[0]["card"]) == (1, "bolt")


@pytest.mark.parametrize(("face", "conditions"), [(20, []), (2, [{"id": "stunned", "phases": 2}])])
def test_a_resisted_card_does_nothing(face, conditions):
    table = cast(table_of(mage(), entrant("b")), "trip", MISS | {"check": [face]}, target="b")
    assert table.state("b")["conditions"] == conditions
    assert applied(table.events("check")[0]["check"]["target"])["trip"] == 2


def test_a_card_heals_and_an_effect_runs_out():
    table = cast(table_of(mage(state={"wounds": 2}), entrant("b")), "mend")
    assert table.state("a")["wounds"] == 1
    assert cast(table, "hone").view("a")["effects"] == [{"label": "Hone", "phases": 2}]
    bonuses = []
    while len(bonuses) < 3:
        table.until("a").act("attack", target="b")
        bonuses += [attack["damageBonus"]["value"] for attack in table.attacks]
    assert (bonuses, table.view("a")["effects"]) == ([2, 2, 0], [])


def test_an_area_strikes_friend_and_foe_but_not_through_a_wall():
    room = {"width": 8, "height": 3, "walls": [wall(6, 0, 6, 3)]}
    places = {"b": (5, 1), "a2": (4, 0), "b2": (6, 1), "b3": (3, 1)}
    others = [entrant(id_, position=at(*cell)) for id_, cell in places.items()]
    table = table_of(mage(position=at(0, 1)), *others, battleMap=room)
    assert "out of sight" in table.refuses("cast", spell=SPELLS["burst"], to=at(7, 1)).detail
    cast(table, "burst", MISS | {"check": [2, 20]}, to=at(5, 1))
    outcomes = [(e["target"], e["attack"]["outcome"]) for e in table.events("attack")]
    assert outcomes == [("b", "full"), ("a2", "partial")]


def test_after_a_fast_move_a_card_is_eight_harder():
    table = cast(table_of(mage(), entrant("b")).act("move", gait="fast"), "bolt", target="b")
    assert (table.events("cast")[0]["penalty"], table.attacks[0]["target"]["value"]) == (8, 19)


def in_melee_with_b(*traits, **fields):
    return table_of(entrant("b"), mage(*traits), **fields).act("attack", target="a").until("a")


@pytest.mark.parametrize(("rank", "target", "avoid"), [(0, 15, 1), (1, 17, 2), (2, 19, 3)])
def test_war_caster_guards_against_the_blow_that_a_spell_provokes(rank, target, avoid):
    table = in_melee_with_b(*[("war-caster", rank)] * bool(rank))
    attack = cast(table, "mend").act("opportunity").attacks[0]
    assert (attack["target"]["value"], attack["defense"]["avoid"]) == (target, avoid)


def test_the_card_says_whether_it_is_a_war_spell():
    assert "cast" in cast(in_melee_with_b(), "trip", target="b").happened
    liar = SPELLS["mend"] | {"war": True}
    assert in_melee_with_b().act("cast", spell=liar).asks == ("b", "opportunity")


@pytest.mark.parametrize(("phase_loss", "goes_off"), [(6, True), (1, False)])
def test_a_great_spell_fails_if_its_caster_loses_a_phase(phase_loss, goes_off):
    table = cast(in_melee_with_b(), "quake", target="b")
    table.act("opportunity", WOUND | {"phaseLoss": [phase_loss, 6]})
    assert ("cast" in table.happened, "cancelled" in table.happened) == (goes_off, not goes_off)
    assert table.state("a")["spellsSpent"] == ["Quake"]


@pytest.mark.parametrize("strict", [True, False])
def test_a_spell_can_be_interrupted_strict_or_not(strict):
    table = cast(table_of(mage(), entrant("b", weapon="bow"), strict=strict), "bolt", target="b")
    assert table.asks == ("b", "interrupt")


@pytest.mark.parametrize(
    ("rank", "items", "may_cast"),
    [
        (0, ["leather"], False),
        (1, ["leather"], True),
        # Light takes armor 2 at any load, and armor 3 only up to the 30 EN of an ultralight one.
        (1, ["mail-shirt-greaves", "crossbow", "great-weapon"], True),
        (1, ["brigandine", "crossbow"], True),
        (1, ["brigandine", "crossbow", "dagger"], False),
        (1, ["full-plate"], False),
        (2, ["full-plate"], True),
    ],
)
def test_armored_casting(rank, items, may_cast):
    caster = mage(*[("armored-casting", rank)] * bool(rank), items=items)
    offers = table_of(caster, entrant("b"), strict=True).offers
    assert ("cast" in [offer["type"] for offer in offers]) == may_cast


def test_arcane_mastery_gives_up_one_spell_for_another_of_no_higher_level():
    table = cast(table_of(mage("arcane-mastery"), entrant("b"), strict=True), "mend")
    assert table.refuses("cast", spell=SPELLS["mend"], trade="Hone").pointer == "/action/trade"
    assert cast(table, "mend", trade="Bolt").state("a")["spellsSpent"] == ["Mend", "Bolt"]
    untrained = cast(table_of(mage(), entrant("b")), "mend")
    assert untrained.refuses("cast", spell=SPELLS["mend"], trade="Bolt").pointer == "/action/trade"


def test_channeling_keeps_the_better_die_once():
    table = table_of(mage("channeling"), entrant("b"))
    cast(table, "bolt", WOUND | {"attack": [2, 19]}, target="b", channel=True)
    assert table.attacks[0]["outcome"] == "full"
    table.until("a")
    assert table.refuses("cast", spell=SPELLS["mend"], channel=True).pointer == "/action/channel"


def test_a_spell_without_a_card_is_only_announced():
    table = Table(mage(), entrant("b")).act("cast", spell=SPELLS["bolt"], target="b")
    assert (table.happened, table.state("b")["wounds"]) == (["cast"], 0)


def test_alchemists_fire_is_thrown_as_a_card_and_used_up():
    table = Table(
        entrant("a", items=["alchemist-fire"]), entrant("b"), ruleset="starter", strict=True
    )
    table.act("throw", WOUND, item="alchemist-fire", target="b")
    assert table.state("b")["wounds"] > 0
    assert table.view("a")["supplies"] == [{"item": "alchemist-fire", "left": 0}]


@pytest.mark.parametrize("card", AIMED_CARDS, ids=lambda card: card.id)
def test_every_starter_card_changes_something(card):
    thrown = [item.id for item in STARTER.items if item.card == card.id]
    spells = [] if card.item_only else [{"name": card.name, "level": card.level}]
    caster = entrant("a", items=thrown, sheet_fields={"spells": spells}, position=at(0, 0))
    caster["state"] = {"wounds": 1}
    caster["weapon"] = "bola" if card.id == "bola" else "longsword"
    near = at(min(card.range, 4) or 1, 0)
    foes = entrant("b", position=near, weapon="sling"), entrant("b2", position=at(29, 0))
    table = Table(caster, *foes, ruleset="starter", battleMap={"width": 30, "height": 1})
    subject = "a" if card.friendly else "b"

    def as_it_stands():
        state = table.state(subject)
        return state["wounds"], state["conditions"], table.view(subject)["effects"]

    before = as_it_stands()
    kinds = {"attack"} if card.id == "bola" else {"cast", "throw", "use"}
    offer = next(each for each in table.offers if each["type"] in kinds)
    table.send(offer, WOUND | {"check": [1], "damage": [6]})
    while not kinds & set(table.happened):
        table.act("pass", {})
    changes = [e for e in table.result["events"] if e["type"] in ("condition", "effect", "heal")]
    assert as_it_stands() != before or [e for e in changes if e["fighter"] == subject]


@pytest.mark.parametrize("creature", list(STARTER.creatures), ids=lambda creature: creature.id)
def test_every_starter_creature_fights_with_its_own_weapons(creature):
    fighters = [
        {"id": "a", "side": "a", "character": {"creature": creature.id}, "position": at(0, 0)},
        {
            "id": "b",
            "side": "b",
            "character": {"creature": "zombie"},
            "position": at(9, 0),
            "count": 2,
        },
    ]
    field = {"width": 12, "height": 6}
    table = Table(
        fighters[0], fighters[1], cards=None, ruleset="starter", battleMap=field, auto=["a", "b"]
    )
    assert "winner" in table.result
    blows = [e for e in table.events("attack") if e["fighter"] == "a"]
    assert blows or table.events("cast")
    assert all(each.get("weapon") != "unarmed" for each in blows[:1])


@pytest.mark.parametrize(("source", "may_cast"), [("race", True), ("points", False)])
def test_armor_hinders_no_racial_spell(style, source, may_cast):
    spells = [SPELLS["trip"] | {"source": source}]
    caster = entrant("a", items=["full-plate"], sheet_fields={"spells": spells})
    table = table_of(caster, entrant("b"), kind=style)
    assert ("cast" in table.offered) == may_cast
    if may_cast:
        assert table.act("ready", spell=SPELLS["trip"]).happened == ["ready"]
    else:
        assert "armor" in table.refuses("ready", spell=SPELLS["trip"]).detail


def test_a_drow_in_plate_casts_the_spells_of_the_race_and_no_other():
    drow = mage(items=["full-plate"])
    drow["character"]["race"] = "dark-elf"
    offers = table_of(drow, entrant("b")).offers
    names = {each["spell"]["name"] for each in offers if each["type"] == "cast"}
    assert names == {"Dancing Lights", "Faerie Fire"}


def test_an_offered_burst_spares_its_caster():
    room = {"width": 6, "height": 3}
    table = table_of(mage(position=at(1, 1)), entrant("b", position=at(2, 1)), battleMap=room)
    offer = next(each for each in table.offers if each.get("spell", {}).get("name") == "Burst")
    assert table.send(offer).events("cast")[0]["targets"] == ["b"]


def test_a_gait_goes_only_with_a_great_spell_and_only_as_a_combat_move():
    table = table_of(mage(), entrant("b"))
    for spell, gait in ((SPELLS["trip"], "combat"), (SPELLS["quake"], "fast")):
        assert table.refuses("cast", spell=spell, target="b", gait=gait).pointer == "/action/gait"
    understated = SPELLS["quake"] | {"level": 1}
    assert table.act("cast", spell=understated, target="b", gait="combat").happened == ["move"]


def test_arcane_mastery_trades_twice():
    table = table_of(mage("arcane-mastery", state={"spellsSpent": ["Mend"]}), entrant("b"))
    cast(cast(table, "mend", trade="Bolt"), "mend", trade="Trip").until("a")
    assert "no trade" in table.refuses("cast", spell=SPELLS["mend"], trade="Burst").detail


def test_one_who_has_channeled_more_than_they_now_can_has_none_left():
    table = table_of(mage("channeling", state={"spellsChanneled": 2}), entrant("b"))
    assert table.refuses("cast", spell=SPELLS["mend"], channel=True).pointer == "/action/channel"


def test_a_lenient_fight_casts_a_great_spell_that_is_too_late_in_the_phase_that_is_left():
    table = table_of(mage(), entrant("b", "tough"), strict=False).act("pass")
    table.act("cast", spell=SPELLS["quake"] | {"level": 1}, target="b")
    assert (table.warned, "cast" in table.happened) == (["spell_level", "no_time"], True)


def test_a_card_is_interrupted_whatever_the_sides_are_called():
    table = table_of(mage(id_="z"), entrant("b", weapon="bow"))
    assert cast(table, "bolt", target="b").asks == ("b", "interrupt")


def test_a_card_takes_the_options_of_an_attack_and_spends_the_aim():
    table = table_of(mage(), entrant("b")).act("aim")
    cast(table, "bolt", target="b", options={"modifier": 3})
    assert table.needed == {"base": 11, "aim": -2, "modifier": 3}
    assert table.until("b").until("a").act("attack", target="b").needed == {"base": 11}


def test_a_card_makes_no_charge():
    table = cast(table_of(mage(), entrant("b")), "bolt", target="b", options={"move": "charge"})
    assert table.needed == {"base": 11, "move": 8}


def test_a_friendly_card_with_a_range_goes_to_an_ally_or_else_to_its_caster():
    hurt, rules = {"state": {"wounds": 1}}, {"spells": [CARDS[3] | {"range": 1}]}
    for aim, wounds in (({}, [0, 1]), ({"target": "a"}, [0, 1]), ({"target": "a2"}, [1, 0])):
        table = Table(mage(**hurt), entrant("a2", **hurt), entrant("b"), houseRules=rules)
        cast(table, "mend", **aim)
        assert [table.state(each)["wounds"] for each in ("a", "a2")] == wounds


def test_each_foe_under_a_card_may_strike_first_even_if_it_provokes():
    rules = {"spells": [CARDS[0] | {"targets": 2}]}
    foes = entrant("b", weapon="spear"), entrant("b2", weapon="spear")
    table = Table(mage(), *foes, houseRules=rules)
    assert "Cast Bolt at b and b2" in labels(table, "cast")
    assert cast(table, "bolt", targets=["b", "b2"]).asks == ("b", "interrupt")
    assert (table.act("pass").asks, table.attacks) == (("b2", "interrupt"), [])


def test_a_harmless_card_between_does_not_make_the_next_attack_a_first():
    table = table_of(mage(), entrant("b")).act("attack", target="b").act("pass")
    assert "interrupt" not in cast(table, "hone").asks


def test_a_spell_without_a_card_is_told_with_its_target_and_may_follow_a_flight_without_one():
    table = Table(mage(position=at(3, 0)), on("b", 5, 0), battleMap=hall())
    (event,) = cast(table, "bolt", target="b").events("cast")
    assert (event["target"], event["summary"]) == ("b", "a casts Bolt at b.")
    assert cast(Table(mage(), entrant("b")).act("move", fleeing=True), "hone").events("cast")


def test_of_two_spells_with_one_name_the_level_picks_and_the_label_tells():
    spells = [{"name": "Mud", "level": 1}, {"name": "Mud", "level": 0}, {"name": "Fog", "level": 1}]
    table = Table(entrant("a", sheet_fields={"spells": spells}), entrant("b"))
    assert sorted(labels(table, "cast")) == ["Cast Fog", "Cast Mud (level 0)", "Cast Mud (level 1)"]
    for spell in spells[:2]:
        table.act("cast", spell=spell)
        assert (table.events("cast")[0]["spell"]["level"], table.warned) == (spell["level"], [])


def test_the_level_is_the_sheets_and_another_is_warned_of():
    table = Table(mage(), entrant("b")).act("cast", spell=SPELLS["bolt"] | {"level": 0})
    warning = table.result["warnings"][0]
    assert (warning["code"], warning["pointer"]) == ("spell_level", "/action/spell/level")
    assert (warning["detail"], table.events("cast")[0]["spell"]["level"]) == (
        "Bolt has level 1.",
        1,
    )


def test_a_spent_spell_is_offered_for_the_least_that_can_be_traded():
    spells = [SPELLS["mend"], SPELLS["quake"], SPELLS["trip"], SPELLS["hone"]]
    caster = entrant("a", "arcane-mastery", sheet_fields={"spells": spells})
    table = cast(table_of(caster, entrant("b")), "mend")
    assert "traded" not in table.events("cast")[0]
    found = {each["label"]: each for each in offers(table, "cast")}
    assert found["Cast Mend at a, giving up Trip"]["trade"] == "Trip"
    assert [found[each]["spell"]["war"] for each in ("Cast Trip at b", "Cast Hone")] == [
        True,
        False,
    ]


def test_rank_two_channels_three_spells():
    table = table_of(mage(("channeling", 2)), entrant("b"))
    cast(table, "mend", channel=True)
    assert table.state("a")["spellsChanneled"] == 1


@pytest.mark.parametrize(("card", "cited"), [(CARDS, True), ([], False)])
def test_the_ruling_on_war_spells_is_cited_for_a_card(card, cited):
    table = cast(Table(mage(), entrant("b"), houseRules={"spells": card}), "mend")
    assert ("war-caster" in table.result["rulings"]) == cited


@pytest.mark.parametrize("has_moved", [False, True])
def test_a_great_spell_has_one_move_in_each_phase(has_moved):
    table = table_of(mage(), entrant("a2"), entrant("b"))
    if has_moved:
        table.act("move")
    cast(table, "quake", target="a2", gait="combat")
    assert len(table.events("move")) == 2 - has_moved


def test_a_great_spell_is_checked_for_range_at_once_unless_its_caster_moves():
    table = table_of(mage(position=at(0, 0)), on("b", 6, 0), battleMap=hall())
    assert why(table, "cast", spell=SPELLS["quake"], target="b").endswith("6 4")
    assert cast(table, "quake", target="b", gait="combat").asks == ("a", "destination")


def test_a_burst_that_would_catch_its_caster_is_offered_at_a_cell_once():
    table = table_of(mage(position=at(0, 0)), on("b", 1, 0), on("b2", 6, 0), battleMap=hall(9, 1))
    bursts = [each for each in labels(table, "cast") if "Burst" in each]
    assert sorted(bursts) == ["Cast Burst at (2, 0)", "Cast Burst at b2"]


def test_after_a_fleeing_move_only_harmless_cards_are_offered():
    table = table_of(mage(), entrant("b")).act("move", fleeing=True)
    assert sorted(labels(table, "cast")) == ["Cast Hone", "Cast Mend at a"]


def test_a_first_strike_is_offered_the_readied_spell_alone():
    table = table_of(mage(id_="b"), entrant("a")).act("ready", spell=SPELLS["trip"])
    table.act("attack", target="b").act("interrupt")
    assert labels(table, "cast") == ["Cast Trip at a"]
    assert table.offers[0]["type"] == "cast"
    assert cast(table, "trip", target="a").happened[0] == "cast"


@pytest.mark.parametrize(
    ("id_", "aim", "begins"),
    [
        ("burst", {"to": at(5, 0)}, True),
        ("burst", {"to": at(3, 0)}, False),
        ("bolt", {"target": "b"}, True),
        ("hone", {}, False),
    ],
)
@pytest.mark.parametrize("cards", [CARDS, CARDS[1:2]])
def test_a_spell_begins_a_fight_only_if_it_touches_a_foe(id_, aim, begins, cards):
    fighters = mage("dark-vision", position=at(0, 0)), on("b", 6, 0)
    scene = Scene(*fighters, houseRules={"spells": cards}, battleMap=hall(light="dark"))
    assert cast(scene, id_, **aim).exploring != begins


def test_a_card_has_its_own_hit_and_damage_and_only_the_effects_that_are_for_spells():
    effects = [
        {"changes": "damage", "by": 2, "when": ["spell"], "label": "Rune"},
        {"changes": "damage", "by": 4, "label": "Whetstone"},
        {"changes": "hit", "by": 1, "when": ["spell"], "label": "Sigil"},
    ]
    table = cast(table_of(mage(effects=effects), entrant("b")), "bolt", target="b")
    (attack,) = table.attacks
    own = attack["damageBonus"]["parts"][0]
    assert (own["label"], own["amount"], own["ruling"]) == ("Bolt", 1, "spell-cards")
    assert (attack["hitBonus"]["value"], attack["damageBonus"]["value"]) == (1, 1 + 2)


def test_a_card_without_an_attack_rolls_no_attack_die_and_no_bane():
    table = table_of(mage(state={"wounds": 1}), entrant("a2"), entrant("b"))
    (attack,) = cast(table, "quake", WOUND, target="a2").attacks
    for number in (attack["target"], attack["baneDice"]):
        assert number["value"] == 0
        assert {each["reason"] for each in number["parts"]} == {"Quake needs no attack roll."}
    assert not {"base-target", "bane-dice"} & set(table.result["rulings"])


def test_casting_is_no_aiming():
    table = cast(table_of(mage(), entrant("b")), "mend")
    assert table.act("attack", target="b").needed == {"base": 11}


def test_one_who_steps_in_may_cast_another_spell_than_the_readied_one():
    table = table_of(mage(), entrant("b")).act("ready", spell=SPELLS["trip"])
    assert "Cast Hone" in labels(table.act("interrupt", fighter="a"), "cast")


def test_a_great_spell_without_a_card_may_be_aimed_at_one_whom_its_moves_bring_into_sight():
    ground = hall(9, 1, doors=[wall(3, 0, 3, 1, key="gate")])
    table = Table(mage(position=at(0, 0)), on("b", 6, 0), battleMap=ground)
    assert cast(table, "quake", target="b", gait="combat").asks == ("a", "destination")


def test_an_area_that_is_aimed_at_a_cell_does_not_also_take_its_caster():
    table = table_of(mage(position=at(0, 0)), on("b", 5, 0), battleMap=hall())
    (event,) = cast(table, "burst", {"check": [20], "defense": [10]}, to=at(5, 1)).events("cast")
    assert event["targets"] == ["b"]
