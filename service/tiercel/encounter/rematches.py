"""`resolveAttack` between sheets that were seen before, which a roster need not read again."""

from contextlib import suppress
from functools import lru_cache, wraps
from typing import NamedTuple

from tiercel.character.fighter import PLAIN_STANCE, Fighter, Health, Vitals, vitals_of
from tiercel.character.profile import Profile
from tiercel.character.sheet import Sheet
from tiercel.combat.attack import resolve_attack as afresh
from tiercel.combat.attack.options import PLAIN_ATTACK, PLAIN_OPTIONS
from tiercel.combat.attack.resolve_attack import AttackRequest, AttackResult, PreparedAttack
from tiercel.combat.combatant import Combatant, check_stance
from tiercel.core.model import to_json
from tiercel.core.refusal import Refusal
from tiercel.dice.roller import Roller
from tiercel.encounter.loadout import Loadout
from tiercel.encounter.roster import Roster
from tiercel.rulebook.ruleset import Ruleset

# In bytes of JSON, which take about twenty times as much once they are read.
_LARGEST_SHEET, _ALL_SHEETS = 6000, 100_000
_MOST_WEIGHT = 3_000_000
_MOST_GLANCES = 4000


class _Regular(NamedTuple):
    loadout: Loadout
    health: Health
    vitals: Vitals
    fighter: Combatant

    def combatant(self) -> Combatant:
        return self.fighter


class _Regulars:
    """The sheets that keep coming back under one ruleset."""

    def __init__(self, rules: Ruleset) -> None:
        self.roster = Roster(rules)
        self._glances: set[int] = set()
        self._profiles: dict[bytes, tuple[Profile, frozenset[str]]] = {}
        self._bytes = 0

    def seem_known(self, *sheets: Sheet) -> bool:
        """Judged at a glance, so that a sheet which comes only once costs next to nothing."""
        glances = {hash((each.name, each.xp, len(each.traits))) for each in sheets}
        are_known = glances <= self._glances
        if len(self._glances) > _MOST_GLANCES:
            self._glances.clear()
        self._glances |= glances
        return are_known

    def ready(self, request: AttackRequest) -> PreparedAttack | None:
        if self._bytes > _ALL_SHEETS or self.roster.weight > _MOST_WEIGHT:
            self.roster, self._profiles, self._bytes = Roster(self.roster.rules), {}, 0
        roster, options = self.roster, request.options
        roster.cited.clear()
        attacker = self._regular(request.attacker, "/attacker", "Attacker")
        defender = self._regular(request.defender, "/defender", "Defender")
        if not (attacker and defender) or defender.health == "dead":
            return None
        given = PLAIN_ATTACK if options is PLAIN_OPTIONS else options.circumstances()
        plan = roster.plan(attacker, defender, given)
        roster.cited |= plan.rulings
        return PreparedAttack(attacker.fighter, defender.fighter, plan, roster.cited)

    def _regular(self, fighter: Fighter, pointer: str, default_name: str) -> _Regular | None:
        roster, key = self.roster, to_json(fighter.character)
        if len(key) > _LARGEST_SHEET:
            return None
        if key not in self._profiles:
            with roster.considering():
                self._profiles[key] = roster.read(fighter.character, ""), frozenset(roster.cited)
            self._bytes += len(key) + 500
        who, rulings = self._profiles[key]
        roster.cited |= rulings
        vitals, stance = vitals_of(fighter.state, roster.rules), fighter.stance
        loadout = roster.loadout(who, fighter.weapon, stance, fighter.tactics, (), vitals)
        if stance is not PLAIN_STANCE:
            check_stance(who, stance, "")
        health = loadout.track.health(vitals.wounds) if vitals.wounds else "unhurt"
        return _Regular(
            loadout, health, vitals, loadout.combatant(who.name or default_name, vitals, pointer)
        )


@lru_cache(maxsize=2)
def _regulars_of(rules: Ruleset) -> _Regulars:
    return _Regulars(rules)


@wraps(afresh.resolve_attack)
def resolve_attack(request: AttackRequest, rules: Ruleset) -> AttackResult:
    attacker, defender, prepared = request.attacker, request.defender, None
    if not (request.house_rules or request.decisions or attacker.effects or defender.effects):
        regulars = _regulars_of(rules)
        if regulars.seem_known(attacker.character, defender.character):
            # A refusal is made again below, where it gets its place in this request.
            with suppress(Refusal):
                prepared = regulars.ready(request)
    if prepared is None:
        return afresh.resolve_attack(request, rules)
    return afresh.roll_and_report(prepared, Roller(request.dice))
