"""A fight as the GM sees it."""

from tiercel.board.cell_sets import CellSet
from tiercel.character.stats.fortune import fortune_left
from tiercel.character.traits.modifiers import effect_named
from tiercel.character.traits.spell_uses import SpellUses, spell_uses
from tiercel.core.message import Words, msg
from tiercel.core.voice import english
from tiercel.encounter.facts import Narrator, point
from tiercel.encounter.fight import Fight, Logged
from tiercel.encounter.ground import Zone
from tiercel.encounter.models.events import Event
from tiercel.encounter.models.views import (
    DoorState,
    EffectInForce,
    FighterView,
    Supply,
    View,
    ZoneView,
)
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.clock import seconds_of
from tiercel.encounter.rules.holds import hold_on
from tiercel.encounter.rules.supplies import left_of
from tiercel.encounter.space.sight import lighting
from tiercel.encounter.space.space import Space
from tiercel.encounter.telling.ground_views import lying_views, trap_views


def _why(reason: str | None) -> Words | None:
    is_key = reason and reason.startswith("why_") and english().catalogue.has(reason)
    return msg(reason or "") if is_key else reason


def event_of(fight: Fight, logged: Logged) -> Event:
    told = Narrator(fight.everyone).tell(logged.fact)
    return Event.from_told(
        told.fields, type=told.type, summary=told.summary, reason=_why(logged.reason)
    )


def view_of(fight: Fight, with_lighting: bool = False) -> View:
    state, space = fight.state, fight.space
    doors = space.board.doors if space else ()
    in_phase = (t.fighter for t in fight.agenda if t.kind in ("phase", "end_phase", "idle"))
    acting = fight.everyone.get(next(in_phase, ""))
    return View(
        round=state.round,
        phase=2 if acting and acting.phases_taken else 1,
        order=[dealt.entry() for dealt in state.order],
        fighters=[fighter_view(fight, each) for each in fight.everyone.values()],
        doors=[
            DoorState(key=key, open=key in state.open_doors, locked=key in state.locked or None)
            for key in doors
        ],
        exploring=state.exploring,
        seconds=seconds_of(state),
        ground=lying_views(state.ground, fight.rules),
        traps=trap_views(each for each in state.traps if not each.is_spent),
        zones=[zone_view(space, each, each.cells) for each in state.zones] if space else [],
        strict=state.strict,
        auto=list(state.auto),
        lighting=lighting(space) if space and with_lighting else None,
    )


def zone_view(space: Space, zone: Zone, cells: CellSet) -> ZoneView:
    points = [point(cell) for cell in space.board.frame.cells_of(cells)]
    return ZoneView(card=zone.card, cells=points, rounds=zone.rounds)


def _footing(fighter: Participant) -> str | None:
    if fighter.rounds_under is not None:
        return "under"
    return "pit" if fighter.in_pit else "flying" if fighter.is_aloft else None


def fighter_view(fight: Fight, fighter: Participant) -> FighterView:
    who = fighter.loadout.who
    effects = dict.fromkeys((each.label, each.phases) for each in fighter.effects)
    return FighterView(
        id=fighter.id,
        name=fighter.name,
        side=fighter.side,
        state=fighter.vitals.to_state(),
        health=fighter.health,
        fortune=fortune_left(who, fighter.vitals),
        weapon=fighter.loadout.weapon.id,
        stance=fighter.stance,
        phases_left=fighter.phases_left if fighter.id in fight.active else 0,
        position=fighter.position and point(fighter.position),
        size=who.size,
        fled=fighter.fled or None,
        supplies=[
            Supply(item=line.figures.id or "", ref=line.line.ref, left=left_of(fighter, [line]))
            for line in fighter.loadout.supplies
        ],
        spells=_spells(fighter) if who.spells else [],
        effects=[
            EffectInForce(label=effect_named(label, fight.rules), phases=phases)
            for label, phases in effects
        ],
        ward=fighter.ward,
        hidden=fighter.hidden or None,
        unaware=(fighter.unaware and fighter.id in fight.active) or None,
        surrendered=fighter.surrendered or None,
        mount=fighter.mount,
        light=fighter.light,
        held_by=hold.holder if (hold := hold_on(fight, fighter)) else None,
        footing=_footing(fighter) if fighter.id in fight.active else None,
    )


def _spells(caster: Participant) -> list[SpellUses]:
    who = caster.loadout.who
    return spell_uses(who.spells, caster.vitals.reserves.spells_spent, who.rules)
