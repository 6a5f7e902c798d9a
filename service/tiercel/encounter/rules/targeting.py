"""Whom a blow can be aimed at, and all that the fight knows of it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from tiercel.board.cells import distance
from tiercel.board.hindrances import THE_WALLS, what_blocks_movement, what_blocks_sight
from tiercel.combat.attack.options import PLAIN_ATTACK, Circumstances, placed
from tiercel.combat.attack.plan import AttackPlan
from tiercel.core.explained import Part
from tiercel.core.message import Words, msg
from tiercel.core.value import evolve
from tiercel.encounter.fight import Fight
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.illegal import illegal
from tiercel.encounter.rules.threat import helpers, protectors, surprise, threats_to
from tiercel.encounter.space.sight import light_on
from tiercel.encounter.space.space import Space, cell_of, gap
from tiercel.rulebook.records.spells import SpellCard


def plan_blow(
    fight: Fight,
    attacker: Participant,
    target: Participant,
    given: Circumstances,
    card: SpellCard | None = None,
) -> AttackPlan:
    """An attack with all that the fight knows of it, or a Refusal of one that is impossible."""
    if not given.auto_hit:
        may_surprise = fight.has_surprise or fight.state.is_scene or attacker.from_hiding
        if (may_surprise or attacker.hidden) and given.surprise == "none":
            given = evolve(given, surprise=surprise(fight, attacker, target))
        if attacker.mount and not card:
            given = evolve(given, mounted=True)
        if not card or card.attack:
            given = _with_positions(fight, attacker, target, given, card)
    protection: tuple[Part, ...] = ()
    for protector in protectors(fight, target) if fight.guards else ():
        protection = max(protection, protector.loadout.protection, key=_sum_of)
    return fight.roster.plan(attacker, target, given, protection, card)


def _sum_of(parts: tuple[Part, ...]) -> int:
    return sum([part.amount for part in parts])


def _is_melee(attacker: Participant, card: SpellCard | None, squares: int) -> bool:
    loadout = attacker.loadout
    return card.attack == "melee" if card else not loadout.shoots and squares <= loadout.reach


def _with_positions(
    fight: Fight,
    attacker: Participant,
    target: Participant,
    given: Circumstances,
    card: SpellCard | None,
) -> Circumstances:
    if space := fight.space:
        light = given.light or light_on(space, target, attacker)
        squares = gap(attacker, target)
        is_veiled = not ((card and card.area) or space.in_sight(attacker, target))
        given = placed(given, squares, given.allies)
        if light != (given.light or "lit") or given.light == "lit":
            given = evolve(given, light=None if light == "lit" else light)
        given = evolve(given, unseen=True) if is_veiled else given
        if card and card.area:
            return given
        require_line(space, attacker, target, card)
    if _is_melee(attacker, card, given.distance):
        if space and given.move == "fast" and not (card or why_no_charge(fight, attacker, target)):
            given = evolve(given, move="charge")
        allies = given.allies or helpers(fight, attacker, target)
        return given if allies == given.allies else placed(given, given.distance, allies)
    if space:
        return _with_line_of_fire(space, attacker, target, given)
    if given.into_melee == "none" and not (card and card.area) and threats_to(fight, target):
        return evolve(given, into_melee="clear")
    return given


def _with_line_of_fire(
    space: Space, shooter: Participant, target: Participant, given: Circumstances
) -> Circumstances:
    window, crowd = space.line_of_fire(shooter, target)
    into_melee = given.into_melee
    beset = (each.side != target.side and each.loadout.is_able for each in space.neighbors(target))
    if into_melee == "none" and any(beset):
        into_melee = "obstructed" if crowd else "clear"
    cover = given.cover or window or (crowd and into_melee == "none")
    return evolve(given, into_melee=into_melee, cover=cover or None)


def what_stops(
    space: Space, attacker: Participant, target: Participant, card: SpellCard | None = None
) -> str | None:
    """A kind of obstacle: `range`, `sight` or `wall`."""
    loadout, squares = attacker.loadout, gap(attacker, target)
    if squares > (card.range if card else loadout.farthest):
        return "range"
    # A touch is stopped as a blow is, and neither needs sight.
    if _is_melee(attacker, card, squares) or (card and card.range == 1):
        reach = card.range if card else loadout.reach
        return None if space.reaches(attacker, target, reach) else "wall"
    return None if space.in_sight(attacker, target) else "sight"


def require_line(
    space: Space, attacker: Participant, target: Participant, card: SpellCard | None
) -> None:
    obstacle, loadout = what_stops(space, attacker, target, card), attacker.loadout
    if obstacle == "range":
        name, most = (card.named, card.range) if card else (loadout.weapon.name, loadout.farthest)
        raise illegal(
            "target",
            msg(
                "target_out_of_range",
                target=target.name,
                count=gap(attacker, target),
                item=name,
                limit=most,
            ),
        )
    if obstacle == "sight":
        require_sight(space, attacker, target)
    if obstacle:
        cause = what_blocks_movement(space.told_to(attacker), cell_of(attacker), cell_of(target))
        raise illegal(
            "target", msg("target_behind_obstacle", target=target.name, cause=cause or THE_WALLS)
        )


def require_sight(space: Space | None, fighter: Participant, target: Participant) -> None:
    if space and not space.in_sight(fighter, target):
        cause = what_blocks_sight(space.told_to(fighter), cell_of(fighter), cell_of(target))
        raise illegal(
            "target", msg("target_out_of_sight", target=target.name, cause=cause or THE_WALLS)
        )


def squares_between(fight: Fight, a: Participant, b: Participant, said: int) -> int:
    return gap(a, b) if fight.space else said


def why_no_charge(fight: Fight, attacker: Participant, target: Participant) -> Words | None:
    if attacker.moved != "fast":
        return msg("charge_needs_fast_move")
    sizes, least = (attacker.loadout.size, target.loadout.size), fight.rules.settings.charge_squares
    gaps = [distance(cell, cell_of(target), *sizes) for cell in attacker.trail]
    if not fight.space or (len(gaps) > least and all(b < a for a, b in pairwise(gaps))):
        return None
    return msg("charge_too_short", limit=least, target=target.name)


def targets_for(
    fight: Fight, attacker: Participant, cause: str | None = None, said: int = 1
) -> Iterator[tuple[Participant, Circumstances | None]]:
    """The foes that can be attacked, likeliest first, each with the options to offer.

    `cause` is the foe who is being answered, and `said` how far away that one was said to be.
    """
    for foe in foes_in_reach(fight, attacker, cause):
        squares = min(said, attacker.loadout.farthest) if foe.id == cause else 1
        if fight.space:
            yield foe, None
            continue
        allies = helpers(fight, attacker, foe) if _is_melee(attacker, None, squares) else 0
        yield foe, placed(PLAIN_ATTACK, squares, allies) if allies or squares != 1 else None


def foes_in_reach(
    fight: Fight, attacker: Participant, cause: str | None = None
) -> Iterator[Participant]:
    if (space := fight.space) is None:
        return likeliest_first(fight, attacker, cause)
    farthest = attacker.loadout.farthest
    foes = [foe for foe in fight.foes(attacker) if gap(attacker, foe) <= farthest]
    if len(foes) > 1:
        threats = threats_to(fight, attacker)
        foes.sort(key=lambda foe: (foe.id != cause, foe not in threats, gap(attacker, foe)))
    return (foe for foe in foes if not what_stops(space, attacker, foe))


def likeliest_first(
    fight: Fight, attacker: Participant, cause: str | None = None
) -> Iterator[Participant]:
    """Without a map: the same foe, else one who is on you, else the least beset."""
    engaged = fight.active.get(attacker.engaged or "")
    if engaged and engaged.side != attacker.side and cause is None:
        yield engaged
        yield from (foe for foe in fight.foes(attacker) if foe is not engaged)
        return
    side, id_, foes = attacker.side, attacker.id, []
    beset: dict[str | None, int] = defaultdict(int)
    for each in fight.active.values():
        if each.side != side:
            foes.append(each)
        elif each.id != id_:
            beset[each.engaged] += each.loadout.is_able
    near = threats_to(fight, attacker)
    yield from sorted(foes, key=lambda foe: (foe.id != cause, foe not in near, beset[foe.id]))
