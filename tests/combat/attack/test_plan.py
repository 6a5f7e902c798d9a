"""Every modifier of an attack, against the numbers in the book and the rulings."""

import pytest

from tests.combat.support import QUIET_ROLLS, attack, bands, condition, fighter
from tests.support import BOOK_DWARF, applied, ask, refusal
from tiercel.combat.attack.resolve_attack import resolve_attack
from tiercel.core.output import to_data

BOW = fighter(weapon="bow")
FISTS = fighter(weapon="unarmed")
BLIND = condition("blind")
TRADEMARK = {"id": "trademark-weapon", "choice": "Longsword"}


def quality(grade):
    return fighter(items=[{"item": "longsword", "quality": grade}])


TARGETS = [
    (None, None, {}, 11, 1),
    *[(fighter(("master-of-arms", r)), None, {}, t, 1) for r, t in enumerate((7, 3, -1, -5), 1)],
    *[
        (fighter(("marksman", r), weapon="bow"), None, {}, t, 1)
        for r, t in enumerate((7, 3, -1, -5), 1)
    ],
    (fighter("marksman"), None, {}, 11, 1),
    (fighter("master-of-arms", weapon="bow"), None, {}, 11, 1),
    (None, None, {"aim": True}, 9, 1),
    (None, None, {"joker": True}, 7, 1),
    (None, None, {"surprise": "partial"}, 9, 1),
    (None, None, {"surprise": "moving"}, 7, 1),
    (None, None, {"surprise": "unmoving"}, 5, 1),
    (None, fighter(state=condition("helpless")), {"surprise": "moving"}, 5, 1),
    (None, None, {"location": "head"}, 15, 1),
    (None, None, {"feint": 2, "extraDamage": 1}, 31, 1),
    (None, None, {"modifier": -3}, 8, 1),
    (None, None, {"move": "fast"}, 19, 1),
    (None, None, {"move": "charge"}, 11, 1),
    (None, None, {"offHand": True}, 15, 1),
    (fighter("ambidextrous"), None, {"offHand": True}, 11, 1),
    (fighter(stance={"defensive": True}), None, {}, 15, 1),
    (None, fighter(stance={"defensive": True}), {}, 13, 1),
    (BOW, None, {"intoMelee": "clear"}, 13, 1),
    (BOW, None, {"intoMelee": "obstructed"}, 15, 1),
    (None, None, {"intoMelee": "obstructed"}, 11, 1),
    *[
        (BOW, None, {"distance": d}, t, 1)
        for d, t in ((12, 11), (13, 15), (24, 15), (25, 19), (48, 19))
    ],
    (None, fighter(items=["shield"]), {}, 13, 1),
    (BOW, fighter(items=["shield"]), {}, 13, 1),
    (None, fighter(items=["large-shield"]), {}, 13, 1),
    (BOW, fighter(items=["large-shield"]), {}, 15, 1),
    (None, fighter(items=[{"item": "shield", "carry": "carried"}]), {}, 11, 1),
    (None, fighter(items=["buckler"]), {}, 11, 1),
    (None, fighter("cs-fencer", items=["buckler"]), {}, 13, 1),
    (None, fighter("cs-fencer", items=["main-gauche"]), {}, 13, 1),
    (None, fighter("cs-fencer", items=["main-gauche"], weapon=None), {}, 11, 1),
    (None, fighter("cs-fencer", items=["main-gauche", "shield"]), {}, 13, 1),
    (None, fighter("cs-fencer", items=["buckler", "brigandine-greaves"]), {}, 11, 1),
    (None, fighter("cs-fencer", items=["buckler"]), {"allies": 1}, 9, 1),
    (BOW, fighter("cs-fencer", items=["buckler"]), {}, 11, 1),
    (None, None, {"allies": 5}, 7, 1),
    (BOW, None, {"allies": 5}, 11, 1),
    (None, fighter("melee-specialist"), {"allies": 2}, 9, 1),
    (None, fighter(("melee-specialist", 2)), {"allies": 1}, 11, 1),
    (None, None, {"targets": 2}, 19, 2),
    (None, None, {"targets": 2, "followUp": True}, 19, 0),
    (fighter("sweep"), None, {"targets": 2}, 17, 1),
    (fighter(("sweep", 2)), None, {"targets": 2}, 15, 1),
    (fighter(("sweep", 2)), None, {"targets": 3}, 19, 1),
    (fighter("sweep", weapon="bow"), None, {"targets": 2}, 19, 2),
    (fighter("rapid-fire", weapon="bow"), None, {"targets": 2}, 17, 1),
    (fighter(("rapid-fire", 2), weapon="bow"), None, {"targets": 3}, 19, 1),
    (None, None, {"opportunity": "other"}, 15, 1),
    (fighter("riposte"), None, {"opportunity": "other"}, 14, 1),
    (fighter(("riposte", 2)), None, {"opportunity": "other"}, 12, 1),
    (fighter("sentinel"), None, {"opportunity": "ignoring"}, 15, 1),
    (fighter(("sentinel", 2)), None, {"opportunity": "ignoring"}, 13, 1),
    (None, fighter("quick-draw"), {"opportunity": "drawing"}, 17, 1),
    (None, fighter(("war-caster", 2)), {"opportunity": "casting"}, 19, 1),
    (None, fighter(("war-caster", 2)), {"opportunity": "drawing"}, 15, 1),
    (fighter(state={"wounds": 1}), None, {}, 13, 2),
    (fighter(state={"wounds": 2}), None, {}, 15, 3),
    (fighter("tough", state={"wounds": 2}), None, {}, 13, 2),
    (fighter(state={"fatigue": 9}), None, {}, 14, 4),
    (fighter("endurance", state={"fatigue": 2}), None, {}, 12, 2),
    (fighter(state=BLIND), None, {}, 19, 3),
    (fighter("blind-fighter", state=BLIND), None, {}, 15, 2),
    (fighter(items=["brigandine"]), None, {}, 13, 2),
    (fighter(items=["mail-shirt-greaves"]), None, {}, 11, 1),
    (fighter("cs-armored-combat", items=["full-plate"]), None, {}, 11, 1),
    (quality("superior"), None, {}, 10, 1),
    (quality("poor"), None, {}, 11, 2),
    (fighter(TRADEMARK), None, {}, 9, 1),
    (fighter(TRADEMARK, weapon="axe"), None, {}, 11, 1),
    *[
        case
        for weapon, trait, distance in (
            ("great-weapon", "cs-great-weapons", 1),
            ("longbow", "cs-longbow", 5),
            ("sling", "cs-sling", 5),
            ("bola", "cs-entangling", 4),
            ("lance", "cs-cavalry", 2),
            ("dagger", "cs-thrown-weapons", 2),
            ("spear", "cs-thrown-weapons", 3),
        )
        for case in (
            (fighter(weapon=weapon), None, {"distance": distance}, 15, 2),
            (fighter(trait, weapon=weapon), None, {"distance": distance}, 11, 1),
        )
    ],
    (fighter("master-of-arms", weapon="spear"), None, {"distance": 2}, 7, 1),
    (fighter(race="elf", weapon="longbow"), None, {}, 11, 1),
    (None, None, {"mounted": True}, 15, 2),
    (fighter(weapon="lance"), None, {"mounted": True}, 15, 2),
    (fighter("cs-cavalry"), None, {"mounted": True}, 11, 1),
    (fighter("cs-brawler", "cs-wrestler", weapon="unarmed"), FISTS, {}, 9, 1),
    (fighter("cs-brawler", weapon="unarmed"), None, {}, 11, 1),
    (FISTS, fighter("cs-wrestler", weapon="unarmed"), {}, 13, 1),
    (
        fighter("martial-arts-master", weapon="unarmed"),
        fighter("cs-wrestler", weapon="unarmed"),
        {},
        11,
        1,
    ),
    (fighter(effects=[{"label": "Bless", "changes": "attack_target", "by": -2}]), None, {}, 9, 1),
]

