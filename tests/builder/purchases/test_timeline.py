"""Order of purchase, against a search over every order by rules that are written out here."""

from itertools import combinations_with_replacement, groupby, product
from random import Random
from typing import NamedTuple

import pytest

from tests.builder.sheets import STATUSES, at, codes, fillers, hero, judge, random_sheet, spells

FINE, GM, ILLEGAL = range(3)


class Thing(NamedTuple):
    id: str
    rank: int = 1
    kind: str = "traits"
    cost: int = 1
    tier: int = 1
    # The Tier from which the GM may allow it in play, where it belongs to creation.
    later: int | None = None
    capped: bool = False
    needs: tuple = ()
    half: bool = False


NEVER = 9
SETS = [
    [Thing("tough", cost=2, later=NEVER, capped=True)],
    [Thing("alert", later=3, capped=True)],
    [Thing("quick", later=3, capped=True)],
    [Thing("gossip")],
    [Thing("cs-sling", half=True), Thing("cs-fencer", half=True)],
    [Thing("master-of-arms"), Thing("parry", needs=(("master-of-arms", 1),))],
    [Thing("marksman"), Thing("marksman", 2, tier=2, needs=(("marksman", 1),))],
    [Thing("mobile", tier=2)],
    [Thing("dodge"), Thing("dodge", 2, tier=3, needs=(("dodge", 1),))],
    [Thing("heal"), Thing("heal", 2, needs=(("heal", 1),)), Thing("heal", 3, tier=2)],
    [Thing("cook", kind="careers", later=2)],
    [Thing("sailor", kind="careers", later=2)],
    [Thing("veteran", kind="careers", tier=2)],
    [Thing("status", later=2), Thing("knight", kind="careers", later=2, needs=(("status", 1),))],
    [
        Thing("smith", kind="careers", later=2),
        Thing("armorer", kind="careers", later=2, needs=(("smith", 1),)),
    ],
]


def spell(level):
    return Thing("spell", level, "spells", tier=max(level, 1), half=level == 0)


