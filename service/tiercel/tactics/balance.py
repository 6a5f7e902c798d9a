"""`balanceEncounter`: groups of creatures that are as dangerous to a party as was wished.

Each group has a search of its own, which reads nothing of the others. So the searches can be
shared out, and the result does not depend on how.
"""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from tiercel.board.battle_map import BattleMap, Point
from tiercel.board.work import map_work, search_work
from tiercel.core.message import msg
from tiercel.core.meter import current_meter
from tiercel.core.model import Id
from tiercel.core.output import Output
from tiercel.core.refusal import refuse
from tiercel.core.warning import ResultWarning
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import DiceLog, DiceSource
from tiercel.encounter.facts import point
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.records.creatures import Creature, CreatureKind
from tiercel.rulebook.ruleset import Ruleset
from tiercel.tactics.arena import FOES, Arena, Bout, Group
from tiercel.tactics.candidate_groups import CandidateGroups, tier_of
from tiercel.tactics.group_search import Effort, GroupSearch, Wish
from tiercel.tactics.simulation import omissions
from tiercel.tactics.simulation_models import Contender
from tiercel.tactics.trials import Rate, rate

Difficulty = Literal["easy", "standard", "hard", "deadly"]
_Share = Annotated[float, Field(ge=0, le=1)]

_DEATH_RATES: dict[Difficulty, float] = {"easy": 0.02, "standard": 0.1, "hard": 0.25, "deadly": 0.5}
_MOST_PARTY, _MOST_CREATURES = 12, 100
# For each search, its share of the work, its most trials, and enough of one group that is near.
# The first is the one to rely on.
_SEARCHES = ((2, 280, 240), (1, 110, 60), (1, 110, 60))
# In the work budget's units. Long fights get fewer trials, so as to stay within it.
_MOST_WORK = 17_500
# A group is near if its rate is within this of the wanted one.
_NEAR = 0.07


class BalanceRequest(Request):
    """A party to find foes for."""

    party: Annotated[list[Contender], Field(min_length=1, max_length=_MOST_PARTY)]
    """The party. On a map, those without a position are given one."""
    creatures: list[Id] | None = Field(default=None, max_length=_MOST_CREATURES)
    """The creatures to choose from. Without it, all up to one Tier above the party."""
    kinds: list[CreatureKind] | None = Field(default=None, max_length=4)
    """The kinds of creature to choose from. Without it, any."""
    difficulty: Difficulty | None = None
    """The chance that any of the party dies: 2% for `easy`, 10% for `standard`, 25% for `hard` and
    50% for `deadly`. Without it, `deathRate` or `winRate`, it is `standard`."""
    death_rate: _Share | None = None
    """In place of `difficulty`, how often any of the party should die."""
    win_rate: _Share | None = None
    """In place of `difficulty`, how often the party should win."""
    battle_map: BattleMap | None = None
    """The map to fight on."""
    foe_position: Point | None = None
    """On a map, the cell that the foes gather around. Without it, one ten squares' walk away."""
    dice: DiceSource | None = None
    """The seed."""

    def work(self) -> int:
        ground = self.battle_map
        return 200 + (map_work(ground) + 4 * search_work(ground) if ground else 0)

    def is_costly(self) -> bool:
        return True

    def is_metered(self) -> bool:
        return True

    def most_shares(self) -> int:
        return min(len(self.creatures or _SEARCHES), len(_SEARCHES))

    def is_repeatable(self) -> bool:
        return bool(self.dice and self.dice.seed)


class FoeCount(Output):
    """So many of one creature."""

    creature: str
    """The creature's id."""
    count: int
    """How many."""
    positions: list[Point] | None = None
    """On a map, where each of them started."""


class FoeGroup(Output):
    """Foes, and how the party fared against them."""

    foes: list[FoeCount]
    """The creatures."""
    win_rate: Rate
    """How often the party won."""
    death_rate: Rate
    """How often any of the party died."""
    mean_rounds: float
    """The mean length of a fight."""
    trials: int
    """The number of fights that were played against this group."""


class BalanceResult(Result):
    """Foes for a party. Both sides were played by the `skilled` policy."""

    groups: list[FoeGroup]
    """Up to three, the best first. For a `winRate`, that is the least deadly one that is near."""
    party_positions: list[Point] | None = None
    """On a map, where each of the party started."""
    dice: DiceLog
    """The seed."""


class Searches(NamedTuple):
    """The groups that some searches found, by their number, and what that cost and cited."""

    seed: str
    groups: dict[int, FoeGroup]
    work: dict[int, float]
    rulings: set[str]


def balance_encounter(request: BalanceRequest, rules: Ruleset) -> BalanceResult:
    """Find groups of creatures that are about as dangerous to a party as asked."""
    return gather_searches(request, rules, [search_share(request, rules, 0, 1)])


def search_share(request: BalanceRequest, rules: Ruleset, share: int, shares: int) -> Searches:
    """The last share takes all the searches that are left."""
    wish, lots = _wish(request), Roller(request.dice)
    arena = Arena(request.party, request.battle_map, request.foe_position, rules, lots.seed)
    candidates = CandidateGroups(arena, _creatures(request, rules, arena), bool(request.creatures))
    if not (ranked := candidates.ranked(wish.strength(wish.usual_even), lots)):
        detail = msg("creatures_have_no_room")
        raise refuse("/foePosition", "invalid_value", detail)
    searches, allowed = _SEARCHES[: len(ranked)], min(current_meter().left, _MOST_WORK)
    found = Searches(lots.seed, {}, {}, arena.roster.cited)
    for number, (weight, most, enough) in enumerate(searches):
        if min(number, shares - 1) == share:
            search = GroupSearch(arena, candidates, ranked[number :: len(searches)], wish)
            work = allowed * weight / sum([each[0] for each in searches])
            if best := search.run(Effort(most, enough, work)):
                found.groups[number] = _measured(arena, *best)
            found.work[number] = min(search.spent, work)
    return found