BONUSES = [
    (None, {}, 0, 0),
    (None, {"feint": 2, "extraDamage": 1}, 2, 1),
    (fighter("strong"), {}, 0, 1),
    (fighter("strong", weapon="javelin"), {"distance": 3}, 0, 0),
    (fighter(weapon="great-weapon"), {}, 0, 1),
    (fighter(weapon="lance"), {}, 0, 0),
    (fighter(weapon="demi-lance"), {"move": "charge"}, 0, 0),
    (fighter(weapon="demi-lance"), {"move": "charge", "mounted": True}, 0, 1),
    (FISTS, {}, 0, -1),
    (fighter("cs-brawler", "cs-wrestler", weapon="unarmed"), {}, 0, 0),
    (fighter("cs-brawler", ("martial-arts-master", 3), weapon="unarmed"), {}, 0, 1),
    (fighter(("weapon-expert", 3)), {}, 0, 3),
    (fighter(("weapon-expert", 3), stance={"weaponExpertDefense": 2}), {}, 0, 1),
    (fighter(("sharpshooter", 2), "weapon-expert", weapon="bow"), {}, 0, 2),
    (fighter("sharpshooter", weapon="bow", stance={"sharpshooterDefense": 1}), {}, 0, 0),
    (fighter("frenzy"), {}, 0, 0),
    (fighter("frenzy", stance={"frenzy": True}), {}, 1, 0),
    (fighter(("assassin", 2)), {}, 0, 0),
    (fighter(("assassin", 2), "ambusher"), {"surprise": "partial"}, 2, 0),
    (fighter(("assassin", 2), "ambusher", weapon="bow"), {"surprise": "moving"}, 1, 0),
    (fighter(("weapon-expert", 3)), {"targets": 2}, 0, 2),
    (fighter(("weapon-expert", 3)), {"targets": 2, "followUp": True}, 0, 1),
    (fighter(("weapon-expert", 3)), {"targets": 2, "damageShare": 0}, 0, 0),
]

