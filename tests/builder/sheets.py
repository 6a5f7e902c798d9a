"""Sheets and verdicts for the builder's tests."""

from tests.support import RULES, ask, sheet
from tiercel.builder.validation.validate_character import validate_character

STATUSES = ["legal", "incomplete", "needs_gm", "illegal"]

DWARF = {
    "race": "dwarf",
    "class": "nsu",
    "languages": ["Dwarf", "Common", "Giant"],
    "favoredSkills": ["athletics", "climb", "heal"],
    "careers": [
        {"id": "miner", "source": "race", "skills": ["climb", "evaluate", "knowledge:runes"]},
        {"id": "soldier", "skills": ["cs-armored-combat", "athletics", "quartermaster"]},
    ],
    "traits": [
        *({"id": id_} for id_ in ("strong", "fearless", "master-of-arms", "weapon-expert")),
        *({"id": id_} for id_ in ("parry", "cs-thrown-weapons", "cs-brawler", "heal", "rover")),
        {"id": "survival", "source": "class"},
    ],
    "inventory": [{"item": "brigandine"}, {"item": "warhammer"}],
}


HOMEBREW = {
    "traits": [
        {"id": "riddles", "name": "Riddles", "category": "advantageous", "cost": 3},
        {
            "id": "sphinx-lore",
            "name": "Sphinx Lore",
            "category": "combat",
            "requires": ["riddles"],
            "traits": ["literacy"],
            "picks": [{"kind": "trait", "from": ["heal", "swim"]}],
        },
    ],
    "races": [
        {
            "id": "sphinx",
            "name": "Sphinx",
            "traits": ["riddles"],
            "restrictions": [{"traits": ["status:noble"]}],
        }
    ],
}


def hero(*traits, race="human", class_="hsu", careers=("cook",), **fields):
    """A player's sheet. With the defaults it has 10 points, and a career takes one."""
    jobs = [{"id": job} if isinstance(job, str) else job for job in careers]
    return sheet(*traits, race=race, careers=jobs, **{"class": class_}, **fields)


def at(xp, id_, **fields):
    return {"id": id_, "atXp": xp, **fields}


def spells(*levels, **fields):
    return [{"name": f"Spell {n} {fields}", "level": lv, **fields} for n, lv in enumerate(levels)]


def fillers(count):
    """One-point traits that need nothing."""
    return [trait.id for trait in RULES.traits if trait.category == "advantageous"][:count]


def judge(character, **fields):
    return ask(validate_character, character=character, **fields)


def codes(character, *severities, **fields):
    """The findings of these severities, by default errors and the GM's, as `severity:code`."""
    return [
        f"{finding['severity']}:{finding['code']}"
        for finding in judge(character, **fields)["findings"]
        if finding["severity"] in (severities or ("error", "gm"))
    ]


def spent(character, **fields):
    return judge(character, **fields)["points"]["spent"]


def random_sheet(random, faults=0.15):
    """A half-made sheet that is often valid, and often close to some limit."""
    xp = random.choice([0, 0, 4, 15, 20, 25, 39, 40, 45, 60, 90])

    def history():
        fields = {}
        if random.random() < 0.2:
            fields["atXp"] = random.choice([0, 0, xp, random.randint(0, xp)])
        if random.random() < 0.15:
            fields["gmApproved"] = True
        if random.random() < faults:
            fields["source"] = random.choice(["race", "class", "gm"])
        return fields

    def trait():
        record = random.choice(_POOL if random.random() < 0.8 else list(RULES.traits))
        open_ranks = sum(tier <= xp // 20 + 1 for tier in record.tiers)
        entry = {"id": record.id, "rank": random.randint(1, max(open_ranks, 1)), **history()}
        if record.choice:
            entry["choice"] = random.choice(record.choices[:2] or ["bow", "law"])
        return entry

    def career():
        id_ = random.choice(["cook", "thief", "smith", "priest", "sailor", "veteran", "armorer"])
        skills = random.sample(["stealth", "heal", "cs-sling", "gossip"], random.choice([0, 3]))
        return {"id": id_, "skills": skills, **history()}

    class_ = random.choice(["hsu", "nsu", "psu"])
    levels = range(0 if class_ == "nsu" else random.choice([0, 2, 5, 8]))
    return {
        "race": random.choice(list(RULES.races.by_id)),
        "class": class_,
        "xp": xp,
        "flaws": random.sample([{"id": "elderly"}, {"id": "obese"}], random.randint(0, 2)),
        "careers": [career() for _ in range(random.choice([0, 1, 1, 2, 2, 3]))],
        "traits": [trait() for _ in range(random.randint(0, 7))],
        "spells": [
            {"name": f"Spell {n}", "level": random.randint(0, min(xp // 20 + 1, 2)), **history()}
            for n in levels
        ],
    }


_POOL = [
    RULES.traits.by_id[id_]
    for id_ in (
        *("master-of-arms", "master-of-arms", "marksman", "parry", "trademark-weapon", "dodge"),
        *("stealth", "heal", "knowledge", "cs-sling", "cs-fencer", "gossip", "warrior-instinct"),
        *("alert", "quick", "luck", "great-luck", "tough", "status", "languages"),
    )
]
