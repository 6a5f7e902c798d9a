"""The tables under house rules."""

from tiercel.api.operations.operation import Operation
from tiercel.rulebook.calculation import Request
from tiercel.rulebook.ruleset import Bundle, Ruleset


def resolve_ruleset(request: Request, rules: Ruleset) -> Bundle:
    """Get every table with house rules applied, and the digest of those rules."""
    return rules.bundle()


OPERATIONS = (Operation("resolveRuleset", "/v1/rulesets/resolve", resolve_ruleset),)