EXPERT_DWARF = {
    "character": BOOK_DWARF | {"traits": [{"id": "weapon-expert"}]},
    "stance": {"weaponExpertDefense": 1},
}
DEFENSES = [
    (None, {"character": BOOK_DWARF}, {}, (2, 3, 2, 3)),
    (None, EXPERT_DWARF, {}, (3, 3, 2, 2)),
    (BOW, EXPERT_DWARF, {}, (2, 3, 2, 3)),
    (None, {"character": BOOK_DWARF}, {"feint": 3}, (0, 2, 2, 6)),
    (None, {"character": BOOK_DWARF}, {"feint": 6}, (0, 0, 1, 9)),
    (None, {"character": BOOK_DWARF, "state": condition("helpless")}, {}, (0, 3, 2, 5)),
    (None, None, {}, (1, 0, 1, 8)),
    (None, fighter("agile", "tough"), {}, (1, 0, 3, 6)),
    (None, fighter("frenzy", stance={"frenzy": True}), {}, (1, 0, 2, 7)),
    (None, fighter("frenzy", "tough", stance={"frenzy": True}), {}, (1, 0, 2, 7)),
    (None, fighter(("warrior-instinct", 3), ("parry", 2), items=["full-plate"]), {}, (6, 4, 0, 0)),
    (BOW, fighter(("parry", 2)), {}, (1, 0, 1, 8)),
    (BOW, fighter(("dodge", 2)), {}, (3, 0, 1, 6)),
    (BOW, fighter("dodge", items=["brigandine-greaves"]), {}, (1, 3, 1, 5)),
    (BOW, fighter("sharpshooter", stance={"sharpshooterDefense": 1}), {}, (2, 0, 1, 7)),
    (None, fighter("cs-fencer", weapon="rapier"), {}, (2, 0, 1, 7)),
    (None, fighter(weapon="rapier"), {}, (1, 0, 1, 8)),
    (None, fighter(("mobile", 2)), {"opportunity": "other"}, (3, 0, 1, 6)),
    (None, fighter("war-caster"), {"opportunity": "casting"}, (2, 0, 1, 7)),
    (None, fighter(("martial-arts-master", 3)), {"opportunity": "unarmed"}, (4, 0, 1, 5)),
    (None, fighter("war-caster", "martial-arts-master"), {"opportunity": "other"}, (1, 0, 1, 8)),
    (None, None, {"sentinel": 2}, (2, 0, 1, 7)),
    (None, fighter(state={"defenseBonus": 1}), {}, (2, 0, 1, 7)),
    (None, fighter(items=["brigandine"]), {"location": "limb"}, (1, 0, 1, 8)),
    (None, fighter(items=["brigandine-greaves"]), {"location": "limb"}, (1, 3, 1, 5)),
    (None, fighter(items=["brigandine"]), {"location": "head"}, (1, 0, 1, 8)),
    (None, fighter(items=["brigandine", "light-helm"]), {"location": "head"}, (1, 1, 1, 7)),
    (None, fighter(items=["brigandine", "helm"]), {"location": "head"}, (1, 3, 1, 5)),
    (None, fighter(items=["helm"]), {"location": "head"}, (1, 2, 1, 6)),
    (None, fighter(items=["helm"]), {}, (1, 0, 1, 8)),
    (None, fighter(items=["full-plate", "helm"]), {"location": "head"}, (1, 4, 1, 4)),
]


