import pytest

from tests.combat.support import QUIET_ROLLS, attack, bands, condition, fighter
from tests.support import BOOK_DWARF, ask, refusal
from tiercel.combat.attack.resolve_attack import resolve_attack

DWARF = {"character": BOOK_DWARF}
KILLER = fighter(("weapon-expert", 3))


def test_the_books_dwarf_face_by_face():
    outcomes = [
        attack(defender=DWARF, rolls={"defense": [face]})["outcome"] for face in range(10, 0, -1)
    ]
    assert outcomes == ["avoided"] * 2 + ["deflected"] * 3 + ["partial"] * 2 + ["full"] * 3


@pytest.mark.parametrize(
    ("face", "modifier", "hits"), [(10, 0, False), (11, 0, True), (1, -30, False), (20, 10, False)]
)
def test_the_attack_die(face, modifier, hits):
    assert (attack(rolls={"attack": [face]}, modifier=modifier)["outcome"] != "miss") == hits


def test_the_damage_table_for_full_and_partial_hits():
    def injuries(attacker, defense):
        rolls = ({"defense": [defense], "damage": [face]} for face in range(1, 7))
        return " ".join(attack(attacker, rolls=each)["injury"] for each in rolls)

    assert injuries(None, 1) == "scratch scratch wound wound wound critical"
    assert injuries(None, 9) == "none none scratch scratch scratch wound"
    assert injuries(KILLER, 1) == "wound wound critical critical killing killing"


@pytest.mark.parametrize(
    ("traits", "wounds", "damage", "after", "health"),
    [
        ((), 0, 1, 0, "unhurt"),
        ((), 0, 3, 1, "wounded"),
        ((), 0, 6, 2, "critical"),
        ((), 2, 6, 4, "dead"),
        (("tough",), 0, 6, 2, "wounded"),
        (("tough",), 2, 6, 4, "critical"),
        (("tough",), 4, 3, 5, "dead"),
    ],
)
def test_the_wound_track(traits, wounds, damage, after, health):
    result = attack(defender=fighter(*traits, state={"wounds": wounds}), rolls={"damage": [damage]})
    assert (result["defender"]["state"]["wounds"], result["defender"]["health"]) == (after, health)


@pytest.mark.parametrize(("damage", "faces"), [(1, 1), (3, 2), (6, 3)])
def test_losing_a_phase(damage, faces):
    def owed(face, before=0):
        rolls = {"damage": [damage], "phaseLoss": [face]}
        result = attack(defender=fighter(state={"lostPhases": before}), rolls=rolls)
        return result["defender"]["state"]["lostPhases"]

    assert (owed(faces), owed(faces + 1), owed(1, before=2)) == (1, 0, 2)


@pytest.mark.parametrize(
    ("rank", "face", "lives"), [(1, 10, False), (1, 11, True), (2, 5, False), (2, 6, True)]
)
def test_hard_to_kill(rank, face, lives):
    rolls = {"damage": [6], "survival": [face], "duration": [4]}
    state = attack(KILLER, fighter(("hard-to-kill", rank)), rolls)["defender"]["state"]
    expected = (3, [{"id": "helpless", "phases": 4}]) if lives else (4, [])
    assert (state["wounds"], state["conditions"]) == expected


def test_a_natural_twenty_goes_where_the_tactics_say():
    def twenty(choice):
        rolls = {"attack": [20], "defense": [4], "damage": [5]}
        return attack(fighter(tactics={"natural20": choice}), DWARF, rolls)

    hit, damage, defense = map(twenty, ("hit", "damage", "defense"))
    assert (hit["hitBonus"]["value"], bands(hit), hit["outcome"]) == (1, (1, 3, 2, 4), "full")
    assert (damage["damageBonus"]["value"], damage["outcome"], damage["injury"]) == (
        1,
        "partial",
        "wound",
    )
    assert (defense["attacker"]["state"]["defenseBonus"], defense["injury"]) == (1, "scratch")


def test_bane_dice_bring_chaos_and_fatigue_even_on_a_miss():
    result = attack(fighter(state={"fatigue": 2}), rolls={"attack": [2], "bane": [2, 2, 1]})
    assert (result["chaos"], result["attacker"]["state"]["fatigue"]) == (True, 3)


