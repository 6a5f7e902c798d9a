"""Checking what records say of each other, and turning the names they use into ids."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from graphlib import CycleError, TopologicalSorter
from typing import Any, TypeVar

from tiercel.core.model import Model, wire_name
from tiercel.core.names import name_key, nearest
from tiercel.core.refusal import MOST_FAULTS, Fault, Refusal, quoted
from tiercel.rulebook.house_rules.contradictions import contradictions
from tiercel.rulebook.records.characters import Pick
from tiercel.rulebook.records.creatures import Creature, split_count
from tiercel.rulebook.records.effects import CHECK_STATS, FIXED_SUBJECTS, Change
from tiercel.rulebook.records.goods import UNARMED
from tiercel.rulebook.records.maneuvers import Maneuver
from tiercel.rulebook.records.record import Record
from tiercel.rulebook.records.spells import SpellCard
from tiercel.rulebook.ruleset import Ruleset
from tiercel.rulebook.settings import Settings
from tiercel.rulebook.tables import Table

M = TypeVar("M", bound=Model)

# The table that each field of a record, or of a model inside one, refers to.
REFERENCES = {
    "traits": "traits",
    "requires": "traits",
    "requires_any": "traits",
    "replaces": "traits",
    "skills": "traits",
    "needs": "traits",
    "needs_to_throw": "traits",
    "requires_careers": "careers",
    "ammunition": "items",
    "vehicle": "items",
    "card": "spells",
    "resist": "checks",
    "condition": "conditions",
    "conditions": "conditions",
    "cures": "conditions",
    "then": "conditions",
    "imposes": "conditions",
    "resisted_by": "checks",
    "check": "checks",
    "ruling": "rulings",
    "rulings": "rulings",
}
_COUNTED_REFERENCES = {"traits": "traits", "gear": "items"}
_SETTING_REFERENCES = {
    "scholarly_careers": "careers",
    "setting_skills": "traits",
    "treatment_skill": "traits",
    "treatment_kits": "items",
    "frenzy_check": "checks",
    "lock_skill": "traits",
    "lock_tools": "items",
    "force_check": "checks",
    "stealth_skill": "traits",
    "notice_check": "checks",
    "search_check": "checks",
    "trap_skill": "traits",
    "trap_items": "items",
    "morale_check": "checks",
    "jump_skill": "traits",
    "swim_skill": "traits",
    "climb_skill": "traits",
    "fall_skill": "traits",
    "regeneration_stopped_by": "checks",
}
_NESTED = ("effects", "picks", "restrictions", "attacks")


@dataclass
class Places:
    """Where in a diff each record was changed or removed, to say where a fault lies."""

    patched: dict[tuple[str, str], str] = field(default_factory=dict)
    removed: dict[tuple[str, str], str] = field(default_factory=dict)
    settings: set[str] = field(default_factory=set)


def split_choice(name: str) -> tuple[str, str | None]:
    """`knowledge:law` is the trait `knowledge` with the choice `law`."""
    base, _, choice = name.partition(":")
    return base, choice.strip() or None


def link_subjects(change: Change, rules: Ruleset, pointer: str) -> list[str]:
    """An effect's `of` as ids, or a Refusal."""
    known: dict[str, str] = {}
    if change.changes in CHECK_STATS:
        known = rules.derive(_rolls_by_key)
    elif change.changes in FIXED_SUBJECTS:
        known = {name_key(subject): subject for subject in FIXED_SUBJECTS[change.changes]}
    faults, linked = [], []
    if not change.of and change.changes in ("waiver", "training", "attribute_bonus"):
        detail = f"An effect on {change.changes} must say of what."
        faults.append(
            Fault(pointer=f"{pointer}/of", code="missing_field", detail=detail, suggestions=[])
        )
    for index, name in enumerate(change.of):
        base, choice = split_choice(name)
        id_ = known.get(name_key(base))
        if id_ and change.changes in CHECK_STATS:
            id_ = _closest_roll(rules, base) or id_
        if id_ and (choice is None or change.changes in CHECK_STATS):
            linked.append(f"{id_}:{name_key(choice)}" if choice else id_)
        else:
            detail = f"An effect on {change.changes} cannot be of {quoted(name)}."
            place, near = f"{pointer}/of/{index}", nearest(base, known)
            faults.append(Fault(pointer=place, code="unknown_id", detail=detail, suggestions=near))
    if faults:
        raise Refusal(faults)
    return linked