@pytest.mark.parametrize(("attacker", "defender", "options", "target", "bane"), TARGETS)
def test_target_and_bane_dice(attacker, defender, options, target, bane):
    result = attack(attacker, defender, **options)
    assert sum(applied(result["target"]).values()) == target
    assert sum(applied(result["baneDice"]).values()) == bane
    assert [roll["purpose"] for roll in result["dice"]["rolls"]].count("bane") == bane


@pytest.mark.parametrize(("attacker", "options", "hit", "damage"), BONUSES)
def test_hit_and_damage(attacker, options, hit, damage):
    result = attack(attacker, **options)
    assert sum(applied(result["hitBonus"]).values()) == hit
    assert sum(applied(result["damageBonus"]).values()) == damage


@pytest.mark.parametrize(("attacker", "defender", "options", "expected"), DEFENSES)
def test_defense_bands(attacker, defender, options, expected):
    assert bands(attack(attacker, defender, **options)) == expected


def test_an_overridden_modifier_stays_listed_with_its_reason():
    parts = attack(fighter("ambidextrous"), offHand=True)["target"]["parts"]
    (off_hand,) = [part for part in parts if part["source"] == "off-hand"]
    assert (off_hand["amount"], off_hand["applied"]) == (4, False)
    assert "Ambidextrous" in off_hand["reason"]


def test_the_default_weapon_is_the_first_at_hand_and_a_ref_picks_another():
    items = ["shield", {"item": "axe", "carry": "stowed"}, "mace"]
    items.append({"item": "mace", "quality": "superior", "ref": "Heirloom"})
    plain, heirloom = (attack(fighter(items=items, weapon=name)) for name in (None, "Heirloom"))
    assert "with a mace" in plain["summary"]
    assert (plain["target"]["value"], heirloom["target"]["value"]) == (11, 10)
    assert "bare hands" in attack(fighter(weapon=None))["summary"]


