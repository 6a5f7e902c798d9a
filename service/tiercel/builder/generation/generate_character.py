"""`generateCharacter`: a finished sheet from a seed."""

from itertools import chain
from typing import Annotated, get_args

from pydantic import Field, ValidationError

from tiercel.builder.generation.draft import Draft, cannot_generate
from tiercel.builder.generation.lots import Lots
from tiercel.builder.generation.npc_rules import with_blank_class
from tiercel.builder.generation.outfit import Outfit, can_arm, unequippable
from tiercel.builder.generation.recipes import Calling, Role, recipes
from tiercel.builder.generation.training import Training
from tiercel.builder.purchases.purchase import LESSER
from tiercel.builder.purchases.restrictions import is_restricted
from tiercel.builder.validation.free_choices import languages_allowed
from tiercel.builder.validation.validate_character import (
    SLOW_WORK,
    ValidationRequest,
    validate_character,
)
from tiercel.character.sheet import FlawEntry, Sheet
from tiercel.character.traits.holder import Character, tier_at
from tiercel.core.message import msg
from tiercel.core.model import Id
from tiercel.core.names import free_name_key
from tiercel.core.refusal import refuse
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import DiceLog, DiceSource
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.money import Coins, money
from tiercel.rulebook.records.characters import CharacterClass, Race
from tiercel.rulebook.ruleset import Ruleset

# Not far beyond this, the book has nothing left to buy.
MOST_XP = 1000


class GenerationRequest(Request):
    """The character that is wanted. Whatever is left out is chosen by lot."""

    race: Id | None = None
    """A race's id or name."""
    class_: Id | None = None
    """`hsu`, `nsu` or `psu`."""
    npc: bool = False
    """Whether it has no class, and so none of a class's traits, spells or Fortune."""
    xp: Annotated[int, Field(ge=0, le=MOST_XP)] = 0
    """Experience points."""
    role: Role | None = None
    """What the character is good at. A `caster` of a class without magic is a scholar."""
    budget: Coins | None = None
    """The most that the kit may cost. Without it, 40 gold at Tier 1, doubling with each Tier."""
    dice: DiceSource | None = None
    """The seed. Only its `seed` is used."""

    def work(self) -> int:
        # Each purchase is tried against all before it, and house rules can add many points.
        house = self.house_rules
        more = 5 * len(house.traits) + 200 * bool(house.races or house.classes) if house else 0
        return 12 + self.xp // 4 + self.xp**2 // 1000 + more

    def is_costly(self) -> bool:
        return self.work() > SLOW_WORK

    def is_repeatable(self) -> bool:
        return self.dice is not None and self.dice.seed is not None


class GenerationResult(Result):
    """A character that is ready to play."""

    character: Sheet
    """The sheet, whose status is `legal`. What is left of the budget is in its purse."""
    role: Role
    """The role that it was built for."""
    dice: DiceLog
    """The seed that gives this sheet again."""


def generate_character(request: GenerationRequest, rules: Ruleset) -> GenerationResult:
    """Make a finished, legal character for a role, from a seed.

    It has careers and traits that suit the role, a name, and a kit within the budget that it is
    trained to use and can carry. Each of its spells has a card in the ruleset `starter`.
    """
    dice = Roller(request.dice)
    lots = Lots(dice, "concept")
    race, class_, role, training_rules = _concept(request, rules, lots)
    draft = Draft(Sheet(race=race.id, class_=class_.id, meta=None), training_rules)
    habits = recipes().habits
    budget = (request.budget or habits.budgets[tier_at(request.xp) - 1]).total
    calling = _choose_calling(draft, class_, role, budget, lots)
    draft.barred = unequippable(calling, rules, budget)
    flaws = [id_ for id_ in habits.flaws if id_ in rules.flaws.by_id]
    if flaws and lots.one_in(3):
        draft.change(flaws=[FlawEntry(id=lots.one_of(flaws))])
    training = Training(draft, calling, budget, Lots(dice, "training"))
    training.grow_to(request.xp)
    _personalize(draft, calling, race, Lots(dice, "names"))
    if request.npc:
        draft = Draft(draft.sheet.model_copy(update={"class_": None}), rules)
    outfit = Outfit(draft.sheet, rules, calling, budget)
    outfit.buy(training.weapon, Lots(dice, "kit"))
    change = money(outfit.change)
    purse = Coins(gold=change.gold, silver=change.silver, copper=change.copper)
    draft.change(inventory=outfit.lines, purse=purse)
    sheet, rulings = _approved(draft)
    return GenerationResult(
        ruleset=rules.ref, rulings=rulings, character=sheet, role=role, dice=dice.log()
    )