def _closest_roll(rules: Ruleset, name: str) -> str | None:
    """Names that share a key are told apart as everywhere else."""
    skill = rules.traits.get(name)
    roll = skill if skill and skill.category == "rolled" else rules.checks.get(name)
    return roll.id if roll else None


def _rolls_by_key(rules: Ruleset) -> dict[str, str]:
    traits = rules.traits
    skills = {k: i for k, i in traits.ids_by_key.items() if traits.by_id[i].category == "rolled"}
    return rules.checks.ids_by_key | skills | {UNARMED: UNARMED}


def link(rules: Ruleset, places: Places) -> Ruleset:
    """The same rules with every reference an id, or a Refusal with every broken one."""
    linker = _Linker(rules, places)
    tables = {name: linker.table(name, table) for name, table in rules.tables.items()}
    linked = Ruleset(rules.id, linker.settings(), tables)
    if not linker.faults:
        linker.find_cycle("traits", {t.id: t.requires + t.requires_any for t in linked.traits})
        linker.find_cycle("traits", {t.id: t.traits for t in linked.traits}, "grants")
        replaced = {t.id: [t.replaces] for t in linked.traits if t.replaces}
        linker.find_cycle("traits", replaced, "replaces")
        linker.find_cycle("careers", {c.id: c.requires_careers for c in linked.careers})
        sequels = {c.id: [c.then] for c in linked.conditions if c.then}
        linker.find_cycle("conditions", sequels, "leads to", "/then")
    if linker.faults:
        raise Refusal(linker.faults)
    return linked


