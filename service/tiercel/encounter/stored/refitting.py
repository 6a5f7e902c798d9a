"""Fitting a stored fight to rules that may have been edited since."""

from collections.abc import Callable
from contextlib import suppress

from tiercel.board.board import Board
from tiercel.board.lamps import fixed_lamp
from tiercel.board.loading import board_of, board_of_packed
from tiercel.board.locomotion import ON_THE_WING
from tiercel.board.packing import unpack_map
from tiercel.character.kit.lines import KitLine
from tiercel.character.profile import Profile
from tiercel.character.traits.modifiers import passing_modifiers
from tiercel.combat.combatant import find_weapon
from tiercel.combat.hands import supply_lines
from tiercel.combat.roster import Roster
from tiercel.core.message import Named, Words, at_cell, msg
from tiercel.core.names import loose_key
from tiercel.core.refusal import Refusal, refuse
from tiercel.core.value import evolve
from tiercel.dice.deck import read_cards
from tiercel.encounter.actions.gm.remove import take_out_of_fight
from tiercel.encounter.fight import Fight, loadout_of
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.supplies import lines_of
from tiercel.encounter.rules.walking import Walking
from tiercel.encounter.space.placing import nearest_room
from tiercel.encounter.space.space import Filled, Space, cell_of, cells_of, whoever_fills
from tiercel.encounter.state import FightState
from tiercel.movement.dice_move import find_mount

_MOST_CAUSES = 10


def _spelt(name: str | None, who: Profile) -> str | None:
    """Format 2 holds a weapon's ref as it was typed, perhaps without its accents."""
    if name is None or who.rules.items.get(name) or who.kit.find_ref(name):
        return name
    return next((ref for ref in who.kit.by_ref if loose_key(ref) == loose_key(name)), name)


def _lasts(line: KitLine, who: Profile) -> bool:
    """Whether it is nothing that a fight can use up or take out of a hand."""
    burns = any(e.light and line.figures.id in (e.id, e.light.fuel) for e in who.rules.items)
    return not (burns or line.figures.is_weapon or line in supply_lines(who))


def _give_back_light(bearer: Participant) -> None:
    """Format 2 counts a torch as used from when it is lit. Now it is, once it has burnt down."""
    who, used = bearer.loadout.who, dict(bearer.used)
    if lines := [each.index for each in lines_of(who, bearer.light) if used.get(each.index)]:
        used[lines[-1]] -= 1
        bearer.used = tuple([each for each in used.items() if each[1]])


