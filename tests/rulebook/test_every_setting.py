"""Changing any setting changes some answer."""

import pytest

from tests.combat.support import QUIET_ROLLS, condition, fighter
from tests.support import ask, sheet
from tiercel.core.model import wire_name
from tiercel.operations import OPERATIONS
from tiercel.rulebook.settings import Settings


def blow(attacker=None, defender=None, rolls=None, **options):
    fighters = {"attacker": attacker or fighter(), "defender": defender or fighter()}
    return "resolveAttack", fighters | {
        "options": options,
        "dice": {"seed": "s", "rolls": QUIET_ROLLS | (rolls or {})},
    }


def odds(attacker=None, defender=None):
    return "attackOdds", {"attacker": attacker or fighter(), "defender": defender or fighter()}


def judged(*traits, class_="hsu", careers=("thief",), **fields):
    character = sheet(*traits, careers=[{"id": id_} for id_ in careers], **fields)
    return "validateCharacter", {"character": character | {"class": class_}}


def check(skill, *traits, items=(), **fields):
    return "resolveCheck", {
        "character": sheet(*traits, items=items),
        "skill": skill,
        "dice": {"seed": "s"},
        **fields,
    }


def load(character):
    return "equipmentTotals", {"items": [], "character": character}


def trip(by):
    return "journey", {"legs": [{"by": by, "miles": 100}]}


def move(race):
    return "diceMovement", {"character": sheet(race=race), "dice": {"seed": "s"}}


def plan(*types, faces=(1,), difficulty=None, **fields):
    actions = [{"type": type_, "difficulty": difficulty} for type_ in types]
    return "slotMovement", {
        "actions": actions,
        "dice": {"seed": "s", "rolls": {"stress": list(faces)}},
        **fields,
    }


def paths(*rows):
    return "reach", {"system": "dice", "map": list(rows), "start": {"x": 0, "y": 0}, "budget": 5}


BOW, BLIND = fighter(weapon="bow"), fighter(state=condition("blind"))
SLAYER = fighter(("weapon-expert", 3))

CHANGES = {
    "baseFortune": (1, judged()),
    "npcFortune": (1, judged(class_=None)),
    "savedPointsNeedGm": (False, judged(("master-of-arms", 2), "riposte", xp=20)),
    "scholarlyCareers": (["cook"], judged(class_="psu", careers=("thief", "cook", "sailor"))),
    "limitedCombatRank": (2, judged(("marksman", 2), class_="psu", xp=20)),
    "limitedMagicLevel": (1, judged(race="dwarf", spells=[{"name": "Spark", "level": 1}])),
    "skillFocusBonus": (1, check("heal", ("heal", 2))),
    "skillTarget": (10, check("heal", "heal")),
    "untrainedPenalty": (1, check("heal")),
    "attributeCheckBonus": (1, check("strength", "strong")),
    "settingSkills": (["heal"], check("heal", "rover", setting="outdoor")),
    "resistAdvantage": (1, check("notice", "alert")),
    "encumbranceBands": ([{"id": "free"}], load(sheet())),
    "strongLoadPercent": (200, load(sheet("strong"))),
    "smallLoadPercent": (50, load(sheet(race="gnome"))),
    "coinEn": (0.02, load(sheet(purse={"gold": 100}))),
    "bareHeadArmor": (1, blow(location="head")),
    "bareLimbArmor": (1, blow(location="limb")),
    "foodSharePercent": (
        20,
        ("lifestyleCost", {"lifestyle": "wealthy", "character": sheet("abstemious")}),
    ),
    "feedPerDay": (2, ("ledger", {"mounts": [{"item": "pony"}]})),
    "walkingMph": (3, trip("foot")),
    "coachMph": (5, trip("coach-between-towns")),
    "landHoursPerDay": (10, trip("foot")),
    "shipHoursPerDay": (12, trip("galley")),
    "agilePartialFaces": (0, odds(defender=fighter("agile"))),
    "defenseFloor": (
        True,
        odds(defender=fighter(("warrior-instinct", 3), "parry", items=["full-plate"])),
    ),
    "damageDie": (8, odds()),
    "damageTable": ([{"injury": "killing"}], odds()),
    "partialHitLevels": (2, odds()),
    "weaponDamage": (1, odds()),
    "greatWeaponDamage": (2, odds(fighter(weapon="great-weapon"))),
    "lanceChargeDamage": (2, blow(fighter(weapon="lance"), move="charge")),
    "unarmedDamage": (0, odds(fighter(weapon="unarmed"))),
    "reachSquares": (3, blow(fighter(weapon="spear"), distance=3)),
    "woundPoints": (2, blow()),
    "criticalPoints": (3, blow(rolls={"damage": [6]})),
    "woundedAt": (2, blow()),
    "criticalAt": (1, blow()),
    "deadAt": (2, odds()),
    "toughExtraWounds": (0, odds(defender=fighter("tough", state={"wounds": 3}))),
    "hardToKillTargets": ([2], odds(SLAYER, fighter("hard-to-kill"))),
    "phaseLossFaces": ([6, 6, 6], blow()),
    "mostLostPhases": (0, blow(rolls={"phaseLoss": [1]})),
    "baseBaneDice": (0, odds()),
    "mostFatigue": (0, odds()),
    "fortunePerInjury": (2, blow(defender=fighter(pc=True, tactics={"fortune": "always"}))),
    "shortRangePenalty": (1, blow(BOW)),
    "longRangePenalty": (1, blow(BOW, distance=13)),
    "extremeRangePenalty": (1, blow(BOW, distance=25)),
    "armoredSkillPenalty": (1, check("climb", items=["brigandine"])),
    "teamUpBonus": (1, blow(allies=1)),
    "mostTeamUp": (6, blow(allies=3)),
    "offHandPenalty": (1, blow(offHand=True)),
    "blindPenalty": (1, blow(BLIND)),
    "blindBaneDice": (1, blow(BLIND)),
    "opportunityPenalty": (1, blow(opportunity="other")),
    "chargePenalty": (1, blow(move="charge")),
    "helplessCanAvoid": (True, blow(defender=fighter(state=condition("helpless")))),
    "deckJokers": (0, ("duelOdds", {"a": SLAYER, "b": fighter(), "maxRounds": 1})),
    "pace": (3, move("human")),
    "shortPace": (3, move("dwarf")),
    "diagonalExtraCost": (1, paths("..", "..")),
    "cutCorners": (True, paths(".#", "#.")),
    "baseSlots": (1, plan("jump")),
    "leastSlots": (2, plan("jump", agility=-9)),
    "actionsKeepMomentum": (True, plan("dash", "jump")),
    "stressFaces": (2, plan("climb", faces=[2])),
    "stressPerFailure": (2, plan("climb")),
    "extremeStressDie": (4, plan("climb", difficulty="extreme")),
    "burnoutStress": (1, plan("climb")),
    "fallRoundsUp": (True, ("fall", {"tiles": 4, "agility": 3})),
}


@pytest.mark.parametrize("setting", [wire_name(field) for field in Settings.model_fields])
def test_a_setting_changes_an_answer(setting):
    value, (operation, request) = CHANGES[setting]

    def answer(**more):
        return ask(OPERATIONS[operation].run, **request, **more) | {
            "ruleset": None,
            "rulings": None,
        }

    assert answer() == answer(houseRules={"settings": {}})
    assert answer() != answer(houseRules={"settings": {setting: value}})