@pytest.mark.parametrize(
    ("attacker", "options", "pointer"),
    [
        (fighter(), {"distance": 2}, "/options/distance"),
        (fighter(weapon="lance"), {"distance": 3}, "/options/distance"),
        (fighter(weapon="dagger"), {"distance": 13}, "/options/distance"),
        (fighter("sweep"), {"targets": 3}, "/options/targets"),
        (fighter("strong"), {"targets": 2, "damageShare": 2}, "/options/damageShare"),
        (BOW, {"move": "charge"}, "/options/move"),
        (fighter(items=[{"item": "chest", "quantity": 9}]), {"move": "fast"}, "/options/move"),
        (fighter(weapon="torch"), {}, "/attacker/weapon"),
        (fighter(weapon="longswrod"), {}, "/attacker/weapon"),
        (fighter("pary"), {}, "/attacker/character/traits/0/id"),
        (fighter(stance={"weaponExpertDefense": 1}), {}, "/attacker/stance/weaponExpertDefense"),
        (fighter(stance={"frenzy": True}), {}, "/attacker/stance/frenzy"),
        (fighter(state={"wounds": 4}), {}, "/attacker/state/wounds"),
        (fighter(state=condition("stunned")), {}, "/attacker/state/conditions"),
    ],
)
def test_an_impossible_attack_is_refused(attacker, options, pointer):
    fault = refusal(resolve_attack, attacker=attacker, defender=fighter(), options=options)
    assert fault.pointer == pointer


def explained(result, number, source):
    parts = (result | result["defense"])[number]["parts"]
    fields = ("label", "amount", "ruling", "reason")
    found = [tuple(each.get(name) for name in fields) for each in parts if each["source"] == source]
    return [each[: 4 if each[3] else 3] for each in found]


HELPLESS = fighter(state=condition("helpless"))
NO_MISSILE = "This is no missile attack."
IS_HELPLESS = "The target is helpless."
SEES = "The attacker sees well enough."
EXPERT = fighter(("weapon-expert", 2), stance={"weaponExpertDefense": 1})
SADDLE = "Fighting from the saddle"
# The two fighters, the options, a number, a source, and the label, amount, ruling and any reason
# of each part that it has from that source.
PARTS = [
    (None, None, {}, "baneDice", "base", [("Every attack", 1, "bane-dice")]),
    (None, None, {"followUp": True}, "baneDice", "base",
     [("Every attack", 1, "bane-dice", "Bane is rolled once for the whole attack.")]),
    (None, None, {"modifier": 2}, "target", "modifier", [("GM's modifier", 2, None)]),
    (None, None, {}, "target", "modifier", []),
    (fighter(weapon="sling"), None, {}, "target", "untrained",
     [("Untrained: Sling", 4, "weapon-profiles")]),
    (None, None, {"mounted": True}, "target", "mounted", [(SADDLE, 4, "mounted-combat")]),
    (fighter(weapon="sling"), None, {"mounted": True}, "baneDice", "mounted",
     [(SADDLE, 1, "mounted-combat", "The penalty for missing training applies once.")]),
    (fighter(state=BLIND), None, {}, "target", "blind", [("Blind", 8, "blind")]),
    (fighter(state=BLIND), None, {"light": "dim"}, "target", "light", []),
    (None, None, {"unseen": True}, "baneDice", "blind", [("Unseen target", 2, "blind")]),
    (fighter("dark-vision"), None, {"unseen": True, "light": "lit"}, "target", "blind",
     [("Unseen target", 8, "blind")]),
    (None, None, {"light": "dark"}, "target", "blind", [("Target in the dark", 8, "blind")]),
    (None, None, {"light": "dark"}, "target", "light", []),
    (None, None, {"light": "dim"}, "target", "light", [("Dim light", 2, "dim-light")]),
    (fighter("night-vision"), None, {"light": "dim"}, "target", "light",
     [("Dim light", 2, "dim-light", SEES)]),
    (fighter("dark-vision"), None, {"light": "dark"}, "target", "light",
     [("Target in the dark", 8, "dim-light", SEES)]),
    (None, None, {"offHand": True}, "target", "off-hand", [("Off hand", 4, "off-hand")]),
    (None, None, {"opportunity": "other"}, "target", "opportunity",
     [("Attack of opportunity", 4, "opportunity-attacks")]),
    (None, None, {"move": "charge"}, "target", "move", [("Charge", 0, "charge")]),
    (None, None, {"location": "head"}, "target", "location", [("Aimed at the head", 4, None)]),
    (None, HELPLESS, {"surprise": "partial"}, "target", "surprise",
     [("Helpless target", -6, "helpless"), ("Partial surprise", -2, None, IS_HELPLESS)]),
    (None, HELPLESS | {"stance": {"defensive": True}}, {}, "target", "stance",
     [("Target fights defensively", 2, None, IS_HELPLESS)]),
    (None, None, {"intoMelee": "clear"}, "target", "into-melee",
     [("Clear shot into melee", 2, None, NO_MISSILE)]),
    (BOW, None, {"cover": True}, "target", "cover", [("Cover", 2, "cover")]),
    (None, None, {"cover": True}, "target", "cover", [("Cover", 2, "cover", NO_MISSILE)]),
    *[
        (BOW, None, {"distance": far}, "target", "range", [(label, amount, "range-penalties")])
        for far, label, amount in
        ((12, "Short range", 0), (24, "Long range", 4), (48, "Extreme range", 8))
    ],
    (None, None, {"allies": 1}, "target", "team-up", [("Allies in the melee", -2, "team-up")]),
    (None, None, {}, "target", "team-up", []),
    (BOW, None, {"allies": 1}, "target", "team-up",
     [("Allies in the melee", -2, "team-up", "Allies help only a melee attack.")]),
    (None, fighter("melee-specialist"), {"allies": 2}, "target", "melee-specialist",
     [("Melee Specialist I", 2, "team-up")]),
    (None, None, {"feint": 2}, "hitBonus", "feint", [("Feint", 2, None)]),
    (None, None, {"extraDamage": 2}, "damageBonus", "extra-damage", [("Extra Damage", 2, None)]),
    (None, None, {}, "damageBonus", "weapon", [("Any weapon", 0, "weapon-profiles")]),
    (FISTS, None, {}, "damageBonus", "weapon", [("Unarmed", -1, "weapon-profiles")]),
    (EXPERT, None, {}, "damageBonus", "stance",
     [("Expertise put on Defense", -1, "damage-advantage")]),
    (None, EXPERT, {}, "defenseBonus", "stance",
     [("Expertise put on Defense", 1, "damage-advantage")]),
    (fighter(("weapon-expert", 2)), None, {"targets": 2}, "damageBonus", "multiple-foes",
     [("Given to other foes", -1, "multiple-foes")]),
    (FISTS, None, {"targets": 2, "followUp": True}, "damageBonus", "multiple-foes", []),
]  # fmt: skip


