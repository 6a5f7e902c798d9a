"""What an encounter string holds: the engine's own classes, less their defaults.

Sheets and the map seldom change, so each has a part of its own, which is read only once.
"""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from pydantic import Field, PlainSerializer, PlainValidator, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from tiercel.character.sheet import Sheet
from tiercel.core.model import Id, Model
from tiercel.encounter.actions import registry  # noqa: F401 - the actions bring their tasks
from tiercel.encounter.fields import Stored
from tiercel.encounter.fight import Task
from tiercel.encounter.rules.dice import Rolling
from tiercel.encounter.state import FightState
from tiercel.rulebook.house_rules.patches import HouseRules

MOST_TASKS = 400
# The task that asks each question. Dice and Fortune may be asked for by any that rolls.
_ASKED_BY = {"turn": "phase", "destination": "walk"}


class Setup(Model):
    """The first part of the string."""

    ruleset: Id
    house_rules: HouseRules | None = None
    # Of the rules that it began under. Formats 1 and 2 did not hold it.
    digest: Id | None = None
    sheets: list[Sheet] = Field(default_factory=list)


@cache
def _adapter(kind: str) -> TypeAdapter[Task]:
    return TypeAdapter(Task.KINDS[kind])


def _load_task(data: Any) -> Task:
    if not isinstance(data, dict) or str(kind := data.pop("kind", None)) not in Task.KINDS:
        raise ValueError("This is no task")
    return _adapter(kind).validate_python(data)


def _dump_task(task: Task) -> dict[str, Any]:
    dump = _adapter(task.kind).dump_python
    return {"kind": task.kind, **dump(task, mode="json", by_alias=True, exclude_defaults=True)}


_StoredTask = Annotated[Any, PlainValidator(_load_task), PlainSerializer(_dump_task)]


@dataclass
class Progress(Stored):
    """The last part of the string."""

    state: FightState
    agenda: Annotated[list[_StoredTask], Field(max_length=MOST_TASKS)]

    def fault(self, sheets: int) -> str | None:
        """What no string of ours has."""
        state, question = self.state, self.state.question
        dealt_to = [each.id for each in state.order]
        if any(id_ != each.id for id_, each in state.fighters.items()) or len(
            state.fighters.keys() & dealt_to
        ) < len(dealt_to):
            return "its fighters and its order do not match."
        if any(each.sheet >= sheets for each in (*state.fighters.values(), *state.removed)):
            return "a fighter has no sheet."
        if question is None:
            return None
        task = self.agenda[0] if self.agenda else None
        if question.kind in ("roll", "fortune"):
            fits = isinstance(task, Rolling) and task.fighter in state.fighters
        else:
            asker = _ASKED_BY.get(question.kind, question.kind), question.fighter
            fits = question.kind == "wait" or (task and (task.kind, task.fighter)) == asker
        if not fits or question.fighter not in state.fighters:
            return "it waits for something that is not under way."
        return None


PROGRESS = TypeAdapter(Progress)


class _Generator(GenerateJsonSchema):
    # A state and options are stored as models, whose own fields show the defaults.
    ignored_warning_kinds = GenerateJsonSchema.ignored_warning_kinds | {"non-serializable-default"}


def progress_schema() -> dict[str, Any]:
    """With each kind of task, so that a change to the format shows in the exported file."""
    kinds = [(kind, "validation", _adapter(kind)) for kind in sorted(Task.KINDS)]
    inputs: list[Any] = [("", "validation", PROGRESS), *kinds]
    refs, schema = TypeAdapter.json_schemas(inputs, schema_generator=_Generator)
    tasks = [refs[kind, "validation"] for kind, _, _ in kinds]
    schema["$defs"]["Progress"]["properties"]["agenda"]["items"] = {"anyOf": tasks}
    for kind, _, _ in kinds:
        schema["$defs"][Task.KINDS[kind].__name__]["properties"]["kind"] = {"const": kind}
    return refs["", "validation"] | schema
