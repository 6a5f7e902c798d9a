"""Whatever the sheet and the house rules, the answer is a result or a refusal."""

from contextlib import suppress
from random import Random

from tests.builder.sheets import judge, random_sheet
from tests.support import RULES, ask
from tiercel.builder.generation.generate_character import generate_character
from tiercel.builder.options.character_options import character_options
from tiercel.core.refusal import Refusal

CATEGORIES = sorted({trait.category for trait in RULES.traits})
TRAITS = ["alert", "heal", "knowledge", "knowledge:law", "cs-sling", "parry", "luck", "gossip"]


def some(random, **fields):
    return {name: value for name, value in fields.items() if random.random() < 0.3}


def odd_rules(random):
    def pick():
        kind = random.choice(["trait", "career", "spell"])
        ids = {"trait": random.sample(TRAITS, 2), "career": ["knight", "veteran"], "spell": []}[
            kind
        ]
        level = {"level": random.randint(0, 4)} if kind == "spell" else {}
        return {"kind": kind, **level, **some(random, othersNeedGm=True, atXp=20, **{"from": ids})}

    def trait(id_):
        fields = some(
            random,
            category=random.choice(CATEGORIES),
            cost=random.choice([0, 2, 3]),
            paired=True,
            tiers=random.choice([[2], [3, 1], [1] * 6]),
            laterTier=random.randint(1, 4),
            choice="required",
            picks=[pick()],
        )
        link = random.choice(["requires", "requiresAny", "traits"])
        return {"id": id_, **fields, **some(random, **{link: random.sample(TRAITS, 2)})}

    def heritage(id_):
        rule = {"traits": random.sample(TRAITS, 2), **some(random, spells=True, above=1)}
        return {"id": id_, **some(random, careerCap=1, picks=[pick()], restrictions=[rule])}

    return {
        "traits": [
            trait(id_) for id_ in random.sample(["dodge", "stealth", "marksman", "quick"], 3)
        ],
        "careers": [{"id": "cook", **some(random, tier=2, requires=TRAITS[:1], skills=TRAITS[:4])}],
        "races": [heritage(id_) for id_ in RULES.races.by_id],
        "classes": [heritage(id_) for id_ in RULES.classes.by_id],
    }


def try_odd_rules(random):
    """Gives whether a character could be generated."""
    house, character = odd_rules(random), random_sheet(random, faults=0.3)
    verdict = judge(character, houseRules=house)
    assert verdict["valid"] == all(f["severity"] != "error" for f in verdict["findings"])
    assert ask(character_options, character=character, houseRules=house)["options"]
    with suppress(Refusal):
        dice = {"seed": str(random.random())}
        made = ask(generate_character, xp=character["xp"], dice=dice, houseRules=house)
        assert judge(made["character"], houseRules=house)["status"] == "legal"
        return True
    return False


def test_odd_house_rules_get_answers():
    random = Random(6)
    assert sum(try_odd_rules(random) for _ in range(30)) >= 20
