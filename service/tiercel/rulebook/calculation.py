"""The fields that every calculation takes and gives."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict
from pydantic import ValidatorFunctionWrapHandler, field_validator

from tiercel.core.catalogue import ENGLISH
from tiercel.core.model import Id, Kept, Model
from tiercel.core.output import Output
from tiercel.core.reading import parts_of
from tiercel.core.refusal import Fault, Refusal, pointer_to
from tiercel.core.warning import ResultWarning
from tiercel.rulebook.house_rules.patches import HouseRules
from tiercel.rulebook.house_rules.unset_lists import without_empty_lists
from tiercel.rulebook.money import doubtful_sums
from tiercel.rulebook.ruleset import Ruleset, RulesetRef

# Kept beside the fields. A private attribute would be set up anew for every request.
_DOUBTS = "_doubtful_sums"


class Request(Model):
    """The rules to calculate by."""

    ruleset: Id = "basic"
    """The id of a ruleset that this service holds."""
    house_rules: HouseRules | None = None
    """A diff over that ruleset, for this request alone."""
    expect_digest: Id | None = None
    """The digest that the rules must have. If they differ, the answer is a 409."""
    language: Id = ENGLISH
    """The BCP 47 tag of the language for texts. Names are understood in it, and in English."""

    @field_validator("house_rules", mode="wrap")
    @classmethod
    def _pass_over_empty_lists(cls, given: Any, read: ValidatorFunctionWrapHandler) -> Any:
        """Rules that are already read, such as a saved fight's, keep their meaning."""
        return without_empty_lists(read(given)) if isinstance(given, dict) else read(given)

    def model_post_init(self, as_sent: Any) -> None:
        if as_sent is None or not (doubts := doubtful_sums(type(self), as_sent)):
            return
        kept = tuple(pointer_to(*steps, "") for steps, _ in parts_of(type(self), as_sent, Kept))
        if refused := [each for each in doubts if not (each.pointer or "").startswith(kept)]:
            raise Refusal([Fault(**asdict(each), suggestions=[]) for each in refused])
        vars(self)[_DOUBTS] = tuple(doubts)

    @property
    def reading_warnings(self) -> tuple[ResultWarning, ...]:
        """About how it was written, which its fields no longer show."""
        doubts: tuple[ResultWarning, ...] = vars(self).get(_DOUBTS, ())
        return doubts

    @classmethod
    def packed_values(cls, data: object) -> int:
        """How many values an input that is still unread holds in compressed form."""
        return 0

    def packed_sheets(self) -> Sequence[Model]:
        """The sheets that it holds in compressed form."""
        return []

    def chosen_rules(self) -> "Request":
        """Where this request names its rules. An encounter carries its own."""
        return self

    def work(self) -> int:
        """Roughly the milliseconds that the answer may take, to charge to the work budget."""
        return 1

    def work_of_rules(self, rules: Ruleset) -> int:
        """What the ruleset adds to `work`, before house rules are laid over it."""
        return 0

    def is_metered(self) -> bool:
        """Whether more work is counted as it is done.

        Unless it is costly too, it has `dice`, and is first tried in place with a small allowance.
        """
        return False

    def most_shares(self) -> int:
        """How many processes it is worth sharing the work between."""
        return 1

    def is_costly(self) -> bool:
        """Whether the answer is slow enough to run apart from other requests."""
        return False

    def is_repeatable(self) -> bool:
        """Whether a costly answer depends on nothing but this request, and so may be cached."""
        return True


class SavedRules(Request):
    """Rules that were accepted once. House rules that no longer apply are left out, not refused."""


class Result(Output):
    """What every calculation answers with."""

    ruleset: RulesetRef
    """The rules behind this answer."""
    rulings: list[str]
    """The ids of the rulings that this answer relied on."""
    warnings: list[ResultWarning] | None = None
    """What was carried out, but looks wrong. It is left out if there is nothing."""
