"""The attack and the duel written again on icepool, from plain numbers and none of our code."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

import icepool
from icepool import d6, d10, d20

OUTCOMES = ("miss", "avoided", "deflected", "partial", "full")
INJURIES = ("none", "scratch", "wound", "critical", "killing")


class Blow(NamedTuple):
    target: int = 11
    bane: int = 1
    damage: int = 0
    twenty: str = "hit"
    # The defender's side: Defense less Hit, and the rest.
    defense: int = 0
    armor: int = 0
    partial: int = 1
    wounds: int = 0
    dead_at: int = 4
    fortune: str = "never"
    survives_on: int = 21


def landing(blow, face, defense_die):
    from_top = 11 - defense_die
    avoid = 1 + blow.defense - (face == 20 and blow.twenty == "hit")
    edges = (avoid, avoid + blow.armor, avoid + blow.armor + blow.partial)
    return OUTCOMES[1 + sum(from_top > edge for edge in edges)]


def injury_level(blow, face, outcome, damage_die):
    total = damage_die + blow.damage + (face == 20 and blow.twenty == "damage")
    level = 1 + (total >= 3) + (total >= 6) + (total >= 8) - (outcome == "partial")
    spends = {"never": False, "lethal": kills(blow, level), "always": level > 0}
    return level - spends.get(blow.fortune, kills(blow, level) or level == 3)


def wounds_after(blow, level):
    return min(blow.wounds + (0, 0, 1, 2, 99)[level], blow.dead_at)


def kills(blow, level):
    return wounds_after(blow, level) == blow.dead_at


def attack_die(blow):
    """Each outcome is (how it lands, the injury's level, whether the defender dies)."""

    def after_damage(face, outcome, damage_die):
        level = injury_level(blow, face, outcome, damage_die)
        if kills(blow, level):
            return (d20 < blow.survives_on).map(lambda dies: (outcome, level, dies))
        return outcome, level, False

    def after_defense(face, outcome):
        if outcome in ("avoided", "deflected"):
            return outcome, 0, False
        return d6.map(lambda die: after_damage(face, outcome, die))

    def after_swing(face):
        if not face:
            return "miss", 0, False
        return d10.map(lambda die: landing(blow, face, die)).map(lambda o: after_defense(face, o))

    # All plain hits are one outcome, so that icepool does not repeat its work for each face.
    swings = d20.map(lambda face: 0 if face == 1 or face < blow.target else max(face, 19))
    return swings.map(after_swing)


def attack_odds(blow):
    die = attack_die(blow)
    outcomes, levels, deaths = (die.marginals[n] for n in range(3))
    return {
        "outcome": {name: outcomes.probability(name) for name in OUTCOMES},
        "injury": {name: levels.probability(level) for level, name in enumerate(INJURIES)},
        "death": deaths.probability(True),
        "chaos": (blow.bane @ (d20 == 1) > 0).probability(True),
        "fatigue": (blow.bane @ (d20 == 2) > 0).probability(True),
    }


class Duelist(NamedTuple):
    """`blow` is this fighter's attack on the other, while fresh. Nobody is Tough."""

    blow: Blow
    fortune_points: int = 0


class Body(NamedTuple):
    wounds: int
    fatigue: int
    lost: int
    fortune: int


DEAD = Body(4, 0, 0, 0)


def duel_odds(a, b, rounds):
    """The exact chances that A and B have won after some rounds."""

    @cache
    def injuries(actor, penalty):
        blow = (a, b)[actor].blow
        return attack_die(blow._replace(target=blow.target + penalty, fortune="never")).marginals[1]

    @cache
    def struck(actor, penalty, foe):
        blow = (a, b)[actor].blow._replace(wounds=foe.wounds)

        def suffer(level):
            spends = blow.fortune == "lethal" and foe.fortune > 0 and kills(blow, level)
            if kills(blow, level - spends):
                return DEAD
            hurt = foe._replace(
                wounds=wounds_after(blow, level - spends), fortune=foe.fortune - spends
            )
            return (d6 <= level - spends).map(
                lambda lost: hurt._replace(lost=min(foe.lost + lost, 2))
            )

        return injuries(actor, penalty).map(suffer)

    @cache
    def tired(actor, me):
        twos = ((a, b)[actor].blow.bane + min(me.wounds, 2) + me.fatigue) @ (d20 == 2)
        return twos.map(lambda count: me._replace(fatigue=min(me.fatigue + count, 3)))

    @cache
    def phase(state, actor, joker):
        me, foe = Body(*state[actor]), Body(*state[1 - actor])
        if DEAD in state:
            pair = [body if body == DEAD else Body(0, 0, 0, 0) for body in (me, foe)]
        elif me.lost:
            pair = [me._replace(lost=me.lost - 1), foe]
        else:
            penalty = 2 * min(me.wounds, 2) + me.fatigue - 4 * joker
            pair = [tired(actor, me), struck(actor, penalty, foe)]
        return icepool.tupleize(*pair[:: 1 - 2 * actor])

    def turn(die, actor, joker):
        return die.map(lambda state: phase(state, actor, joker), star=False, repeat=2)

    # Of the 54 * 53 ways to deal two cards, half of each kind put either fighter first.
    deals = {(False, False): 52 * 51, (True, False): 2 * 2 * 52, (True, True): 2}
    die = icepool.Die([((0, 0, 0, a.fortune_points), (0, 0, 0, b.fortune_points))])
    for _ in range(rounds):
        branches = [
            (turn(turn(die, first, jokers[0]), 1 - first, jokers[1]), ways)
            for first in (0, 1)
            for jokers, ways in deals.items()
        ]
        die = icepool.Die([each for each, _ in branches], times=[w for _, w in branches]).simplify()
    dead = [sum(n for state, n in die.items() if state[side][0] == 4) for side in (1, 0)]
    return tuple(Fraction(ways, die.denominator()) for ways in dead)
