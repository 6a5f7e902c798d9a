"""`settleEncounter`: the sheets and states to go on with after a fight, and the loot."""

from collections import Counter

from pydantic import Field

from tiercel.character.fighter import FighterState, Health
from tiercel.character.kit.lines import KitLine, ammunition_ids
from tiercel.character.profile import Profile
from tiercel.character.sheet import Line, Sheet
from tiercel.character.stats.wounds import wound_track
from tiercel.character.status import ended_by
from tiercel.combat.initiative.draw_initiative import MOST_FIGHTERS
from tiercel.core.message import msg
from tiercel.core.model import Id
from tiercel.core.output import Output
from tiercel.core.value import evolve
from tiercel.dice.roller import Roller
from tiercel.economy.coins import pooled
from tiercel.encounter.fight import Fight
from tiercel.encounter.participant import Participant
from tiercel.encounter.requests import EncounterRequest
from tiercel.encounter.rules.holds import hold_on
from tiercel.encounter.rules.table import checked_sides
from tiercel.encounter.stored.saving import restore
from tiercel.rulebook.calculation import Result
from tiercel.rulebook.money import MOST_COPPER, Money
from tiercel.rulebook.money import money as in_fewest_coins
from tiercel.rulebook.ruleset import Ruleset


class SettleRequest(EncounterRequest):
    """A fight to settle up after."""

    loot_from: list[Id] | None = Field(default=None, min_length=1, max_length=MOST_FIGHTERS)
    """The sides whose dead and prisoners are looted. Without it, all but the winner, if any."""


class SettledFighter(Output):
    """A fighter after the fight."""

    fighter: str
    """The fighter's id."""
    side: str
    """The fighter's side."""
    character: Sheet
    """The sheet, less what was used up, and less what is in `loot` and `coins`."""
    state: FighterState
    """The state to go on with."""
    health: Health
    """What the wounds amount to."""
    fled: bool
    """Whether the fighter got away."""
    surrendered: bool
    """Whether the fighter is a prisoner."""
    removed: bool
    """Whether the GM took the fighter out."""


class SettleResult(Result):
    """What a fight leaves behind."""

    fighters: list[SettledFighter]
    """Everyone who took part."""
    loot: list[Line]
    """What the looted carried, ready for the `take` of a trade."""
    coins: Money
    """What was in their purses."""
    ground: list[Line]
    """What was dropped and left lying. It is on no sheet, and not in `loot`."""


def settle_encounter(request: SettleRequest, rules: Ruleset) -> SettleResult:
    """Get each fighter's sheet and state after a fight, and what the dead carried."""
    fight = restore(request.opened, rules, Roller(None), with_map=False)
    fight.cited.clear()
    fight.cited.add("settling")
    if not (fight.is_over or fight.state.exploring):
        fight.warn("not_over", "/encounter", msg("warn_fight_not_over"))
    everyone = (*fight.everyone.values(), *fight.state.removed)
    losers = {each.side for each in everyone if fight.winner not in (None, each.side)}
    looted = checked_sides(fight, request.loot_from or (), "/lootFrom", None) or losers
    fighters, loot, purses = [], [], []
    for each in everyone:
        who = fight.roster.profile(each.sheet)
        left = _quantities(each, who)
        sheet, taken = who.sheet, []
        if (each.health == "dead" or each.surrendered) and each.side in looted:
            taken = [line for line in who.kit.lines if _is_loot(line, left)]
            loot += [_as_loot(line, left) for line in taken]
            purses += [sheet.purse.as_purse()] if sheet.purse else []
            sheet = sheet.model_copy(update={"purse": None})
        fighters.append(_settled(fight, each, who, with_kit(sheet, who, left, taken)))
    return SettleResult(
        ruleset=rules.ref,
        rulings=rules.cite(fight.cited),
        warnings=fight.warnings or None,
        fighters=fighters,
        loot=loot,
        coins=_pooled(purses),
        ground=[each.line for each in fight.state.ground if each.index is None],
    )