class Refitting:
    def __init__(self, roster: Roster, began_under: str | None) -> None:
        """Without the digest of the rules that it began under, a string holds no deaths either."""
        self._roster, self._rules, self._began_under = roster, roster.rules, began_under
        self._has_changed = began_under not in (None, self._rules.digest)
        causes = self._rules.left_out[:_MOST_CAUSES]
        self._notes: list[Words] = [msg("refit_house_rule", cause=each) for each in causes]

    def _fits(self, what: Words, look_up: Callable[..., object], *arguments: object) -> bool:
        try:
            look_up(*arguments)
        except Refusal as refusal:
            self._notes.append(msg("refit_without", what=what, cause=refusal.faults[0].detail))
            return False
        return True

    def fit_map(self, packed: bytes) -> Board:
        """The stored map keeps a light whose item is gone, in case that comes back."""
        with suppress(Refusal):
            return board_of_packed(packed, self._rules)
        stored, whose = unpack_map(packed), msg("refit_map_light")
        lights = [e for e in stored.lights if self._fits(whose, fixed_lamp, e, self._rules, "")]
        try:
            return board_of(stored.model_copy(update={"lights": lights}), self._rules)
        except Refusal as refusal:
            detail = f"The encounter's map cannot be used. {refusal.detail}"
            raise refuse("/encounter", "damaged_encounter", detail) from None

    def fit_fighters(self, state: FightState, with_removed: bool) -> None:
        if with_removed:
            state.removed = tuple(each.copy() for each in state.removed)
        for each in (*state.fighters.values(), *(state.removed if with_removed else ())):
            self._fit(each)

    def _fit(self, fighter: Participant) -> None:
        rules, who = self._rules, self._roster.profile(fighter.sheet)
        fighter.name = Named("", fighter.id, who.named or fighter.id)

        def own(kind: str) -> Words:
            return msg("refit_belonging", kind=kind, id=fighter.id)

        self._notes += [
            msg("refit_sheet", id=fighter.id, cause=each.detail) for each in who.faults[:3]
        ]
        for name in ("weapon", "thrown"):
            if held := _spelt(getattr(fighter, name), who):
                fits = self._fits(own("weapon"), find_weapon, who, held, "")
                setattr(fighter, name, held if fits else None)
        if fighter.mount:
            fits = self._fits(own("mount"), find_mount, rules, fighter.mount, "")
            fighter.mount = find_mount(rules, fighter.mount, "").id if fits else None
        if fighter.light:
            fits = self._fits(own("light"), rules.items.require, fighter.light, "")
            fighter.light = rules.items.require(fighter.light, "").id if fits else None
        for id_, _ in fighter.vitals.conditions:
            if id_ not in rules.conditions.by_id:
                self._notes.append(msg("refit_condition", condition=id_, id=fighter.id))
                fighter.vitals = fighter.vitals.without(id_)
        if fighter.effects:
            fighter.effects = tuple(
                each
                for each in fighter.effects
                if self._fits(own("effect"), passing_modifiers, [each], rules, "")
            )
        if self._has_changed and who.creature and fighter.used:
            # What was used is kept by its place in the kit, which other gear may now have.
            lasting = {e.index for e in who.kit.lines if e.origin == "creature" and _lasts(e, who)}
            fighter.used = tuple(each for each in fighter.used if each[0] not in lasting)
        fighter.loadout = loadout_of(self._roster, fighter)
        if self._began_under is None and fighter.light:
            _give_back_light(fighter)
        if not who.has_lost_creature:
            self._fit_health(fighter)

    def _fit_health(self, fighter: Participant) -> None:
        """The dead stay dead and the living alive, wherever the point of death now lies."""
        track, wounds = fighter.loadout.track, fighter.vitals.wounds
        if self._began_under and (fighter.health == "dead") != (wounds >= track.dead_at):
            wounds = track.dead_at - (fighter.health != "dead")
            fighter.vitals = evolve(fighter.vitals, wounds=wounds)
        fighter.health = track.health(wounds)

    def fit_fight(self, fight: Fight) -> None:
        state = fight.state
        if state.question is None and not fight.is_over:
            self._notes.append(msg("refit_dead_are_alive"))
        self._fit_cards(state)
        lost = [each for each in fight.active.values() if each.loadout.who.has_lost_creature]
        for each in lost + (self._fit_positions(fight, fight.space, lost) if fight.space else []):
            self._notes.append(msg("refit_taken_out", fighter=each.name))
            take_out_of_fight(fight, each)
            if state.question and state.question.fighter == each.id:
                state.question = None
        if (question := state.question) and question.kind != "wait":
            # Only a die can be asked of someone who has just fallen.
            asked = [question.fighter] * (question.kind != "roll")
            under_way = [task.fighter for task in fight.agenda[:1]] or [""]
            if not fight.active.keys() >= {*asked, *under_way}:
                state.question = None
        if self._notes or self._has_changed:
            for note in [
                msg("refit_rules_changed"),
                *dict.fromkeys(self._notes),
            ]:
                fight.warn("rules_changed", "/encounter", note)

    def _fit_cards(self, state: FightState) -> None:
        jokers, by_hand = self._rules.settings.deck_jokers, [c for _, e in state.cards for c in e]
        if not self._fits(msg("refit_dealt_cards"), read_cards, state.dealt, jokers, ""):
            state.dealt = ()
        if not self._fits(msg("refit_next_cards"), read_cards, by_hand, jokers, ""):
            state.cards = ()

    def _fit_positions(
        self, fight: Fight, space: Space, lost: list[Participant]
    ) -> list[Participant]:
        """Gives those for whom there is no room. One who is in mid-move may share a cell."""
        board, filled, homeless = space.board, Filled(), []
        # Whoever is over a gap has flown or fallen there.
        air = board.going(ON_THE_WING)
        walking = {task.fighter for task in fight.agenda if isinstance(task, Walking) and task.path}
        for each in fight.everyone.values():
            cell, size = cell_of(each), each.loadout.size
            if each.id not in fight.active or each in lost:
                each.position = each.position if board.holds(cell, size) else None
                continue
            must_be_alone = each.id not in walking and not fight.is_over
            is_crowded = must_be_alone and whoever_fills(cell, size, filled)
            # Format 2 let a large body stand astride a pillar, from which it can step off.
            clear = size if self._has_changed else 1
            if is_crowded or not (board.holds(cell, size) and air.can_stand(cell, clear)):
                room = board.holds(cell) and nearest_room(board, cell, size, space.occupants(each))
                each.position = room or None
                self._notes.append(
                    msg("refit_no_longer_fits", fighter=each.name, cell=at_cell(cell))
                )
            if each.position is None:
                homeless.append(each)
            elif each.id not in walking:
                filled |= dict.fromkeys(cells_of(each), each)
        return homeless
