"""The fields that every calculation takes and gives."""

from tiercel.core.model import Id, Model, Output
from tiercel.rulebook.house_rules.patches import HouseRules
from tiercel.rulebook.ruleset import RulesetRef


class Request(Model):
    """The rules to calculate by."""

    ruleset: Id = "basic"
    """The id of a ruleset that this service holds."""
    house_rules: HouseRules | None = None
    """A diff over that ruleset, for this request alone."""
    expect_digest: Id | None = None
    """The digest that the rules must have. If they differ, the answer is a 409."""

    def chosen_rules(self) -> "Request":
        """Where this request names its rules. An encounter carries its own."""
        return self

    def work(self) -> int:
        """Roughly the milliseconds that the answer may take, to charge to the work budget."""
        return 1

    def is_costly(self) -> bool:
        """Whether the answer is slow enough to run apart from other requests."""
        return False

    def is_repeatable(self) -> bool:
        """Whether a costly answer depends on nothing but this request, and so may be cached."""
        return True


class ResultWarning(Output):
    """Something that was carried out, but looks wrong."""

    code: str
    """The kind of warning, such as `stowed_weapon` or `no_ammunition`."""
    pointer: str | None = None
    """The input that it is about, as a JSON pointer."""
    detail: str
    """What is the matter, in a sentence."""


class Result(Output):
    """What every calculation answers with."""

    ruleset: RulesetRef
    """The rules behind this answer."""
    rulings: list[str]
    """The ids of the rulings that this answer relied on."""
    warnings: list[ResultWarning] | None = None
    """What was carried out, but looks wrong. It is left out if there is nothing."""