def _quantities(fighter: Participant, who: Profile) -> dict[int, int]:
    """What is left of each line that was drawn on, once all that can be found has been."""
    used, ammunition = dict(fighter.used), who.rules.derive(ammunition_ids)
    lines = [
        (line, min(used[line.index], line.quantity)) for line in who.kit.lines if line.index in used
    ]
    shot = Counter[str | None]()
    for line, gone in lines:
        shot[line.figures.id] += gone if line.figures.id in ammunition else 0
    found = {
        id_: count * who.settings.ammunition_found_percent // 100 for id_, count in shot.items()
    }
    left = {}
    for line, gone in lines:
        id_ = line.figures.id
        back = gone if line.figures.is_weapon and id_ not in ammunition else min(found[id_], gone)
        found[id_] -= min(back, found[id_])
        who.cited.add("carried-light" if line.item and line.item.light else "ammunition")
        left[line.index] = line.quantity - gone + back
    return left


def with_kit(sheet: Sheet, who: Profile, left: dict[int, int], taken: list[KitLine]) -> Sheet:
    """A creature's gear is written out once any of it has changed."""
    lines = dict(enumerate(sheet.inventory))
    gone = {line.index for line in taken}
    changed = {e.index for e in who.kit.lines if left.get(e.index, e.quantity) != e.quantity}
    gear = [line for line in who.kit.lines if line.origin == "creature"]
    if any(line.index in gone | changed for line in gear):
        lines |= {line.index: line.line for line in gear}
        sheet = sheet.model_copy(update={"creature_gear": False})
    emptied = {id(line) for line in taken}
    for index, line in lines.items():
        if index in changed:
            lines[index] = line = line.model_copy(update={"quantity": left[index]})
        if line.container and id(who.kit.find_ref(line.container)) in emptied:
            lines[index] = line.model_copy(update={"container": None})
    return sheet.model_copy(update={"inventory": [e for n, e in lines.items() if n not in gone]})


def _settled(fight: Fight, fighter: Participant, who: Profile, sheet: Sheet) -> SettledFighter:
    vitals = ended_by("standing", fighter.vitals, fight.rules)
    if hold := hold_on(fight, fighter):
        vitals = vitals.without(hold.condition)
    lasting = tuple(each for each in vitals.conditions if each[1] is None)
    vitals = evolve(vitals, defense_bonus=0, lost_phases=0, conditions=lasting)
    # A frenzy or a spell may have moved the point of death, and ends with the fight.
    track = wound_track(who.under(vitals))
    if fighter.health == "dead" and not who.has_lost_creature:
        vitals = evolve(vitals, wounds=max(vitals.wounds, track.dead_at))
    elif vitals.wounds >= track.dead_at and not who.has_lost_creature:
        vitals = evolve(vitals, wounds=track.dead_at - 1)
        detail = msg("warn_borrowed_strength", fighter=fighter.name)
        fight.warn("barely_alive", None, detail)
    return SettledFighter(
        fighter=fighter.id,
        side=fighter.side,
        character=sheet,
        state=vitals.to_state(),
        health=fighter.health if who.has_lost_creature else track.health(vitals.wounds),
        fled=fighter.fled,
        surrendered=fighter.surrendered,
        removed=fight.everyone.get(fighter.id) is not fighter,
    )


def _is_loot(line: KitLine, left: dict[int, int]) -> bool:
    return line.at_hand and not line.natural and left.get(line.index, line.quantity) > 0


def _as_loot(line: KitLine, left: dict[int, int]) -> Line:
    quantity = left.get(line.index, line.quantity)
    placeless = dict.fromkeys(("ref", "container", "sheathed"))
    return line.line.model_copy(update={"quantity": quantity, "carry": "carried", **placeless})


def _pooled(purses: list[Money]) -> Money:
    coins = pooled(purses)
    return (
        coins
        if coins.total_copper <= MOST_COPPER
        else in_fewest_coins(coins.total_copper, "/encounter")
    )
