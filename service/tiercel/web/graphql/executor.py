"""Running a query: the same lookups, calculator and work budget as REST."""

import asyncio
from dataclasses import dataclass
from typing import Any

from graphql import FieldNode
from pydantic_core import from_json, to_json

from tiercel.api.operations import OPERATIONS
from tiercel.cache.memory import Memory
from tiercel.cache.redis_link import Patience
from tiercel.core.model import to_data
from tiercel.core.reading import read
from tiercel.core.refusal import Refusal
from tiercel.web.budget import REFUSAL_WORK, Budget
from tiercel.web.calculator import Calculator, Job, prepare
from tiercel.web.graphql.documents import Document, load, read_variables
from tiercel.web.graphql.errors import error_of
from tiercel.web.graphql.plan import Plan, Projection, Selection, Step, arguments_of, make_plan
from tiercel.web.graphql.schema import build_schema, rules_of_lookup
from tiercel.web.graphql.values import coerce
from tiercel.web.incoming import check_values
from tiercel.web.lookups import LOOKUPS
from tiercel.web.problems import as_refusal

_DOCUMENT_BYTES = 16 * 1024 * 1024
_DOCUMENT_LIFETIME = 60 * 60
# A longer query is validated in a thread, so that other requests get turns meanwhile.
_MOST_IN_PLACE = 2000


@dataclass(frozen=True)
class Query:
    """A valid operation with its variables."""

    plan: Plan
    variables: dict[str, Any]

    @property
    def reads_only_tables(self) -> bool:
        names = {step.name for step, _ in self.plan.roots} - {"__typename"}
        return bool(names) and names <= LOOKUPS.keys()


class Executor:
    def __init__(self, calculator: Calculator) -> None:
        self._calculator = calculator
        self._library = calculator.library
        self._schema = build_schema(calculator.library)
        self._documents: Memory[Document] = Memory(_DOCUMENT_BYTES, _DOCUMENT_LIFETIME)

    async def prepare(self, text: str, name: str | None, sent: dict[str, Any]) -> Query:
        core = self._schema.core
        document = self._documents.get(text)
        if document is None:
            is_short = len(text) <= _MOST_IN_PLACE
            document = load(core, text) if is_short else await asyncio.to_thread(load, core, text)
            self._documents.put(text, document, document.size)
        operation = document.operation(name)
        variables = read_variables(core, document, operation, sent)
        plan = document.plans.get(name) or make_plan(self._schema, document, operation, variables)
        if plan.is_reusable:
            document.plans[name] = plan
        if len(set(plan.variable_uses)) < len(plan.variable_uses):
            check_values([variables[each] for each in plan.variable_uses])
        return Query(plan, variables)

    async def execute(self, query: Query, patience: Patience) -> tuple[bytes, bool]:
        """The response, and whether it is free of errors. Raises a Refusal if it is too costly."""
        budget = Budget()
        roots = query.plan.roots
        inputs = []
        for step, node in roots:
            work, checked = self._read(step, node, query.variables, budget)
            budget.charge(work)
            inputs.append(checked)
            if len(roots) > 1:
                await asyncio.sleep(0)
        projection = Projection(query.variables, budget)
        data, errors = {}, []
        for (step, node), checked in zip(roots, inputs, strict=True):
            try:
                data[step.key] = await self._answer(step, checked, projection, patience)
            except Exception as error:
                if projection.is_spent:
                    raise
                data[step.key] = None
                errors.append(error_of(as_refusal(error), [node], step.key))
            if len(roots) > 1:
                await asyncio.sleep(0)
        return to_json({"data": data, "errors": errors} if errors else {"data": data}), not errors

    def _read(self, step: Step, node: FieldNode, variables: Any, budget: Budget) -> tuple[int, Any]:
        """A root field's work, and its checked input or the refusal of that."""
        if step.compute:
            return 0, None
        try:
            arguments = arguments_of(node, variables)
            if step.name in LOOKUPS:
                return 1, read(LOOKUPS[step.name].input, arguments)
            job = prepare(OPERATIONS[step.name], self._input_of(step, node, arguments["input"]))
            return budget.work_of(job.request), job
        except Exception as error:
            return REFUSAL_WORK, as_refusal(error)

    def _input_of(self, step: Step, node: FieldNode, value: Any) -> Any:
        """A variable has been coerced, but a literal may still hold a lone value for a list."""
        if node.arguments and node.arguments[0].value.kind == "variable":
            return value
        root: Any = self._schema.core.query_type
        return coerce(root.fields[step.name].args["input"].type, value)

    async def _answer(self, step: Step, checked: Any, run: Projection, patience: Patience) -> Any:
        if isinstance(checked, Refusal):
            raise checked
        if step.inner is None or step.compute:
            return run.of(Selection([step], len(step.key)), {})[step.key]
        if not isinstance(checked, Job):
            lookup = LOOKUPS[step.name]
            result = to_data(lookup.run(checked, self._library))
            run.rules = rules_of_lookup(lookup, checked, self._library)
        elif checked.request.is_costly():
            result = from_json(await self._calculator.answer(checked, patience))
            run.rules = self._library.resolve(checked.request)
        else:
            run.rules = self._library.resolve(checked.request)
            result = to_data(checked.operation.run(checked.request, run.rules))
        return run.of(step.inner, result)
