"""`set_state`: change anything about a fighter."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tiercel.character.fighter import FRESH_STATE, FighterState, Stance, Tactics, vitals_of
from tiercel.character.traits.modifiers import PassingEffect
from tiercel.combat.combatant import check_stance
from tiercel.combat.initiative.draw_initiative import MOST_FIGHTERS
from tiercel.core.message import all_of, listed, msg
from tiercel.core.model import wire_name
from tiercel.encounter.actions.intent import Effect, Override
from tiercel.encounter.facts import FighterFact, Narrator, Told
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.actions import NOTHING
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.illegal import illegal
from tiercel.encounter.rules.lights import find_light, light_up, put_out
from tiercel.encounter.rules.supplies import bring
from tiercel.encounter.space.placing import nearest_room
from tiercel.encounter.space.space import Space, cell_of
from tiercel.movement.dice_move import find_mount

_SETTABLE = (
    *("state", "unset", "stance", "tactics", "effects", "weapon", "light", "mount"),
    *("hidden", "unaware", "surrendered", "side"),
)


@dataclass
class StateSet(FighterFact):
    changed: list[str]

    def is_witnessed(self, by: Narrator) -> bool:
        return by.is_gm

    def told(self, by: Narrator) -> Told:
        shown = dict.fromkeys("state" if each == "unset" else each for each in self.changed)
        fields = all_of(msg("state_field", field=each) for each in shown)
        text = msg("event_set_state", fields=fields, fighter=by.name(self.fighter))
        return Told("set_state", text, {"changed": self.changed})


@dataclass
class SetState(Override):
    type = "set_state"

    state: FighterState | None = None
    unset: Sequence[str] | None = None
    stance: Stance | None = None
    tactics: Tactics | None = None
    effects: Sequence[PassingEffect] | None = None
    weapon: str | None = None
    light: str | None = None
    mount: str | None = None
    hidden: bool | None = None
    unaware: bool | None = None
    surrendered: bool | None = None
    side: str | None = None

    def check_for_gm(self, fight: Fight) -> Effect:
        changed = self.subject(fight).copy()
        self.unset = self.unset or None
        if not (names := [name for name in _SETTABLE if getattr(self, name) is not None]):
            raise illegal("state", msg("nothing_to_set", names=listed(_SETTABLE)))
        self._change(fight, changed)
        fight.refresh(changed, "/action")
        if self.weapon and not changed.loadout.weapon.line:
            bring(changed, changed.loadout.weapon.item)
        check_stance(changed.loadout.who, changed.stance, "/action/stance")
        self._enlist(fight, changed)
        is_revived = fight.everyone[changed.id].health == "dead" and changed.health != "dead"
        if fight.space and is_revived and not changed.fled:
            _make_room(fight.space, changed)

        def set_state() -> None:
            fight.everyone[changed.id] = changed
            fight.state.is_scene |= changed.unaware
            if self.side:
                _cut_ties(fight, changed)
            fight.tell(StateSet(changed, names))
            fight.note_change(changed)
            fight.take_stock()

        return set_state

    def _change(self, fight: Fight, changed: Participant) -> None:
        if self.state or self.unset:
            changed.vitals = vitals_of(self._new_state(changed), fight.rules, "/action/state")
        if self.effects is not None:
            changed.effects = tuple(self.effects)
        if self.hidden is not None:
            changed.hidden, changed.lurking, changed.is_stealthy = self.hidden, False, False
        changed.stance = self.stance or changed.stance
        changed.tactics = self.tactics or changed.tactics
        if self.weapon:
            changed.weapon, changed.thrown = self.weapon, None
        if self.mount == NOTHING:
            changed.mount = None
        elif self.mount:
            changed.mount = find_mount(fight.rules, self.mount, "/action/mount").id
        if self.light == NOTHING:
            put_out(changed)
        elif self.light:
            bring(changed, light := find_light(changed.loadout.who, self.light, "/action/light"))
            light_up(changed, light)

    def _enlist(self, fight: Fight, changed: Participant) -> None:
        """A prisoner who changes sides is free."""
        if self.side and self.side != changed.side:
            changed.side, changed.group, changed.surrendered = self.side, None, False
            changed.broken, changed.frights = False, ()
        if self.surrendered is not None:
            changed.surrendered, changed.broken = self.surrendered, False
        if self.unaware is not None:
            changed.unaware = self.unaware
            changed.phases_left *= not self.unaware
        others = sum([not e.unaware and e.id != changed.id for e in fight.active.values()])
        is_out = changed.unaware or changed.surrendered or changed.fled or changed.health == "dead"
        if others >= MOST_FIGHTERS and not is_out:
            raise illegal("fighter", msg("fight_is_full", limit=MOST_FIGHTERS))

    def _new_state(self, fighter: Participant) -> FighterState:
        """Only the fields that were sent change."""
        sent = [(name, value) for name, value in self.state or () if value is not None]
        changes = {n: v for n, v in sent if self.state and n in self.state.model_fields_set}
        for place, field in enumerate(self.unset or ()):
            name = next(name for name in FighterState.model_fields if wire_name(name) == field)
            if changes.get(name):
                raise illegal(f"unset/{place}", msg("set_and_unset", field=field))
            changes[name] = getattr(FRESH_STATE, name)
        return fighter.vitals.to_state().model_copy(update=changes)


def _cut_ties(fight: Fight, turncoat: Participant) -> None:
    for each in fight.everyone.values():
        ward, foe = fight.everyone.get(each.ward or ""), fight.everyone.get(each.engaged or "")
        each.ward = each.ward if ward and ward.side == each.side else None
        each.engaged = each.engaged if foe and foe.side != each.side else None
    known = fight.state.known_by(turncoat.side)
    sightings = tuple([each for each in known.last_seen if each.id != turncoat.id])
    fight.state.knowledge[turncoat.side] = replace(known, last_seen=sightings)


def _make_room(space: Space, revived: Participant) -> None:
    """Someone may have stepped onto the body, or shut a door on it."""
    cell, size, filled = cell_of(revived), revived.loadout.size, space.occupants(revived)
    board = space.board_for(revived)
    can_stand = board.can_stand(cell, size)
    revived.position = nearest_room(board, cell, size, filled) if can_stand else None
    if revived.position is None:
        raise illegal("state", msg("nowhere_to_stand", fighter=revived.name))
