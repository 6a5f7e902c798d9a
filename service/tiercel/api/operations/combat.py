"""Attacks and fights."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from tiercel.api.operations.operation import Operation, Sharing
from tiercel.combat.attack.resolve_attack import resolve_attack
from tiercel.combat.duel.duel_odds import duel_odds
from tiercel.combat.initiative.draw_initiative import draw_initiative
from tiercel.combat.odds.attack_odds import attack_odds
from tiercel.core.output import Output
from tiercel.downtime.settle import settle_encounter
from tiercel.encounter.preview import preview_action
from tiercel.encounter.start_and_advance import advance_encounter, start_encounter
from tiercel.rulebook.ruleset import Ruleset
from tiercel.tactics.balance import balance_encounter, gather_searches, search_share
from tiercel.tactics.simulation import gather, play_share, simulate_combat
from tiercel.tactics.skilled import skilled


def _with_auto(step: Callable[..., Output]) -> Callable[[Any, Ruleset], Output]:
    """The engine lies below the policies, so it is handed the one that plays `auto`."""

    @wraps(step)
    def run(request: Any, rules: Ruleset) -> Output:
        return step(request, rules, skilled)

    return run


OPERATIONS = (
    Operation("resolveAttack", "/v1/combat/attack", resolve_attack),
    Operation("attackOdds", "/v1/combat/odds", attack_odds),
    Operation("drawInitiative", "/v1/combat/initiative", draw_initiative),
    Operation("duelOdds", "/v1/combat/duel", duel_odds),
    Operation(
        "simulateCombat", "/v1/combat/simulate", simulate_combat, Sharing(play_share, gather)
    ),
    Operation(
        "balanceEncounter",
        "/v1/combat/balance",
        balance_encounter,
        Sharing(search_share, gather_searches),
    ),
    Operation("startEncounter", "/v1/encounters/start", _with_auto(start_encounter)),
    Operation("advanceEncounter", "/v1/encounters/advance", _with_auto(advance_encounter)),
    Operation("previewAction", "/v1/encounters/preview", preview_action),
    Operation("settleEncounter", "/v1/encounters/settle", settle_encounter),
)