@pytest.mark.parametrize(
    ("tactic", "expected"),
    [
        ("never", "wound critical killing"),
        ("ask", "wound critical killing"),
        ("lethal", "wound critical critical"),
        ("critical", "wound wound critical"),
        ("always", "scratch wound critical"),
    ],
)
def test_fortune_by_tactic(tactic, expected):
    defender = fighter(pc=True, tactics={"fortune": tactic})
    assert (
        " ".join(attack(KILLER, defender, {"damage": [f]})["injury"] for f in (1, 3, 5)) == expected
    )


def test_fortune_covers_a_last_wound_and_runs_out():
    def injury(spent):
        state = {"wounds": 3, "fortuneSpent": spent}
        return attack(defender=fighter(pc=True, state=state))["injury"]

    assert (injury(2), injury(3)) == ("scratch", "wound")


def test_fortune_is_kept_unless_the_injury_would_kill_or_the_fighter_never_spends_it():
    assert attack(defender=fighter(pc=True))["injury"] == "wound"
    miser = fighter(pc=True, tactics={"fortune": "never"}, state={"wounds": 3})
    assert attack(defender=miser)["injury"] == "wound"


def test_a_decision_overrides_the_tactic():
    eager = fighter(pc=True, tactics={"fortune": "always"})
    assert attack(defender=eager, decisions={"reduceInjury": False})["injury"] == "wound"
    assert (
        attack(defender=fighter(pc=True), decisions={"reduceInjury": True})["injury"] == "scratch"
    )


def test_each_side_pays_for_rerolling_its_own_dice():
    rerolls = [{"purpose": "bane", "index": 0}, {"purpose": "defense", "index": 0}]
    attacker = fighter(pc=True, state={"wounds": 1})
    rolls = {"bane": [2, 9, 8], "defense": [1, 10]}
    result = attack(attacker, fighter(pc=True), rolls, {"reroll": rerolls})
    assert (result["outcome"], result["attacker"]["state"]["fatigue"]) == ("avoided", 0)
    assert [result[side]["state"]["fortuneSpent"] for side in ("attacker", "defender")] == [1, 1]
    assert [roll["value"] for roll in result["dice"]["rolls"] if not roll["kept"]] == [2, 1]


@pytest.mark.parametrize(
    ("decisions", "code"),
    [
        ({"reroll": [{"purpose": "attack"}]}, "cannot_reroll"),
        ({"reroll": [{"purpose": "bane"}] * 2}, "cannot_reroll"),
        ({"reroll": [{"purpose": "stray"}]}, "no_such_roll"),
        ({"reroll": [{"purpose": "defense"}]}, "no_fortune"),
        ({"reduceInjury": True}, "no_fortune"),
    ],
)
def test_fortune_that_cannot_be_spent(decisions, code):
    fields = {"attacker": fighter(pc=True), "defender": fighter(), "dice": {"rolls": QUIET_ROLLS}}
    assert refusal(resolve_attack, decisions=decisions, **fields).code == code


def test_a_miss_into_melee_may_stray_and_auto_hit_resolves_it():
    def stray(face):
        rolls = {"attack": [2], "stray": [face]}
        return attack(fighter(weapon="bow"), rolls=rolls, intoMelee="clear")["strayShot"]["hit"]

    assert (stray(15), stray(16)) == (False, True)
    rolls = attack(fighter(weapon="bow"), autoHit=True)["dice"]["rolls"]
    assert [roll["purpose"] for roll in rolls] == ["defense", "damage", "phaseLoss"]


def test_a_reported_seed_replays_and_none_is_reported_unless_needed():
    fields = {"attacker": fighter(), "defender": DWARF}
    first = ask(resolve_attack, **fields)
    assert ask(resolve_attack, **fields, dice={"seed": first["dice"]["seed"]}) == first
    assert "seed" not in attack()["dice"]


def test_a_seeded_die_sent_back_is_rerolled_as_if_it_were_still_seeded():
    fields = {
        "attacker": fighter(pc=True),
        "defender": DWARF,
        "decisions": {"reroll": [{"purpose": "bane"}]},
    }
    seeded = [
        r["value"] for r in ask(resolve_attack, **fields, dice={"seed": "s"})["dice"]["rolls"]
    ]
    again = ask(resolve_attack, **fields, dice={"seed": "s", "rolls": {"bane": [seeded[1]]}})
    assert [roll["value"] for roll in again["dice"]["rolls"]] == seeded


