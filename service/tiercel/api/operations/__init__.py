"""The one list of calculations. REST, GraphQL, OpenAPI, batches and the CLI all come from it."""

from tiercel.api.operations import characters, combat, economy, movement, rulesets
from tiercel.api.operations.operation import Operation

OPERATIONS: dict[str, Operation] = {
    operation.name: operation
    for topic in (characters, economy, combat, movement, rulesets)
    for operation in topic.OPERATIONS
}
