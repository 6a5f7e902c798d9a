"""Attacks and fights."""

from tiercel.api.operations.operation import Operation
from tiercel.combat.attack.resolve_attack import resolve_attack
from tiercel.combat.duel.duel_odds import duel_odds
from tiercel.combat.initiative.draw_initiative import draw_initiative
from tiercel.combat.odds.attack_odds import attack_odds
from tiercel.encounter.simulation import simulate_combat
from tiercel.encounter.start_and_advance import advance_encounter, start_encounter

OPERATIONS = (
    Operation("resolveAttack", "/v1/combat/attack", resolve_attack),
    Operation("attackOdds", "/v1/combat/odds", attack_odds),
    Operation("drawInitiative", "/v1/combat/initiative", draw_initiative),
    Operation("duelOdds", "/v1/combat/duel", duel_odds),
    Operation("simulateCombat", "/v1/combat/simulate", simulate_combat),
    Operation("startEncounter", "/v1/encounters/start", start_encounter),
    Operation("advanceEncounter", "/v1/encounters/advance", advance_encounter),
)
