"""The choices on a sheet that cost no points: languages and favored skills."""

from tiercel.builder.findings import Findings, counted, listed
from tiercel.builder.purchases.restrictions import check_choice, free_name_key
from tiercel.character.traits.holder import Character
from tiercel.character.traits.holdings import TraitKey, find_trait
from tiercel.core.refusal import quoted


def languages_allowed(who: Character) -> int:
    """How many languages the character speaks in all."""
    race = who.race
    chosen = max((race.extra_languages if race else 0) + who.total("languages"), 0)
    return chosen + (len(race.languages) if race else 0)


def languages_spoken(who: Character) -> list[str]:
    """Those of the race count whether the sheet lists them or not."""
    spoken: dict[str, str] = {}
    for name in (*(who.race.languages if who.race else ()), *who.sheet.languages):
        spoken.setdefault(free_name_key(name), name)
    return list(spoken.values())


def check_languages(who: Character, spoken: int, found: Findings) -> None:
    seen = set()
    for index, name in enumerate(who.sheet.languages):
        if (key := free_name_key(name)) in seen:
            detail = f"{quoted(name)} is listed twice, and counts once. Remove one."
            found.add("warning", "duplicate", f"/character/languages/{index}", detail, "repeats")
        seen.add(key)
    if who.race is None or who.class_ is None or spoken == (allowed := languages_allowed(who)):
        return
    native = f", counting {listed(who.race.languages)}" if who.race.languages else ""
    detail = f"The character speaks {counted(allowed, 'language')}{native}."
    if spoken > allowed:
        detail = f"{detail} Remove {spoken - allowed}, or take a trait that gives more."
        found.add("error", "too_many_languages", "/character/languages", detail)
    else:
        detail = f"{detail} Name {allowed - spoken} more."
        found.add("todo", "too_few_languages", "/character/languages", detail)


def check_favored_skills(who: Character, found: Findings) -> None:
    seen: set[TraitKey] = set()
    for index, name in enumerate(who.sheet.favored_skills):
        if (read := find_trait(who.rules, name)) is None:
            continue
        trait, choice = read
        pointer = f"/character/favoredSkills/{index}"
        if (trait.id, choice) in seen:
            detail = f"{trait.name} is favored twice, and counts once. Name another skill."
            found.add("warning", "duplicate", pointer, detail, "repeats")
        elif trait.category == "advantageous":
            detail = f"No bonus applies to {trait.name}. A rolled skill would gain from it."
            found.add("warning", "ignored_field", pointer, detail, "advantage-rolls")
        elif trait.category != "rolled":
            detail = f"{trait.name} is not a skill, so it cannot be favored. Name a rolled skill."
            found.add("error", "not_a_skill", pointer, detail)
        elif trait.choice:
            check_choice(who.rules, trait, choice, pointer, True, found)
        seen.add((trait.id, choice))
    if who.class_ is None or (left := who.class_.favored_skills - len(seen)) == 0:
        return
    pointer = "/character/favoredSkills"
    has = f"The class {who.class_.name} has {counted(who.class_.favored_skills, 'favored skill')}."
    if left > 0:
        found.add("todo", "favored_skills", pointer, f"{has} Name {left} more.")
    else:
        code = "too_many_skills" if who.class_.favored_skills else "class_forbids"
        found.add("error", code, pointer, f"{has} Remove {-left}.")