def gather_searches(
    request: BalanceRequest, rules: Ruleset, shares: Sequence[Searches]
) -> BalanceResult:
    meter, seed = current_meter(), shares[0].seed
    meter.has_cut_short |= meter.left < _MOST_WORK
    meter.spent += int(sum([work for share in shares for work in share.work.values()]))
    if not (groups := [group for share in shares for group in share.groups.values()]):
        meter.use_up()
        raise refuse(
            "", "too_costly", "These fights are too much work. Try a smaller party or map."
        )
    wish = _wish(request)
    groups.sort(key=lambda group: _rank(group, wish))
    alone = Arena(request.party, request.battle_map, request.foe_position, rules, seed).alone
    warnings = omissions(alone) + _unless_near(request, groups[0], wish)
    cells = [each.position for each in alone.everyone.values()] if request.battle_map else []
    return BalanceResult(
        ruleset=rules.ref,
        rulings=rules.cite(alone.cited.union(["difficulty"], *(each.rulings for each in shares))),
        warnings=warnings or None,
        groups=groups,
        party_positions=[point(cell) for cell in cells if cell] or None,
        dice=Roller.seeded(seed).log(),
    )


def _wish(request: BalanceRequest) -> Wish:
    if request.dice and request.dice.rolls:
        raise refuse("/dice/rolls", "invalid_value", "Balancing takes a seed, not table rolls.")
    if len(said := _wishes(request)) > 1:
        raise refuse(said[1], "invalid_value", "Give one of difficulty, deathRate and winRate.")
    if request.win_rate is not None:
        return Wish(1 - request.win_rate, is_of_death=False)
    usual = _DEATH_RATES[request.difficulty or "standard"]
    return Wish(usual if request.death_rate is None else request.death_rate, is_of_death=True)


def _wishes(request: BalanceRequest) -> list[str]:
    given = request.difficulty, request.death_rate, request.win_rate
    pointers = "/difficulty", "/deathRate", "/winRate"
    return [pointer for pointer, value in zip(pointers, given, strict=True) if value is not None]


def _miss(group: FoeGroup, wish: Wish) -> float:
    chance = group.death_rate.value if wish.is_of_death else 1 - group.win_rate.value
    return round(abs(chance - wish.chance), 6)


def _rank(group: FoeGroup, wish: Wish) -> tuple[bool, float]:
    miss = _miss(group, wish)
    if miss <= _NEAR and not wish.is_of_death:
        return False, group.death_rate.value
    # The squared error to be expected, so that few trials do not win by luck.
    return miss > _NEAR, miss**2 + 2 * wish.spread**2 / group.trials


def _unless_near(request: BalanceRequest, best: FoeGroup, wish: Wish) -> list[ResultWarning]:
    if _miss(best, wish) <= _NEAR:
        return []
    wanted, found = (
        (wish.chance, best.death_rate) if wish.is_of_death else (1 - wish.chance, best.win_rate)
    )
    kind = "death" if wish.is_of_death else "win"
    detail = msg("warn_nothing_near", kind=kind, wanted=wanted, found=found.value)
    pointer = next(iter(_wishes(request)), "/difficulty")
    return [ResultWarning(code="nothing_near", pointer=pointer, detail=detail)]


def _creatures(request: BalanceRequest, rules: Ruleset, arena: Arena) -> Sequence[Creature]:
    if not (request.creatures or len(rules.creatures)):
        raise refuse("/ruleset", "invalid_value", msg("no_creatures"), ["starter"])
    named = {
        (creature := rules.creatures.require(id_, f"/creatures/{n}")).id: creature
        for n, id_ in enumerate(request.creatures or ())
    }
    tier, kinds = tier_of(arena), request.kinds
    fitting = named.values() or [each for each in rules.creatures if each.tier <= tier + 1]
    if not (chosen := [each for each in fitting if not kinds or each.kind in kinds]):
        detail = (
            msg("no_creature_named")
            if named
            else msg("no_creature_fits", hasKinds=bool(kinds), limit=tier + 1)
        )
        raise refuse("/kinds" if kinds else "/creatures", "invalid_value", detail)
    return sorted(chosen, key=lambda each: abs(each.tier - tier))[:_MOST_CREATURES]


def _measured(arena: Arena, group: Group, trials: list[Bout]) -> FoeGroup:
    opening = arena.opening(group)
    foes = [each for each in opening.everyone.values() if each.side == FOES]
    return FoeGroup(
        foes=[
            FoeCount(
                creature=id_,
                count=count,
                positions=[
                    point(e.position)
                    for e in foes
                    if e.position and e.loadout.who.sheet.creature == id_
                ]
                or None,
            )
            for id_, count in group
        ],
        win_rate=rate(sum(trial.is_won for trial in trials), len(trials)),
        death_rate=rate(sum(trial.has_death for trial in trials), len(trials)),
        mean_rounds=round(sum(trial.rounds for trial in trials) / len(trials), 3),
        trials=len(trials),
    )