def tier(xp):
    return min(xp // 20 + 1, 4)


def price(bought):
    halves = [thing.kind for thing, _, _ in bought if thing.half]
    pairs = sum(-(-halves.count(kind) // 2) for kind in set(halves))
    return pairs + sum(thing.cost for thing, _, _ in bought if not thing.half)


def judge_history(history, xp, starting):
    """`history` lists each thing with when it was bought and whether the GM approved."""
    when = {(thing.id, thing.rank): time for thing, time, _ in history}
    times = sorted({0, xp, *(time for _, time, _ in history)})
    left = min(starting + t // 5 - price([h for h in history if h[1] <= t]) for t in times)
    first = [thing for thing, time, _ in history if time == 0]
    careers = sum(thing.kind == "careers" for thing in first)
    magic = [h for h in history if h[0].kind == "spells"]
    paid = [0] + [price([h for h in magic if h[1] <= end]) for end in (0, 19, 39, 59)]
    if (
        left < (0 if careers else 1)
        or careers > 2
        or sum(thing.cost for thing in first if thing.capped) > 3
        or any(paid[n + 1] - paid[n] > most for n, most in enumerate((4, 3, 3, 3)))
        or any(tier(time) < thing.tier for thing, time, _ in history)
        or any(time and tier(time) < (thing.later or 1) for thing, time, _ in history)
        or any(when[need] > time for thing, time, _ in history for need in thing.needs)
        or (("heal", 3) in when and tier(when["heal", 2]) >= tier(when["heal", 3]))
    ):
        return ILLEGAL
    unapproved = [(thing, time) for thing, time, approved in history if not approved]
    for needed, end in product((2, 3), times):
        gained = sum(1 for point in range(5, end + 1, 5) if tier(point) >= needed)
        if sum(t.cost for t, time in unapproved if t.tier >= needed and time <= end) > gained:
            return GM
    return GM if any(thing.later and time for thing, time in unapproved) else FINE


def best_order(entries, xp, starting):
    """Within a Tier, only a date on the sheet can make it matter how early something is bought."""
    moments = {0, 19, 39, xp, *(date or 0 for _, date, _ in entries)}
    moments = sorted(moment for moment in moments if moment <= xp)
    groups = [(entry, len(list(alike))) for entry, alike in groupby(entries)]
    ways = [
        [
            [(thing, time, approved) for time in times]
            for times in combinations_with_replacement(moments if date is None else [date], count)
            if tier(times[0]) >= thing.tier
        ]
        for (thing, date, approved), count in groups
    ]
    best = ILLEGAL
    for way in product(*ways):
        best = min(best, judge_history([each for part in way for each in part], xp, starting))
        if best == FINE:
            break
    return best


def validated(entries, xp, starting):
    character = {"race": "half-elf", "class": "hsu", "xp": xp}
    for number, (thing, date, approved) in enumerate(entries):
        entry = {"id": thing.id, "atXp": date, "gmApproved": approved}
        if thing.kind == "traits":
            entry |= {"rank": thing.rank, "choice": "noble" if thing.id == "status" else None}
        elif thing.kind == "spells":
            entry = {"name": str(number), "level": thing.rank, "atXp": date, "gmApproved": approved}
        character.setdefault(thing.kind, []).append(entry)
    house = {"classes": [{"id": "hsu", "extraPoints": starting - 9}]}
    status = judge(character, houseRules=house)["status"]
    return max(STATUSES.index(status) - 1, FINE)


def dated(random, things, xp, share):
    dates = [date for date in (0, 0, 5, 20, 25, 40) if date <= xp]
    return [
        (thing, random.choice(dates) if random.random() < share else None, random.random() < 0.25)
        for thing in things
    ]


def test_the_status_is_the_best_that_any_order_gives():
    random, seen = Random(1), []
    while len(seen) < 700:
        things = [thing for some in random.sample(SETS, random.randint(2, 5)) for thing in some]
        if len(things) > 5:
            continue
        xp, starting = random.choice([0, 7, 20, 25, 40, 45]), random.choice([1, 2, 3, 4, 6])
        entries = dated(random, things, xp, random.choice([0, 0.3, 1]))
        seen.append(best_order(entries, xp, starting))
        assert validated(entries, xp, starting) == seen[-1], (entries, xp, starting)
    assert min(map(seen.count, (FINE, GM, ILLEGAL))) > 30


def test_spells_are_spread_over_the_tiers_as_well_as_they_can_be():
    random, seen = Random(2), []
    for _ in range(100):
        xp, starting = random.choice([0, 10, 10, 20, 35]), random.choice([4, 6, 12])
        levels = random.choices([0, 0, 1, 1, 1, tier(xp)], k=random.randint(4, 13))
        entries = dated(random, map(spell, levels), xp, random.choice([0, 0.6]))
        entries = sorted(((thing, date, False) for thing, date, _ in entries), key=repr)
        seen.append(best_order(entries, xp, starting))
        assert validated(entries, xp, starting) == seen[-1], (entries, xp, starting)
    assert min(map(seen.count, (FINE, GM, ILLEGAL))) > 1


def test_the_order_of_entries_changes_neither_status_nor_points():
    random, seen = Random(3), set()
    for _ in range(250):
        character = random_sheet(random)
        first = judge(character)
        seen.add(first["status"])
        for _ in range(2):
            for name in ("flaws", "careers", "traits", "spells"):
                random.shuffle(character[name])
            again = judge(character)
            assert (again["status"], again["points"]) == (first["status"], first["points"]), (
                character
            )
    assert seen >= {"incomplete", "needs_gm", "illegal"}


@pytest.mark.parametrize(
    ("xp", "starting", "dates"),
    [
        (20, 12, {0: [0, 0, 5, None, None], 1: [5, 5, 5]}),
        (35, 4, {0: [5, None, None, None], 1: [5, None, None, None], 2: [20, 25, None]}),
    ],
)
def test_an_undated_lesser_spell_can_pay_early_for_a_dated_one(xp, starting, dates):
    entries = [(spell(level), date, False) for level in dates for date in dates[level]]
    assert validated(entries, xp, starting) == best_order(entries, xp, starting) == FINE


ARMS, FOCUS = "master-of-arms", {"id": "heal", "rank": 3}
LATE, SAVED = ["gm:gm_discretion"], ["gm:saved_points"]


@pytest.mark.parametrize(
    ("character", "expected"),
    [
        (hero(at(0, ARMS), at(20, ARMS, rank=2), xp=20), []),
        (hero(at(15, ARMS, rank=2), xp=40), ["error:tier_too_low"]),
        (hero(at(10, ARMS), at(5, "parry"), xp=10), ["error:missing_prerequisite"]),
        (hero(at(30, ARMS, source="gm"), at(5, "parry"), xp=30), ["error:missing_prerequisite"]),
        (hero(at(9, ARMS), "marksman", at(0, "trademark-weapon:bow"), xp=9), []),
        (hero(at(10, "gossip"), xp=5), ["error:future_purchase"]),
        (hero(at(5, "tough"), xp=60), ["error:creation_only"]),
        (hero(at(20, "alert"), xp=60), ["error:tier_too_low"]),
        (hero(at(40, "alert"), xp=40), LATE),
        (hero(at(40, "alert", gmApproved=True), xp=40), []),
        (hero("strong", "tough", "alert", xp=39), ["error:background_cap"]),
        (hero("strong", "tough", "alert", xp=40), LATE),
        (hero(careers=["cook", at(10, "sailor")], xp=20), ["error:tier_too_low"]),
        (hero(careers=["cook", "sailor", "smith"], xp=19), ["error:career_cap"]),
        (hero(careers=["cook", "sailor", "smith"], xp=20), LATE),
        (hero(careers=["cook", "sailor", "veteran"], xp=20), []),
        (hero(careers=["cook", "veteran"], xp=19), ["error:tier_too_low"]),
        (
            hero(*(at(0, id_) for id_ in fillers(11)), careers=[at(0, "cook")], xp=50),
            ["error:over_budget"],
        ),
        (hero(*(at(0, id_) for id_ in fillers(10)), careers=(), xp=50), ["error:career_required"]),
        (hero(*fillers(10), careers=(), xp=5), []),
        (hero((ARMS, 2), "riposte", xp=24), SAVED),
        (hero((ARMS, 2), "riposte", xp=25), []),
        (hero(ARMS, at(20, ARMS, rank=2), at(20, "riposte"), xp=35), SAVED),
        (hero((ARMS, 2), {"id": "riposte", "gmApproved": True}, xp=20), []),
        (hero((ARMS, 3), ("dodge", 2), xp=40), SAVED),
        (hero(("heal", 2)), []),
        (hero(FOCUS, xp=19), ["error:tier_too_low"]),
        (hero(FOCUS, xp=20), []),
        (hero(at(20, "heal", rank=3), xp=20), ["error:focus_limit"]),
        (hero(at(20, "heal", rank=2), FOCUS, xp=39), ["error:focus_limit"]),
        (hero(at(20, "heal", rank=2), FOCUS, xp=40), []),
        (hero(spells=spells(*[1] * 5)), ["error:spell_limit"]),
        (hero(spells=spells(*[0] * 8)), []),
        (hero(spells=spells(*[1] * 7), xp=19), []),
        (hero(spells=spells(*[1] * 8), xp=19), ["error:spell_limit"]),
        (hero(spells=spells(2, 2, 2, 2), xp=39), ["error:spell_limit"]),
        (hero(spells=spells(2, 2, 2, 2), xp=40), []),
        (hero(spells=spells(2), xp=19), ["error:tier_too_low"]),
    ],
)
def test_histories(character, expected):
    assert codes(character) == expected


def test_what_belongs_to_creation_must_fit_in_the_starting_points():
    traits = ["strong", "tough", "abstemious", "alley-cat", "artistic", "rover", "tunnel-rat"]
    assert codes(hero(*traits, xp=15)) == []
    assert codes(hero(*traits, "languages", xp=15)) == ["error:creation_only"]


def test_saved_points_can_be_made_free():
    house = {"settings": {"savedPointsNeedGm": False}}
    assert codes(hero((ARMS, 2), "riposte", xp=20), houseRules=house) == []


def test_approving_what_is_asked_about_settles_it():
    character = hero("strong", "tough", "alert", careers=["cook", "sailor", "smith"], xp=40)
    asked = [f["pointer"] for f in judge(character)["findings"] if f["severity"] == "gm"]
    assert sorted(asked) == ["/character/careers/2", "/character/traits/2"]
    character["careers"][2]["gmApproved"] = character["traits"][2]["gmApproved"] = True
    assert codes(character) == []
