"""`duelOdds`: who wins a fight to the death, computed and not sampled."""

from itertools import accumulate
from typing import Annotated

from pydantic import Field

from tiercel.character.fighter import FULL_RESERVES, Fighter
from tiercel.character.status import ended_by
from tiercel.combat.attack.situation import check_fighters
from tiercel.combat.combatant import Combatant, load_combatant
from tiercel.combat.hands import carried_card, weapon_warnings
from tiercel.combat.initiative.draw_initiative import hand_of
from tiercel.combat.initiative.order_odds import order_odds
from tiercel.combat.omissions import left_out
from tiercel.combat.phases import standing
from tiercel.core.chance import Chance
from tiercel.core.output import Output
from tiercel.core.refusal import Refusal, refuse
from tiercel.core.value import evolve
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.ruleset import Ruleset


class DuelRequest(Request):
    """Two fighters who trade plain attacks until one is dead."""

    a: Fighter
    """One of them."""
    b: Fighter
    """The other."""
    max_rounds: Annotated[int, Field(ge=1, le=1000)] = 200
    """After this many rounds the duel is undecided."""

    def work(self) -> int:
        return 30

    def is_metered(self) -> bool:
        return True

    def is_costly(self) -> bool:
        return True


class DuelRound(Output):
    """The chances of one round."""

    round: int
    """Which round, from 1."""
    a_wins: float
    """The chance that A wins in this round."""
    b_wins: float
    """The chance that B wins in this round."""
    undecided: float
    """The chance that both still stand after it."""


class DuelResult(Result):
    """The chances of a duel, to within one in a million."""

    a_wins: Chance
    """A kills B."""
    b_wins: Chance
    """B kills A."""
    undecided: Chance
    """Both stand after `maxRounds`."""
    expected_rounds: float
    """The mean length. An undecided duel counts as `maxRounds`."""
    by_round: list[DuelRound]
    """Each round, until the duel is as good as over or can no longer change."""


def duel_odds(request: DuelRequest, rules: Ruleset) -> DuelResult:
    """Compute who wins a duel, over wounds, fatigue, lost phases, Fortune and ammunition.

    It has the first strikes and the attacks of opportunity that plain attacks bring about.
    """
    # Duels run in the pool, so a worker need not spend the time and memory to load NumPy.
    from tiercel.combat.duel.rounds import play_rounds

    cited = {"duel", "round-order", "interrupts", "provocation"}
    a = _enter(request.a, load_combatant(request.a, rules, cited, "/a", "A"))
    b = _enter(request.b, load_combatant(request.b, rules, cited, "/b", "B"))
    check_fighters(a.with_vitals(standing(a.vitals, rules)), b)
    orders = order_odds((hand_of(a.who, cited), hand_of(b.who, cited)), rules.settings.deck_jokers)
    rounds = play_rounds(a, b, orders, request.max_rounds)
    standing_after = [1 - ended for ended in accumulate(map(sum, rounds))]
    undecided = max(standing_after[-1], 0.0) if rounds else 1.0
    ended = sum(number * sum(wins) for number, wins in enumerate(rounds, 1))
    warnings = [w for each in (a, b) for w in weapon_warnings(each) + left_out(each, casts=False)]
    return DuelResult(
        warnings=warnings or None,
        ruleset=rules.ref,
        rulings=rules.cite(cited),
        a_wins=Chance(value=_rounded(sum(won for won, _ in rounds))),
        b_wins=Chance(value=_rounded(sum(lost for _, lost in rounds))),
        undecided=Chance(value=_rounded(undecided)),
        expected_rounds=round(ended + undecided * request.max_rounds, 6),
        by_round=[
            DuelRound(round=n, a_wins=_rounded(won), b_wins=_rounded(lost), undecided=_rounded(on))
            for n, ((won, lost), on) in enumerate(zip(rounds, standing_after, strict=True), 1)
        ],
    )


def _rounded(chance: float) -> float:
    return max(round(float(chance), 9), 0.0) + 0.0


def _enter(given: Fighter, fighter: Combatant) -> Combatant:
    rules, at = fighter.who.rules, fighter.pointer
    vitals = evolve(ended_by("standing", fighter.vitals, rules), reserves=FULL_RESERVES)
    for id_, phases in standing(vitals, rules).conditions:
        if phases:
            raise _uncounted(f"{at}/state/conditions", f"{id_} down. Give it without phases")
    if any(effect.phases for effect in given.effects):
        raise _uncounted(f"{at}/effects", "an effect down. Give it without phases")
    if card := carried_card(fighter.who, fighter.weapon):
        raise _uncounted(f"{at}/weapon", f"the {card.name} of a blow. Give another weapon")
    if fighter.who.total("regeneration", fighter.who.facts) > 0:
        raise _uncounted(f"{at}/character", "regeneration. Take it off by a house rule")
    tactics = fighter.tactics
    if tactics.natural20 == "defense":
        raise _uncounted(f"{at}/tactics/natural20", "a 20 on Defense. Put it on Hit or Damage")
    if tactics.fortune in (None, "ask"):
        tactics = tactics.model_copy(update={"fortune": "always"})
    return evolve(fighter, tactics=tactics).with_vitals(vitals)


def _uncounted(pointer: str, what: str) -> Refusal:
    return refuse(pointer, "invalid_value", f"A duel cannot count {what}, or use simulateCombat.")