def test_rulings_and_the_summary_follow_what_happened():
    miss, hit = attack(rolls={"attack": [2]}), attack(rolls={"damage": [6], "phaseLoss": [1]})
    assert set(hit["rulings"]) - set(miss["rulings"]) == {
        "damage-table",
        "wound-track",
        "lost-phase",
    }
    assert hit["summary"] == (
        "Attacker hits Defender with a longsword for a critical injury, "
        "and Defender is critically wounded and loses a phase."
    )


@pytest.mark.parametrize("face", [19, 20])
def test_the_ruling_on_a_natural_twenty_is_cited_for_one(face):
    assert ("natural-twenty" in attack(rolls={"attack": [face]})["rulings"]) == (face == 20)


def test_a_twenty_on_damage_adds_nothing_to_another_face():
    hitter = fighter(tactics={"natural20": "damage"})
    injuries = [attack(hitter, rolls={"attack": [n], "damage": [2]})["injury"] for n in (19, 20)]
    assert injuries == ["scratch", "wound"]


def test_the_dice_have_the_sides_that_the_rulings_give():
    def sides(result):
        return {each["purpose"]: each["sides"] for each in result["dice"]["rolls"]}

    assert sides(attack()) == {"attack": 20, "bane": 20, "defense": 10, "damage": 6, "phaseLoss": 6}
    shot = attack(fighter(weapon="bow"), rolls={"attack": [1], "stray": [16]}, intoMelee="clear")
    assert sides(shot)["stray"] == 20


def test_only_a_shot_into_melee_strays():
    assert "strayShot" not in attack(rolls={"attack": [1]}, intoMelee="clear")
    assert "strayShot" not in attack(fighter(weapon="bow"), rolls={"attack": [1]})


def test_the_dead_and_the_unhurt_roll_for_no_phase():
    for result in (attack(None, fighter(state={"wounds": 3})), attack(rolls={"defense": [10]})):
        assert "phaseLoss" not in [each["purpose"] for each in result["dice"]["rolls"]]


def test_a_decision_to_spend_fortune_that_one_lacks_is_refused_at_that_decision():
    fields = {"attacker": fighter(), "defender": fighter(), "dice": {"rolls": QUIET_ROLLS}}
    fault = refusal(resolve_attack, **fields, decisions={"reduceInjury": True})
    assert (fault.pointer, fault.reason) == ("/decisions/reduceInjury", "defender_has_no_fortune")


def test_under_starter_an_injury_ends_a_trance_and_a_brute_outlives_a_killing_injury():
    def blow(defender, damage):
        fields = {"attacker": KILLER, "defender": defender, "ruleset": "starter"}
        return ask(resolve_attack, **fields, dice={"rolls": QUIET_ROLLS | {"damage": [damage]}})

    entranced = blow(fighter(state=condition("entranced", 3)), 1)
    assert (entranced["injury"], entranced["defender"]["state"]["conditions"]) == ("wound", [])
    ogre = blow({"character": {"creature": "ogre"}}, 6)
    assert (ogre["injury"], ogre["defender"]["state"]["wounds"]) == ("killing", 4)


def test_a_scratch_is_not_lethal_to_one_who_is_a_point_from_death():
    result = attack(None, fighter(pc=True, state={"wounds": 3}), rolls={"damage": [1]})
    assert (result["injury"], result["defender"]["state"]["fortuneSpent"]) == ("scratch", 0)


def test_a_decision_spends_fortune_for_one_who_never_would():
    defender = fighter(pc=True, tactics={"fortune": "never"})
    assert attack(None, defender, decisions={"reduceInjury": True})["injury"] == "scratch"


@pytest.mark.parametrize(("wounds", "spent"), [(0, 1), (3, 2)])
def test_where_two_points_may_go_on_an_injury_the_second_is_spent_only_to_live(wounds, spent):
    result = ask(
        resolve_attack,
        houseRules={"settings": {"fortunePerInjury": 2}},
        attacker=fighter(),
        defender=fighter(pc=True, state={"wounds": wounds}),
        decisions={"reduceInjury": True},
        dice={"rolls": QUIET_ROLLS | {"damage": [6]}},
    )
    assert result["defender"]["state"]["fortuneSpent"] == spent
