"""Turning entrants into participants."""

from tiercel.character.fighter import vitals_of
from tiercel.character.profile import Profile
from tiercel.combat.combatant import check_stance
from tiercel.encounter.models import Entrant
from tiercel.encounter.roster import Roster
from tiercel.encounter.state import FightState, Participant


def participant_of(entrant: Entrant, who: Profile, roster: Roster, pointer: str) -> Participant:
    vitals = vitals_of(entrant.state, roster.rules, f"{pointer}/state")
    given = entrant.weapon, entrant.stance, entrant.tactics, tuple(entrant.effects), vitals
    loadout = roster.loadout(who, *given, pointer)
    check_stance(loadout.who, entrant.stance, f"{pointer}/stance")
    health = loadout.track.health(vitals.wounds)
    return Participant(
        entrant.id, entrant.side, 0, *given, loadout, health, surprising=entrant.surprising
    )


def admit(state: FightState, roster: Roster, fighter: Participant, who: Profile) -> None:
    fighter.sheet = roster.enrol(who)
    state.participants[fighter.id] = fighter


def enter(state: FightState, roster: Roster, entrant: Entrant, pointer: str) -> None:
    who = roster.profile(roster.enrol(roster.read(entrant.character, pointer)))
    admit(state, roster, participant_of(entrant, who, roster, pointer), who)