@pytest.mark.parametrize(("attacker", "defender", "options", "number", "source", "parts"), PARTS)
def test_a_part_names_its_cause_and_its_ruling(attacker, defender, options, number, source, parts):
    result = attack(attacker, defender, **options)
    assert explained(result, number, source) == parts
    assert {each[2] for each in parts if len(each) == 3} <= {*result["rulings"], None}


def test_the_parts_that_starter_adds():
    def under_starter(attacker, defender, **options):
        fields = {"attacker": attacker, "defender": defender, "options": options}
        return ask(resolve_attack, ruleset="starter", dice={"seed": "s"}, **fields)

    finishing = [("Helpless target", 4, "finishing-blow")]
    assert explained(under_starter(fighter(), HELPLESS), "damageBonus", "helpless") == finishing
    assert explained(under_starter(BOW, HELPLESS), "damageBonus", "helpless") == []
    assert explained(attack(None, HELPLESS), "damageBonus", "helpless") == []
    for modifier, limit in ((9, []), (12, [("A natural 20 hits", -3, "twenty-hits")])):
        result = under_starter(fighter(), fighter(), modifier=modifier, feint=1)
        assert (explained(result, "target", "limit"), result["target"]["value"]) == (limit, 20 + 6)
        assert ("twenty-hits" in result["rulings"]) == bool(limit)


