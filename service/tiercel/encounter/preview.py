"""`previewAction`: what an action would do, without rolling."""

from tiercel.board.battle_map import Point
from tiercel.combat.attack.explanation import explain_attack
from tiercel.core.explained import Explained
from tiercel.core.message import msg
from tiercel.core.model import Id
from tiercel.core.output import Output
from tiercel.core.refusal import Fault, Refusal
from tiercel.dice.roller import Roller
from tiercel.encounter.actions.authority import authorize, player_of
from tiercel.encounter.actions.intent import Intent
from tiercel.encounter.actions.registry import check, intent_of, is_for_gm, tidied
from tiercel.encounter.facts import point
from tiercel.encounter.models.actions import Action
from tiercel.encounter.requests import EncounterRequest
from tiercel.encounter.rules.illegal import illegal
from tiercel.encounter.rules.seats import as_known_to
from tiercel.encounter.stored.rosters import hand_back
from tiercel.encounter.stored.saving import restore
from tiercel.encounter.telling.prospects import Prospect
from tiercel.rulebook.calculation import Result
from tiercel.rulebook.ruleset import Ruleset


class PreviewRequest(EncounterRequest):
    """An action to weigh before it is taken."""

    action: Action
    """Any answer to the open question, offered or edited."""
    as_: Id | None = None
    """A fighter's id. The preview then has only that player's authority and knowledge."""

    def work(self) -> int:
        _, ground, progress = self.opened
        on_map = ground.step_work + ground.lighting_work[0] if ground else 0
        return super().work() + on_map + 2 * len(progress.state.fighters)


class BlowChances(Output):
    """What a blow or a card may do, if nobody reacts."""

    hit: float
    """The chance that it lands, in part or in full."""
    injury: float
    """The chance of a wound or worse."""
    death: float
    """The chance that the defender dies."""


class PreviewedBlow(Output):
    """An attack or a card, against one fighter."""

    defender: str
    """Whom it may harm."""
    target: Explained | None = None
    """What the attack die must reach, if there is one."""
    odds: BlowChances
    """Its chances."""


class PreviewResult(Result):
    """What an action would do."""

    legal: bool
    """Whether it would be accepted."""
    fault: Fault | None = None
    """Why not."""
    blows: list[PreviewedBlow]
    """One for each fighter whom it may harm."""
    cells: list[Point]
    """On a map, the path of a move, or the area of a card."""
    affected: list[str]
    """Everyone whom it strikes or touches."""
    provokes: list[str]
    """The foes who may make an attack of opportunity."""
    candidates: list[str]
    """Every fighter who would be a legal `target` for it, whether or not this one is."""


def preview_action(request: PreviewRequest, rules: Ruleset) -> PreviewResult:
    """Get the target, odds, area, path and provocations of an action, without rolling.

    An illegal action is an answer, and not a refusal.
    """
    fight = restore(request.opened, rules, Roller(None))
    player = player_of(fight, request.as_) if request.as_ else None
    known = as_known_to(fight, player.side) if player else fight

    def checked(action: Action) -> Intent:
        if player:
            return authorize(fight, player, tidied(action), known)
        if is_for_gm(action):
            raise illegal("type", msg("gm_action_has_no_preview"))
        check(fight, intent := intent_of(fight, tidied(action)))
        return intent

    def fault_of(action: Action) -> Fault | None:
        try:
            checked(action)
        except Refusal as refusal:
            return refusal.faults[0].with_reason()
        return None

    action, aims = request.action, dict.fromkeys(("targets", "damage_shares", "to"))
    aimed = {id_: action.model_copy(update=aims | {"target": id_}) for id_ in known.active}
    candidates = [id_ for id_, each in aimed.items() if not fault_of(each)]
    fault = fault_of(action)
    prospect = Prospect(known, []) if fault else Prospect.of(known, checked(action))
    blows, cited = [], set[str]()
    for defender, plan, (hit, injury, death) in prospect.blows():
        target = explain_attack(plan).target if plan and not plan.lands else None
        odds = BlowChances(hit=hit, injury=injury, death=death)
        blows.append(PreviewedBlow(defender=defender, target=target, odds=odds))
        cited |= plan.rulings if plan else set()
    result = PreviewResult(
        ruleset=rules.ref,
        rulings=rules.cite(cited),
        legal=fault is None,
        fault=fault,
        blows=blows,
        cells=[point(cell) for cell in prospect.cells()],
        affected=prospect.affected(),
        provokes=prospect.provokes(),
        candidates=candidates,
    )
    hand_back(fight.roster, request.opened.setup)
    return result
