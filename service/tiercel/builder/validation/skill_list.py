"""The target of every skill on a sheet.

Few things bear on skills, so many sheets share a row. Rows are kept under all that they follow
from: the rules, the effects on skills, the armor, and the skill's own rank and favor.
"""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import chain

from tiercel.character.profile import Profile
from tiercel.character.stats.skill_targets import (
    ADVANTAGE_TARGETS,
    SKILL_CATEGORIES,
    SKILL_STATS,
    skill_target_parts,
)
from tiercel.core.explained import Explained, Part, explain
from tiercel.core.output import Output
from tiercel.core.value import evolve
from tiercel.rulebook.records.characters import Trait
from tiercel.rulebook.ruleset import Ruleset

_MOST_SHARED_ROWS = 150
_OWN_FACTS = frozenset({"trained", "favored"})


class SkillTarget(Output):
    """What a skill's d20 must reach, in no particular setting."""

    id: str
    """The skill's id."""
    choice: str | None = None
    """Its subject or profession."""
    target: Explained
    """The target. For an advantageous skill, that of its first use."""


_Row = tuple[SkillTarget, tuple[str, ...]]
# A skill's id, the choice, the rank, and whether it is favored.
_Key = tuple[str, str | None, int, bool]


def list_skills(who: Profile, hindrance: Sequence[Part]) -> list[SkillTarget]:
    """`hindrance` is what wounds and fatigue add to a roll."""
    shared, traits = _shared_rows(_influences(who)), who.rules.traits.by_id
    rows = []
    for key in chain.from_iterable(_keys(who).values()):
        if (known := shared.get(key)) is None:
            known = _work_out(who, traits[key[0]], key[1])
            if len(shared) < _MOST_SHARED_ROWS:
                shared[key] = known
        row, cited = known
        who.cited.update(cited)
        is_hindered = hindrance and traits[row.id].category == "rolled"
        rows.append(_hindered(who, row, hindrance) if is_hindered else row)
    return rows


def _keys(who: Profile) -> dict[str, list[_Key]]:
    unheld, favored = who.rules.derive(_unheld), who.favored
    own: dict[str, list[_Key]] = {}
    for (id_, choice), holding in who.holdings.items():
        if id_ in unheld:
            is_favored = (id_, choice) in favored or (id_, None) in favored
            own.setdefault(id_, []).append((id_, choice, holding.rank, is_favored))
    for id_, choice in favored:
        if choice is None and unheld.get(id_):
            own.setdefault(id_, [(id_, None, 0, True)])
    return unheld | own


def _hindered(who: Profile, row: SkillTarget, hindrance: Sequence[Part]) -> SkillTarget:
    return evolve(row, target=explain([*row.target.parts, *hindrance], who.cited))


def _unheld(rules: Ruleset) -> dict[str, list[_Key]]:
    """Each skill, with the row to show for a sheet that lacks it, if any."""
    return {
        each.id: [(each.id, None, 0, False)] if each.category == "rolled" else []
        for each in rules.traits
        if each.category in SKILL_CATEGORIES
    }


@lru_cache(maxsize=128)
def _shared_rows(_influences: Hashable) -> dict[Hashable, _Row]:
    return {}


def _influences(who: Profile) -> Hashable:
    facts, other_rolls = who.facts | _OWN_FACTS, who.rules.derive(_other_rolls)
    effects = [
        (stat, each.part, each.when, each.of, each.group, each.choice)
        for stat in SKILL_STATS
        for each in who.modifiers.get(stat, ())
        if each.when <= facts
        and not (stat == "check_target" and each.of and each.of <= other_rolls)
    ]
    return who.rules.digest, *effects, *(penalty.reason for penalty in who.heavy_armor(1))


def _other_rolls(rules: Ruleset) -> frozenset[str]:
    """What an effect can be of without touching a skill."""
    checks = [check for check in rules.checks if check.id not in rules.traits.by_id]
    return frozenset(
        [check.id for check in checks] + [f"{c.id}:{each}" for c in checks for each in c.choices]
    )


def _work_out(who: Profile, skill: Trait, choice: str | None) -> _Row:
    """A row, and the rulings that it alone relies on."""
    so_far, who.cited = who.cited, set()
    if skill.category == "rolled":
        parts = skill_target_parts(who, skill, choice, who.facts, who.cited)
    else:
        parts = [ADVANTAGE_TARGETS[0]]
    row = SkillTarget(id=skill.id, choice=choice, target=explain(parts, who.cited))
    own, who.cited = who.cited, so_far
    return row, tuple(own)