@pytest.mark.parametrize(
    ("attacker", "options", "code", "reason", "values"),
    [
        (BOW, {"distance": 49}, "out_of_range", "beyond_range",
         {"item": "bow", "count": 49, "limit": 48}),
        (fighter(("sweep", 2)), {"targets": 4}, "missing_trait", "too_many_foes", {"limit": 3}),
        (fighter(), {"targets": 3}, "missing_trait", "too_many_foes", {"limit": 2}),
        (fighter("strong"), {"damageShare": 2}, "out_of_range", "damage_share_too_large",
         {"count": 2, "limit": 1}),
        (BOW, {"move": "charge"}, "invalid_value", "charge_needs_melee", None),
        (fighter(items=[{"item": "chest", "quantity": 9}]), {"move": "fast"}, "cannot_act",
         "too_laden_to_charge", None),
        (fighter(state={"wounds": 4}), {}, "cannot_act", "fighter_is_dead", None),
        (fighter(state=condition("stunned")), {}, "cannot_act", "condition_stops_attack",
         {"condition": "stunned"}),
    ],
)  # fmt: skip
def test_a_refusal_has_its_code_and_its_reason(attacker, options, code, reason, values):
    fault = refusal(resolve_attack, attacker=attacker, defender=fighter(), options=options)
    given = fault.values and to_data(fault.values)
    assert (fault.code, fault.reason, given) == (code, reason, values)


def effect(changes, by, *when):
    return {"changes": changes, "by": by, "when": list(when), "label": "Charm"}


def test_a_weapons_own_effects_count_where_their_conditions_hold():
    effects = [
        {"changes": "attack_target", "by": -3, "when": ["melee"]},
        {"changes": "defense", "by": 2, "when": ["melee"]},
    ]
    rules = {"items": [{"id": "longsword", "effects": effects}]}
    fields = {"houseRules": rules, "defender": fighter(), "dice": {"rolls": QUIET_ROLLS}}
    blow, shot = (ask(resolve_attack, attacker=each, **fields) for each in (fighter(), BOW))
    assert [(e["target"]["value"], e["defense"]["avoid"]) for e in (blow, shot)] == [
        (8, 3),
        (11, 1),
    ]


@pytest.mark.parametrize(
    ("when", "options", "otherwise"),
    [
        ("charge", {"move": "charge"}, {"move": "fast"}),
        ("mounted", {"mounted": True}, {}),
        ("off_hand", {"offHand": True}, {}),
        ("two_foes", {"targets": 2}, {}),
        ("daylight", {"light": "daylight"}, {"light": "lit"}),
        ("surprise", {"surprise": "partial"}, {}),
        ("for_ward", {"opportunity": "ignoring"}, {"opportunity": "other"}),
    ],
)
def test_an_effect_counts_only_in_its_circumstance(when, options, otherwise):
    attacker = fighter(effects=[effect("hit", 1, when)])
    assert [attack(attacker, **e)["hitBonus"]["value"] for e in (options, otherwise)] == [1, 0]


@pytest.mark.parametrize(("by", "dice"), [(2, 3), (-1, 0), (-3, 0)])
def test_an_effect_adds_bane_dice_or_takes_them_down_to_none(by, dice):
    rolls = attack(fighter(effects=[effect("bane", by)]))["dice"]["rolls"]
    assert [each["purpose"] for each in rolls].count("bane") == dice


def test_relief_from_two_sources_cancels_no_more_than_the_allies_give():
    defender = fighter("melee-specialist", effects=[effect("team_up_relief", 4, "melee")])
    assert attack(None, defender, allies=2)["target"]["value"] == 11


@pytest.mark.parametrize(
    ("item", "carry", "weapon"),
    [
        ("buckler", "carried", "longsword"),
        ("main-gauche", "stowed", "longsword"),
        ("main-gauche", "carried", "great-weapon"),
    ],
)
def test_a_fencer_does_not_parry_with_what_is_not_in_the_off_hand(item, carry, weapon):
    fencer = fighter("cs-fencer", items=[{"item": item, "carry": carry}], weapon=weapon)
    assert attack(None, fencer)["target"]["value"] == 11


def test_the_wounds_of_an_attacker_cite_their_ruling_even_on_a_miss():
    assert "wound-track" not in attack(rolls={"attack": [1]})["rulings"]
    assert "wound-track" in attack(fighter(state={"wounds": 1}), rolls={"attack": [1]})["rulings"]
