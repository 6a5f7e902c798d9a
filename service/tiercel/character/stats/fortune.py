"""Paying for rerolls with Fortune Points."""

from collections.abc import Collection

from tiercel.character.fighter import Vitals
from tiercel.character.profile import Profile
from tiercel.core.message import msg
from tiercel.core.refusal import refuse
from tiercel.core.value import evolve
from tiercel.dice.rolls import Decisions, Purpose


def fortune_left(who: Profile, vitals: Vitals) -> int:
    return max(who.fortune().value - vitals.fortune_spent, 0)


def pay_for_rerolls(
    who: Profile,
    vitals: Vitals,
    decisions: Decisions | None,
    own: Collection[Purpose] | None = None,
) -> Vitals:
    """Charge a point for each reroll of one's `own` dice, which by default is all of them."""
    for index, reroll in enumerate(decisions.reroll if decisions else ()):
        if own is None or reroll.purpose in own:
            if not fortune_left(who, vitals):
                detail = msg("no_fortune_for_die", kind=reroll.purpose)
                raise refuse(f"/decisions/reroll/{index}", "no_fortune", detail)
            who.cited.add("fortune")
            vitals = evolve(vitals, fortune_spent=vitals.fortune_spent + 1)
    return vitals
