"""The start and the end of a phase."""

from dataclasses import dataclass

from tiercel.character.fighter import Vitals
from tiercel.combat.phases import PHASES_PER_ROUND, pass_phase
from tiercel.core.message import msg
from tiercel.core.value import evolve
from tiercel.encounter.facts import FighterFact, Narrator, Told
from tiercel.encounter.fields import Amount
from tiercel.encounter.fight import Fight, Task
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.clock import take_time
from tiercel.encounter.rules.course import Course, Moved
from tiercel.encounter.rules.dice import Rolling, TaskRoller
from tiercel.encounter.rules.durations import count_down
from tiercel.encounter.rules.fortune import with_rerolls
from tiercel.encounter.rules.frenzy import Restraint, friend_at_risk
from tiercel.encounter.rules.moving import plan_for_move
from tiercel.encounter.rules.threat import threats_to
from tiercel.encounter.rules.walking import get_away, travel
from tiercel.encounter.state import Question
from tiercel.movement.dice_move import roll_move
from tiercel.rulebook.records.combat import FighterCondition


@dataclass
class LostPhase(FighterFact):
    # None for a phase lost to an injury.
    condition: FighterCondition | None

    def told(self, by: Narrator) -> Told:
        cause = self.condition
        name = by.name(self.fighter)
        text = (
            msg("event_lost_phase", fighter=name, condition=cause.named)
            if cause
            else msg("event_reels", fighter=name)
        )
        return Told("lost_phase", text, {"condition": cause and cause.id})


@dataclass(eq=False)
class Phase(Task, kind="phase"):
    """If it is taken by interrupting, `target` is the foe, who was said to be this far away."""

    distance: Amount = 1
    out_of_turn: bool = False
    # Whether it comes before the foe's blow, and so is only for what was readied.
    is_first_strike: bool = False
    # Whether a berserk has been tempted by a friend.
    is_tempted: bool = False

    def run(self, fight: Fight, fighter: Participant) -> Question | None:
        if fighter.vitals.defense_bonus and fighter.phases_left and not fighter.acted:
            fighter.vitals = evolve(fighter.vitals, defense_bonus=0)
        if not fighter.phases_left:
            fight.finish()
        elif fighter.has_struck or (fighter.moved and not fighter.loadout.is_able):
            fight.finish(EndPhase(fighter.id))
        # A phase that began with a move goes on, whatever an injury has cost since.
        elif fighter.loses_phase and not fighter.moved:
            fight.finish(Idle(fighter.id))
        elif fighter.stance.frenzy and not (
            self.is_tempted or self.is_first_strike or fighter.moved
        ):
            self.is_tempted = True
            if friend := friend_at_risk(fight, fighter):
                fight.agenda.insert(0, Restraint(fighter.id, friend.id))
        else:
            return Question("turn", fighter.id)
        return None


@dataclass(eq=False)
class EndPhase(Rolling, kind="end_phase"):
    takes_sent_dice = False

    def run(self, fight: Fight, fighter: Participant) -> None:
        if fight.state.exploring:
            fighter.was_moving = False
            fight.finish(*take_time(fight, fighter, 1))
        else:
            _close_phase(fight, fighter, self.passed(fight, fighter, was_active=True))

    def passed(self, fight: Fight, fighter: Participant, was_active: bool) -> Vitals:
        if was_active and not fighter.vitals.conditions:
            return fighter.vitals
        dice = TaskRoller(fight, self)
        after = pass_phase(fighter.vitals, fight.rules, dice, was_active)
        return with_rerolls(fight, self, fighter, "duration", dice, after)


@dataclass(eq=False)
class Elapse(EndPhase, kind="elapse"):
    """A phase that was given up to interrupt, or held in vain. Durations run all the same."""

    def run(self, fight: Fight, fighter: Participant) -> None:
        after = self.passed(fight, fighter, was_active=not fighter.holding)
        fighter.phases_taken += fighter.phases_taken < PHASES_PER_ROUND
        fighter.fleeing_phases = 0
        fight.finish()
        count_down(fight, fighter, after)


@dataclass(eq=False)
class Idle(Rolling, kind="idle"):
    """A phase lost to an injury or to a condition."""

    def run(self, fight: Fight, fighter: Participant) -> None:
        dice = TaskRoller(fight, self) if fighter.vitals.conditions else fight.dice
        status = fighter.loadout.who.status
        staggers = status.down and status.staggering and not status.immobile
        move = roll_move(plan_for_move(fighter), dice) if staggers else None
        after = pass_phase(move.vitals if move else fighter.vitals, fight.rules, dice)
        if fighter.vitals.conditions:
            squares = move.squares.value if move else None
            after = with_rerolls(fight, self, fighter, "move", dice, after, squares)
        fight.cited.add("idle-phases")
        fight.tell(LostPhase(fighter, status.down))
        if squares := move.squares.value if move else 0:
            rolls = [die for die in dice.rolls if die.purpose != "duration"]
            stood = bool(status.prone)
            fight.tell(Moved(fighter, "combat", False, move, stood, rolls, self.rerolls, True))
        _close_phase(fight, fighter, after)
        if squares:
            fight.agenda[:0] = travel(fight, fighter, Course(fighter.id), squares)


def _close_phase(fight: Fight, fighter: Participant, after: Vitals) -> None:
    if fighter.phases_left:
        fighter.phases_left -= 1
        fighter.phases_taken += fighter.phases_taken < PHASES_PER_ROUND
    fighter.acted = True
    del fight.agenda[0]
    if after is not fighter.vitals or fighter.effects:
        count_down(fight, fighter, after)
    if (fighter.flees or fighter.fleeing_phases) and not fight.space:
        is_away = fighter.flees and not threats_to(fight, fighter)
        fighter.fleeing_phases = fighter.fleeing_phases + 1 if is_away else 0
        if fighter.fleeing_phases >= fight.rules.settings.flight_rounds * PHASES_PER_ROUND:
            get_away(fight, fighter)
    fighter.forget_move()
