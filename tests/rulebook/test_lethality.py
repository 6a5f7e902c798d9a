"""Who can be hit and what kills, by the book and under `starter`."""

from fractions import Fraction

import pytest

from tests.support import applied, ask, sheet
from tiercel.builder.generation.generate_character import generate_character
from tiercel.combat.attack.resolve_attack import resolve_attack
from tiercel.combat.odds.attack_odds import attack_odds

CLUBBER = {"character": {}, "weapon": "club"}


def odds(attacker, defender, ruleset="starter", **more):
    return ask(attack_odds, attacker=attacker, defender=defender, ruleset=ruleset, **more)


def test_no_veteran_on_guard_is_safe_from_a_badly_hurt_novice():
    spent = {"wounds": 2, "fatigue": 3}
    immune = {"basic": 0, "starter": 0}
    for seed in range(30):
        character = ask(generate_character, role="melee", xp=75, dice={"seed": str(seed)})
        character = character["character"]
        ranks = max([t["rank"] for t in character["traits"] if t["id"] == "weapon-expert"] or [0])
        guard = {
            "character": character,
            "stance": {"defensive": True, "weaponExpertDefense": ranks},
        }
        for ruleset in immune:
            chances = [
                odds({"character": {}, "weapon": weapon, "state": state}, guard, ruleset)
                for weapon in ("club", "bow")
                for state in ({}, spent)
            ]
            immune[ruleset] += any(each["injury"]["wound"]["value"] == 0 for each in chances)
    assert immune["basic"] >= 15
    assert immune["starter"] == 0


def test_a_twenty_hits_any_target_but_buys_no_trade():
    warded = {"character": {}, "effects": [{"label": "Ward", "changes": "enemy_target", "by": 15}]}
    assert odds(CLUBBER, warded, "basic")["outcome"]["miss"]["exact"] == "1/1"
    assert odds(CLUBBER, warded)["outcome"]["miss"]["exact"] == "19/20"
    assert odds(CLUBBER, warded, options={"feint": 1})["target"]["value"] == 20 + 6


def test_a_master_swordsman_can_kill_a_helpless_peasant_in_one_blow():
    master = {"character": sheet(("master-of-arms", 4), xp=60), "weapon": "longsword"}
    peasant = {"character": {}, "state": {"conditions": [{"id": "helpless"}]}}
    assert odds(master, peasant, "basic")["death"]["value"] == 0
    # Any face but a 1 hits. Nine Defense faces are full hits, and ten after a 20. Then a 4 kills.
    hits = Fraction(18, 20) * Fraction(9, 10) + Fraction(1, 20)
    assert Fraction(odds(master, peasant)["death"]["exact"]) == hits * Fraction(3, 6)


def test_a_shot_at_the_helpless_gains_no_damage():
    sleeper = {"character": {}, "state": {"conditions": [{"id": "asleep"}]}}
    archer = {"character": {}, "weapon": "bow"}
    blow = ask(resolve_attack, attacker=archer, defender=sleeper, ruleset="starter")
    assert "helpless" not in applied(blow["damageBonus"])


def struck(creature, wounds, damage, **more):
    """The defender after a full hit whose die and Damage bonus come to `damage`."""
    boost = {"label": "Boost", "changes": "damage", "by": damage - 1}
    defender = ask(
        resolve_attack,
        attacker=CLUBBER | {"effects": [boost]},
        defender={"character": {"creature": creature}, "state": {"wounds": wounds}},
        dice={"seed": "1", "rolls": {"attack": [19], "defense": [1], "damage": [1]}},
        ruleset="starter",
        **more,
    )["defender"]
    return defender["state"]["wounds"], defender["health"]


WOUND, CRITICAL, KILLING = 3, 6, 8


@pytest.mark.parametrize(
    ("creature", "before", "damage", "after"),
    [
        ("giant-rat", 0, WOUND, (1, "dead")),
        ("goblin", 0, WOUND, (1, "critical")),
        ("goblin", 0, CRITICAL, (2, "dead")),
        ("bandit", 0, KILLING, (4, "dead")),
        ("ogre", 0, CRITICAL, (2, "unhurt")),
        ("ogre", 2, WOUND, (3, "wounded")),
        ("ogre", 0, KILLING, (4, "wounded")),
        ("ogre", 5, WOUND, (6, "critical")),
        ("ogre", 9, KILLING, (12, "dead")),
    ],
)
def test_rabble_fall_at_once_and_brutes_take_many_blows(creature, before, damage, after):
    assert struck(creature, before, damage) == after


def test_a_setting_says_what_a_killing_injury_costs_a_brute():
    house = {"settings": {"bruteKillingPoints": 7}}
    assert struck("ogre", 0, KILLING, houseRules=house) == (7, "critical")