def _concept(
    request: GenerationRequest, rules: Ruleset, lots: Lots
) -> tuple[Race, CharacterClass, Role, Ruleset]:
    """Who the character is, and the rules to train by."""
    if not (rules.races and (rules.classes or request.npc)):
        raise cannot_generate(msg("generation_no_race_or_class"))
    if not request.npc:
        class_, role = _class_and_role(request, rules, lots)
    elif request.class_:
        raise refuse("/class", "invalid_value", "An NPC has no class. Leave out class or npc.")
    else:
        role = request.role or lots.one_of(get_args(Role))
        rules = rules.derive(with_blank_class, role == "caster")
        (class_,) = rules.classes
    if request.race:
        return rules.races.require(request.race, "/race"), class_, role, rules
    gifted = [race for race in rules.races if not is_restricted(rules, race, None, LESSER + 1)]
    races = gifted if gifted and role == "caster" else list(rules.races)
    return lots.one_of(races), class_, role, rules


def _class_and_role(
    request: GenerationRequest, rules: Ruleset, lots: Lots
) -> tuple[CharacterClass, Role]:
    suited = recipes().habits.classes
    class_ = rules.classes.require(request.class_, "/class") if request.class_ else None
    roles: list[Role] = list(get_args(Role))
    fitting = [role for role in roles for id_ in suited[role] if class_ and class_.id == id_]
    role = request.role or lots.one_of(fitting or roles)
    if class_ is None:
        usual = [rules.classes.by_id[id_] for id_ in suited[role] if id_ in rules.classes.by_id]
        class_ = lots.one_of(usual or list(rules.classes))
    return class_, role


def _choose_calling(
    draft: Draft, class_: CharacterClass, role: Role, budget: int, lots: Lots
) -> Calling:
    casts = not is_restricted(draft.rules, class_, None, LESSER)
    callings = [c for c in recipes().callings if c.role == role and c.casts in (None, casts)]
    armed = [calling for calling in callings if can_arm(calling, draft.rules, budget)] or callings
    suited = [calling for calling in armed if not any(map(draft.rank, calling.unless))]
    return lots.one_of(suited or armed)


def _personalize(draft: Draft, calling: Calling, race: Race, lots: Lots) -> None:
    names, who = recipes().names, Character(draft.sheet, draft.rules, set(), "/character")
    people = names.peoples.get(race.id) or next(iter(names.peoples.values()))
    name = f"{lots.one_of(people.given)} {lots.one_of(people.family)}"
    common, *others = names.languages
    dialects = (f"{word} {language}" for word in names.dialects for language in names.languages)
    languages: dict[str, str] = {}
    for language in chain(race.languages, [common], lots.shuffled(others), dialects):
        if len(languages) == languages_allowed(who):
            break
        languages.setdefault(free_name_key(language), language)
    draft.change(
        name=name,
        languages=list(languages.values()),
        favored_skills=_favored_skills(who, calling),
        notes=calling.name,
    )


def _favored_skills(who: Character, calling: Calling) -> list[str]:
    """Skills that are held come first, and among them the calling's own."""
    held = [
        f"{id_}:{choice}" if choice else id_
        for (id_, choice), holding in who.holdings.items()
        if holding.trait.category == "rolled"
    ]
    others = [t.id for t in who.rules.traits if t.category == "rolled" and t.choice is None]
    liked = [*calling.core, *calling.skills]
    skills = sorted(
        dict.fromkeys([*held, *others]),
        key=lambda name: (name not in held, liked.index(name) if name in liked else len(liked)),
    )
    return skills[: who.class_.favored_skills if who.class_ else 0]


def _approved(draft: Draft) -> tuple[Sheet, list[str]]:
    """The sheet and the rulings behind it. House rules can leave no way to finish one."""
    try:
        sheet = Sheet(**vars(draft.sheet))
    except ValidationError:
        raise cannot_generate(msg("generation_too_much")) from None
    verdict = validate_character(ValidationRequest(character=sheet), draft.rules)
    if verdict.status != "legal":
        raise cannot_generate(verdict.findings[0].cause())
    return sheet, verdict.rulings
