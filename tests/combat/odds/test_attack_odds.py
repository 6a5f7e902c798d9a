import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.combat import icepool_rules
from tests.combat.support import attack, fighter
from tests.support import BOOK_DWARF, ask
from tiercel.combat.odds.attack_odds import attack_odds

ARMORS = {0: [], 1: ["leather"], 2: ["mail-shirt"], 3: ["brigandine"], 4: ["full-plate"]}


def exact(result):
    def fraction(chance):
        assert chance["value"] == float(Fraction(chance["exact"]))
        return Fraction(chance["exact"])

    tables = {
        t: {name: fraction(c) for name, c in result[t].items()} for t in ("outcome", "injury")
    }
    return tables | {name: fraction(result[name]) for name in ("death", "chaos", "fatigue")}


def ranks(**levels):
    return [(name.replace("_", "-"), rank) for name, rank in levels.items() if rank]


@pytest.mark.parametrize("seed", range(120))
def test_odds_match_icepool(seed):
    pick = random.Random(seed)
    arms, expert, instinct, hardy, feint, hurt, tough = (
        pick.randint(0, n) for n in (4, 3, 3, 2, 2, 2, 1)
    )
    armor, wounds = pick.randint(0, 4), pick.randint(0, 3)
    twenty, fortune = (
        pick.choice(["hit", "damage", "defense"]),
        pick.choice(["never", "lethal", "critical", "always"]),
    )
    attacker = fighter(
        *ranks(master_of_arms=arms, weapon_expert=expert),
        state={"wounds": hurt},
        tactics={"natural20": twenty},
    )
    defender = fighter(
        *ranks(warrior_instinct=instinct, hard_to_kill=hardy, tough=tough),
        pc=True,
        items=ARMORS[armor],
        state={"wounds": wounds},
        tactics={"fortune": fortune},
    )
    blow = icepool_rules.Blow(
        target=11 - 4 * arms + 6 * feint + 2 * hurt,
        bane=1 + hurt,
        damage=expert,
        twenty=twenty,
        defense=instinct - feint,
        armor=armor,
        partial=1 + tough,
        wounds=wounds,
        dead_at=4 + tough,
        fortune=fortune,
        survives_on=(21, 11, 6)[hardy],
    )
    result = ask(attack_odds, attacker=attacker, defender=defender, options={"feint": feint})
    assert exact(result) == icepool_rules.attack_odds(blow)


@pytest.mark.parametrize("twenty", ["hit", "damage"])
def test_odds_match_resolving_every_face(twenty):
    attacker = fighter("strong", "master-of-arms", "weapon-expert", tactics={"natural20": twenty})
    defender = {"character": BOOK_DWARF, "state": {"wounds": 3}, "tactics": {"fortune": "critical"}}
    seen = Counter()
    for faces in product(range(1, 21), range(1, 11), range(1, 7)):
        rolls = {
            purpose: [face]
            for purpose, face in zip(("attack", "defense", "damage"), faces, strict=True)
        }
        result = attack(attacker, defender, rolls)
        seen.update([result["outcome"], result["injury"], result["defender"]["health"] == "dead"])
    odds = exact(ask(attack_odds, attacker=attacker, defender=defender))
    for name, chance in (odds["outcome"] | odds["injury"] | {True: odds["death"]}).items():
        assert chance == Fraction(seen[name], 1200)


def test_nobody_tires_past_the_limit():
    odds = exact(ask(attack_odds, attacker=fighter(state={"fatigue": 3}), defender=fighter()))
    assert (odds["fatigue"], odds["chaos"]) == (0, 1 - Fraction(19, 20) ** 4)


def advice(attacker, defender):
    return ask(attack_odds, attacker=attacker, defender=defender, advise=True)["advice"]


def test_a_master_is_told_to_trade_and_a_novice_not_to():
    best = advice(fighter(("master-of-arms", 4)), {"character": BOOK_DWARF})[0]
    assert best["feint"] + best["extraDamage"] > 0
    assert best["gain"] > 0
    best = advice(fighter(), fighter(weapon="unarmed"))[0]
    assert (best["feint"], best["extraDamage"], best["gain"]) == (0, 0, 0)


def test_advice_holds_every_legal_mix_with_its_expected_wounds():
    rows = advice(fighter("weapon-expert", "frenzy"), fighter())
    mixes = {(r["feint"], r["extraDamage"], *r["stance"].values()): r for r in rows}
    # Plain and frenzied can afford either trade. Defensive can afford neither. Each has two splits.
    assert len(mixes) == len(rows) == (3 + 3 + 1) * 2
    assert [row["gain"] for row in rows] == sorted((row["gain"] for row in rows), reverse=True)
    plain = mixes[0, 0, 0, 0, False, False]
    for field, blow in (
        ("woundsDealt", icepool_rules.Blow(damage=1)),
        ("woundsTaken", icepool_rules.Blow()),
    ):
        injury = icepool_rules.attack_odds(blow)["injury"]
        assert plain[field] == pytest.approx(float(injury["wound"] + 2 * injury["critical"]))
