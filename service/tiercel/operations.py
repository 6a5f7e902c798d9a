"""The one list of calculations. REST, GraphQL, OpenAPI, batches and the CLI all come from it."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from typing import Any, get_type_hints

from tiercel.builder.generation import generate_character
from tiercel.builder.options import character_options
from tiercel.builder.validation import validate_character
from tiercel.combat.attack import resolve_attack
from tiercel.combat.duel import duel_odds
from tiercel.combat.initiative import draw_initiative
from tiercel.combat.odds import attack_odds
from tiercel.core.documents import parse_json
from tiercel.core.model import Output
from tiercel.economy.equipment import equipment_totals
from tiercel.economy.journey import journey
from tiercel.economy.ledger import ledger
from tiercel.economy.lifestyle import lifestyle_cost
from tiercel.economy.pay import pay
from tiercel.economy.split import split
from tiercel.encounter.calls import advance_encounter, start_encounter
from tiercel.encounter.simulation import simulate_combat
from tiercel.movement.dice_move import dice_movement
from tiercel.movement.perils import breath, fall
from tiercel.movement.reach import reach
from tiercel.movement.slots import slot_movement
from tiercel.rulebook.calculation import Request
from tiercel.rulebook.ruleset import Bundle, Ruleset
from tiercel.stats.checks import resolve_check


@dataclass(frozen=True)
class Operation:
    """A pure function from a request and its rules to a result."""

    name: str
    path: str
    run: Callable[[Any, Ruleset], Output]

    @cached_property
    def input(self) -> type[Request]:
        request: type[Request] = get_type_hints(self.run)["request"]
        return request

    @cached_property
    def output(self) -> type[Output]:
        result: type[Output] = get_type_hints(self.run)["return"]
        return result

    @property
    def description(self) -> str:
        return inspect.getdoc(self.run) or ""

    @property
    def example(self) -> dict[str, Any]:
        """A request that works."""
        example: dict[str, Any] = parse_json(
            files("tiercel").joinpath(f"examples/{self.name}.json").read_bytes()
        )
        return example


def resolve_ruleset(request: Request, rules: Ruleset) -> Bundle:
    """Get every table with house rules applied, and the digest of those rules."""
    return rules.bundle()


OPERATIONS = {
    operation.name: operation
    for operation in (
        Operation("validateCharacter", "/v1/characters/validate", validate_character),
        Operation("characterOptions", "/v1/characters/options", character_options),
        Operation("generateCharacter", "/v1/characters/generate", generate_character),
        Operation("resolveCheck", "/v1/checks/resolve", resolve_check),
        Operation("equipmentTotals", "/v1/equipment/totals", equipment_totals),
        Operation("lifestyleCost", "/v1/economy/lifestyle", lifestyle_cost),
        Operation("ledger", "/v1/economy/ledger", ledger),
        Operation("pay", "/v1/economy/pay", pay),
        Operation("split", "/v1/economy/split", split),
        Operation("journey", "/v1/economy/journey", journey),
        Operation("resolveAttack", "/v1/combat/attack", resolve_attack),
        Operation("attackOdds", "/v1/combat/odds", attack_odds),
        Operation("drawInitiative", "/v1/combat/initiative", draw_initiative),
        Operation("duelOdds", "/v1/combat/duel", duel_odds),
        Operation("simulateCombat", "/v1/combat/simulate", simulate_combat),
        Operation("startEncounter", "/v1/encounters/start", start_encounter),
        Operation("advanceEncounter", "/v1/encounters/advance", advance_encounter),
        Operation("diceMovement", "/v1/movement/dice", dice_movement),
        Operation("slotMovement", "/v1/movement/slots", slot_movement),
        Operation("reach", "/v1/movement/reach", reach),
        Operation("fall", "/v1/movement/fall", fall),
        Operation("breath", "/v1/movement/breath", breath),
        Operation("resolveRuleset", "/v1/rulesets/resolve", resolve_ruleset),
    )
}