class _Linker:
    def __init__(self, rules: Ruleset, places: Places) -> None:
        self._rules = rules
        self._places = places
        self._owner = ""
        self._is_patched = False
        self.faults: list[Fault] = []

    def table(self, name: str, table: Table[Record]) -> Table[Record]:
        changed = {}
        for record in table:
            pointer = self._places.patched.get((name, record.id))
            if pointer or self._places.removed:
                self._owner, self._is_patched = f"The {table.noun} {record.id}", bool(pointer)
                if (linked := self._model(record, pointer or "")) is not record:
                    changed[record.id] = linked
                if pointer:
                    for field_, code, detail in contradictions(linked, self._rules):
                        self._fault(f"{pointer}/{field_}", code, detail)
        return Table(table.noun, (table.by_id | changed).values()) if changed else table

    def settings(self) -> Settings:
        settings = self._rules.settings
        if not settings.wounded_at <= settings.critical_at <= settings.dead_at:
            detail = "woundedAt, criticalAt and deadAt must not fall from one to the next."
            self._fault("/settings", "invalid_value", detail)
        lists = {}
        for name, table in _SETTING_REFERENCES.items():
            ids = getattr(settings, name)
            if wire_name(name) in self._places.settings:
                self._is_patched = True
                lists[name] = self._ids(table, ids, f"/settings/{wire_name(name)}")
            elif isinstance(ids, list):
                lists[name] = [id_ for id_ in ids if id_ in self._rules.tables[table].by_id]
        return settings.model_copy(update=lists)

    def find_cycle(
        self, table: str, edges: dict[str, list[str]], verb: str = "needs", field_: str = ""
    ) -> None:
        graph = {id_: [split_choice(to)[0] for to in targets] for id_, targets in edges.items()}
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            pointer = next(filter(None, (self._places.patched.get((table, i)) for i in cycle)), "")
            chain = f" {verb} ".join(cycle[:20])
            self._fault(
                pointer + field_, "circular_prerequisite", f"This goes in a circle: {chain}."
            )

    def _fault(self, pointer: str, code: str, detail: str, near: list[str] | None = None) -> None:
        self.faults.append(Fault(pointer=pointer, code=code, detail=detail, suggestions=near or []))

    def _model(self, model: M, pointer: str) -> M:
        changes = {}
        for name, value in vars(model).items():
            if value and (linker := self._linker_of(model, name)):
                linked = linker(value, f"{pointer}/{wire_name(name)}")
                if linked != value:
                    changes[name] = linked
        if isinstance(model, Change) and (of := self._subjects(model, pointer)) != model.of:
            changes["of"] = of
        if isinstance(model, Pick) and (model.kind == "spell") != (model.level is not None):
            self._fault(f"{pointer}/level", "invalid_value", "A spell, and only a spell, has one.")
        if isinstance(model, SpellCard) and model.area and model.area.length:
            changes["range"] = model.area.length
        return model.model_copy(update=changes) if changes else model

    def _linker_of(self, model: Model, name: str) -> Callable[[Any, str], Any] | None:
        if name in _NESTED:
            return lambda inner, at: [self._model(m, f"{at}/{i}") for i, m in enumerate(inner)]
        if name in ("times", "above_setting"):
            return self._number_setting
        if name == "speed_setting":
            return self._speed_setting
        table = REFERENCES.get(name)
        if isinstance(model, Creature | Maneuver):
            if name in _COUNTED_REFERENCES:
                return partial(self._counted, _COUNTED_REFERENCES[name])
            table = "spells" if name == "spells" else table
        if isinstance(model, Maneuver) and name == "holds":
            table = "conditions"
        if isinstance(model, Pick) and name == "from_" and model.kind != "spell":
            table = f"{model.kind}s"
        return (lambda names, at: self._ids(table, names, at)) if table else None

    def _ids(self, table: str, names: str | list[str], pointer: str) -> Any:
        if isinstance(names, list):
            return [self._ids(table, name, f"{pointer}/{i}") for i, name in enumerate(names)]
        base, choice = split_choice(names) if table == "traits" else (names, None)
        if record := self._rules.tables[table].get(base):
            return f"{record.id}:{name_key(choice)}" if choice else record.id
        if not self._is_patched:
            self._still_used(table, base)
        elif len(self.faults) < MOST_FAULTS:
            self.faults.append(self._rules.tables[table].unknown(base, pointer))
        return names

    def _still_used(self, table: str, id_: str) -> None:
        detail = f"{self._owner} still refers to {id_}. Change or remove that too."
        self._fault(self._places.removed.get((table, id_), "/remove"), "still_used", detail)

    def _subjects(self, change: Change, pointer: str) -> list[str]:
        if not self._is_patched:
            # An effect on a roll that is gone does no harm, and never applies.
            return change.of
        try:
            if len(self.faults) < MOST_FAULTS:
                return link_subjects(change, self._rules, pointer)
        except Refusal as refusal:
            self.faults += refusal.faults
        return change.of

    def _number_setting(self, name: str, pointer: str) -> str:
        per_rank = pointer.endswith("/times")

        def fits(value: Any) -> bool:
            if per_rank and isinstance(value, list) and value:
                value = value[0]
            return type(value) is int

        if not fits(self._rules.setting(name)) and len(self.faults) < MOST_FAULTS:
            known = [wire_name(field) for field, value in self._rules.settings if fits(value)]
            detail = f"There is no whole-number setting {quoted(name)}."
            self._fault(pointer, "unknown_id", detail, nearest(name, known))
        return name

    def _speed_setting(self, name: str, pointer: str) -> str:
        known = [wire_name(field) for field in Settings.model_fields if field.endswith("_mph")]
        if name not in known:
            detail = f"There is no setting {quoted(name)} in miles an hour."
            self._fault(pointer, "unknown_id", detail, nearest(name, known))
        return name

    def _counted(self, table: str, entries: list[str], pointer: str) -> list[str]:
        """Names that may have a rank or a quantity after a colon."""
        linked = []
        for index, (name, count) in enumerate(map(split_count, entries)):
            id_ = self._ids(table, name, f"{pointer}/{index}")
            linked.append(id_ if count is None else f"{id_}:{count}")
        return linked
