from random import Random

import pytest

from tests.builder.sheets import DWARF, HOMEBREW, codes, fillers, hero, judge, random_sheet, spells
from tests.support import RULES, ask, refusal, sheet
from tiercel.builder.options.character_options import character_options

PROMISED = {"available": {"legal", "incomplete"}, "needs_gm": {"needs_gm"}, "blocked": {"illegal"}}


def options(character, **fields):
    return ask(character_options, character=character, **fields)


def offer(character, id_):
    return [option for option in options(character)["options"] if option["id"] == id_]


def adding(character, option):
    if "level" in option:
        place, entry = "spells", {"name": "Newly learned", "level": option["level"]}
    else:
        place, entry = option["kind"] + "s", {"id": option["id"]}
        if option["kind"] == "trait":
            entry["rank"] = option["rank"]
        if "choices" in option:
            entry["choice"] = (option["choices"] or ["something new"])[-1]
    return character | {place: [*character.get(place, []), entry]}


def assert_kept(character, option, before, **fields):
    after = judge(adding(character, option), **fields)
    promised = PROMISED[option["status"]]
    if before["status"] == "needs_gm" and option["status"] == "available":
        promised = promised | {"needs_gm"}
    assert after["status"] in promised, (character, option)
    assert after["points"]["spent"] - before["points"]["spent"] == option["cost"]
    raised = {finding["code"] for finding in after["findings"]}
    assert {reason["code"] for reason in option["reasons"]} <= raised, (character, option)
    if option.get("kind") and not ("choices" in option and "choice" not in option):
        details = " ".join(finding["detail"] for finding in after["findings"])
        assert [r for r in option["reasons"] if r["detail"] not in details] == [], character


def test_adding_an_option_gives_the_status_and_cost_that_were_promised():
    random, sheets, seen = Random(4), 0, set()
    while sheets < 60:
        character = random_sheet(random, faults=0.05)
        spare = judge(character)["points"]["remaining"] - random.choice([0, 0, 1, 50])
        character["traits"] += [{"id": id_} for id_ in fillers(max(spare, 0))]
        before = judge(character)
        if not before["valid"]:
            continue
        sheets += 1
        result = options(character)
        held = {entry["id"] for entry in character["traits"]} | {"thief", "veteran", "armorer"}
        for option in result["options"] + result["spells"]:
            if "level" in option or option["id"] in held or random.random() < 0.2:
                assert_kept(character, option, before)
                seen.update(reason["code"] for reason in option["reasons"])
    assert seen >= {"over_budget", "saved_points", "spell_limit", "career_cap", "background_cap"}


@pytest.mark.parametrize("character", [hero(race="sphinx"), hero("riddles", "sphinx-lore")])
def test_promises_hold_under_house_rules(character):
    before = judge(character, houseRules=HOMEBREW)
    for option in options(character, houseRules=HOMEBREW)["options"]:
        assert_kept(character, option, before, houseRules=HOMEBREW)


@pytest.mark.parametrize(
    ("character", "id_", "expected"),
    [
        (hero(), "parry", (1, 1, "blocked", ["missing_prerequisite"])),
        (hero("master-of-arms"), "parry", (1, 1, "available", [])),
        (hero(), "warrior-instinct", (2, 1, "blocked", ["tier_too_low"])),
        (hero(), "surgery", (1, 1, "needs_gm", ["gm_discretion"])),
        (hero(race="halfling"), "great-luck", (1, 1, "available", [])),
        (hero("cs-sling", *fillers(8)), "cs-fencer", (1, 0, "available", [])),
        (hero(*fillers(9)), "heal", (1, 1, "blocked", ["over_budget"])),
        (hero(*fillers(9), careers=()), "heal", (1, 1, "blocked", ["career_required"])),
        (hero("stealth", *fillers(8)), "thief", (1, 0, "available", [])),
        (hero("parry"), "heal", (1, 1, "available", [])),
        (sheet(), "sweep", (1, 1, "available", [])),
    ],
)
def test_options(character, id_, expected):
    [option] = offer(character, id_)
    reasons = [reason["code"] for reason in option["reasons"]]
    assert (option["rank"], option["cost"], option["status"], reasons) == expected


def test_a_reason_names_the_option_and_gives_no_advice_to_remove_it():
    [option] = offer(hero("marksman"), "marksman")
    assert option["reasons"][0]["detail"] == "Marksman II needs Tier 2, which begins at 20 XP."


def test_everything_is_offered_that_has_a_rank_left():
    assert len(options(sheet(race=None))["options"]) == len(RULES.traits) + 79
    assert offer(DWARF, "tough") == offer(DWARF, "soldier") == []


def test_each_choice_that_is_held_has_its_own_next_rank():
    focus, new = offer(hero("knowledge:law"), "knowledge")
    assert (focus["rank"], focus["choice"], new["rank"]) == (2, "law", 1)
    assert "law" not in new["choices"]
    assert offer(hero(race="elf"), "keen-senses")[0]["choices"] == ["hearing", "smell", "taste"]


def test_spell_levels():
    result = options(hero(race="dwarf", spells=spells(0)))["spells"]
    expected = [(0, "available"), (1, "needs_gm"), *[(1, "blocked")] * 3]
    assert [(spell["cost"], spell["status"]) for spell in result] == expected


def test_open_slots():
    slots = options(hero("cs-sling", race="gnome", class_="psu", xp=20))["openSlots"]
    assert [(s["source"], s["kind"], s["count"], s.get("level")) for s in slots] == [
        ("race", "trait", 1, None),
        ("class", "trait", 1, None),
        ("class", "spell", 2, 0),
        ("class", "spell", 1, 1),
        ("class", "spell", 1, 0),
        ("points", "trait", 1, None),
        ("career", "career_skill", 3, None),
        ("race", "language", 2, None),
    ]
    assert slots[0]["from"] == ["natural-illusionist", "artificer"]
    assert options(DWARF)["openSlots"] == []


@pytest.mark.parametrize(("race", "class_"), [("half-elf", "psu"), ("dwarf", "nsu")])
def test_whatever_a_slot_offers_fills_it(race, class_):
    character = hero("cs-sling", race=race, class_=class_)
    for slot in options(character)["openSlots"]:
        for id_ in slot["from"] if slot["kind"] in ("trait", "career") else ():
            place = slot["kind"] + "s"
            filled = character | {place: [*character[place], {"id": id_, "source": slot["source"]}]}
            assert codes(filled, "error", "gm", "warning") == [], id_
            assert judge(filled)["points"]["spent"] == 2


def test_an_unknown_id_is_refused():
    assert refusal(character_options, character=hero("stelth")).suggestions[0] == "stealth"
