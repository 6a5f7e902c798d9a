"""Dice that really fall: supplied by the table, or else drawn from the seed."""

from collections.abc import Sequence
from functools import lru_cache
from typing import get_args

from tiercel.core.message import msg
from tiercel.core.refusal import refuse
from tiercel.dice.generator import fresh_seed, next_seed, seeded_face
from tiercel.dice.protocol import T, numbered
from tiercel.dice.rolls import DiceLog, DiceSource, Purpose, Reroll, Roll, UnusedDie

_PURPOSES: tuple[Purpose, ...] = get_args(Purpose)


@lru_cache(maxsize=2048)
def fallen(purpose: Purpose, sides: int, value: int, supplied: bool, kept: bool = True) -> Roll:
    return Roll(purpose=purpose, sides=sides, value=value, supplied=supplied, kept=kept)


class Roller:
    """The dice of one request. Each purpose is a stream of its own."""

    def __init__(self, source: DiceSource | None, rerolls: Sequence[Reroll] = ()) -> None:
        self._seed = source.seed if source else None
        self._table = source.rolls if source else None
        self._drawn: dict[str, int] = {}
        self._asked: dict[str, int] = {}
        self._rerolls = _index_rerolls(rerolls)
        # Whether every die simply comes from the seed, as in all of a simulation.
        self._is_plain = bool(self._seed) and not (self._table or rerolls)
        self.rolls: list[Roll] = []
        self.unused: list[tuple[Purpose, int]] = []

    @classmethod
    def seeded(cls, seed: str) -> "Roller":
        roller = cls(None)
        roller._seed, roller._is_plain = seed, True
        return roller

    def move_on(self) -> None:
        """Become the dice of the next request, for a client that follows `nextSeed`."""
        self._seed, self._drawn, self.rolls = next_seed(self._seed or self.seed), {}, []

    @property
    def seed(self) -> str:
        """The seed, picked now if none was given."""
        if self._seed is None:
            self._seed = fresh_seed()
        return self._seed

    @property
    def has_table(self) -> bool:
        return self._table is not None

    def roll(self, purpose: Purpose, faces: tuple[T, ...]) -> T:
        if not (self._is_plain and self._seed):
            return faces[self.rolls[self._throw(purpose, len(faces), 1)[0]].value - 1]
        drawn, sides = self._drawn, len(faces)
        drawn[purpose] = index = drawn[purpose] + 1 if purpose in drawn else 1
        value = seeded_face(self._seed, purpose, index - 1, sides)
        self.rolls.append(fallen(purpose, sides, value, False))
        return faces[value - 1]

    def roll_pool(self, purpose: Purpose, faces: tuple[T, ...], count: int) -> tuple[T, ...]:
        if count == 1 or self._is_plain:
            return tuple([self.roll(purpose, faces) for _ in range(count)])
        places = self._throw(purpose, len(faces), count)
        return tuple([faces[self.rolls[place].value - 1] for place in places])

    def roll_number(self, purpose: Purpose, sides: int) -> int:
        return self.roll(purpose, numbered(sides))

    def roll_best(self, purpose: Purpose, sides: int, count: int, keep: int) -> list[int]:
        """Roll `count` dice, and keep the highest."""
        places = self._throw(purpose, sides, count)
        for place in sorted(places, key=lambda place: self.rolls[place].value)[: count - keep]:
            self._drop(place)
        return [self.rolls[place].value for place in places if self.rolls[place].kept]

    def roll_twice(self, purpose: Purpose, faces: tuple[T, ...], keeps_higher: bool) -> T:
        places = sorted(self._throw(purpose, len(faces), 2), key=lambda at: self.rolls[at].value)
        self._drop(places[not keeps_higher])
        return faces[self.rolls[places[keeps_higher]].value - 1]

    def pick(self, stream: str, options: int) -> int:
        """A seeded index below `options`, for what is chosen by lot and is no die."""
        return seeded_face(self.seed, stream, self._advance(stream), options) - 1

    def log(self) -> DiceLog:
        """Close the request: every reroll that was asked for must have found its die."""
        for (purpose, index), place in self._rerolls.items():
            detail = f"No {purpose} die number {index} was rolled, so it cannot be rerolled."
            raise refuse(f"/decisions/reroll/{place}", "no_such_roll", detail)
        following = next_seed(self._seed) if self._seed else None
        self.unused += self.clear_table()
        unused = [UnusedDie(purpose=purpose, value=value) for purpose, value in self.unused]
        return DiceLog(
            seed=self._seed, next_seed=following, rolls=list(self.rolls), unused=unused or None
        )

    def clear_table(self) -> list[tuple[Purpose, int]]:
        """Take back the supplied dice that are left. Later dice come from the seed."""
        if self._table is None:
            return []
        left = [
            (purpose, value)
            for purpose in _PURPOSES
            for value in self._supplied(purpose)[self._drawn.get(purpose, 0) :]
        ]
        self._table = None
        return left

    def has_supplied(self, purpose: Purpose) -> bool:
        """Whether the next die of this purpose was rolled at the table."""
        return self._drawn.get(purpose, 0) < len(self._supplied(purpose))

    def _throw(self, purpose: Purpose, sides: int, count: int) -> list[int]:
        """Roll and log the dice, and return where in the log the standing ones are."""
        places = list(range(len(self.rolls), len(self.rolls) + count))
        self.rolls += self._draw(purpose, sides, count)
        if self._rerolls:
            first = self._asked.get(purpose, 0)
            self._asked[purpose] = first + count
            for offset in range(count):
                if self._rerolls.pop((purpose, first + offset), None) is not None:
                    self._drop(places[offset])
                    places[offset] = len(self.rolls)
                    self.rolls += self._draw(purpose, sides, 1)
        return places

    def _advance(self, stream: str, count: int = 1) -> int:
        index = self._drawn.get(stream, 0)
        self._drawn[stream] = index + count
        return index

    def _supplied(self, purpose: Purpose) -> Sequence[int]:
        field = "phase_loss" if purpose == "phaseLoss" else purpose
        return getattr(self._table, field) if self._table else ()

    def _draw(self, purpose: Purpose, sides: int, count: int) -> list[Roll]:
        # A supplied die takes its place in the stream too. Otherwise a reroll of a seeded die
        # that was sent back as supplied would show the same face again.
        first, supplied = self._advance(purpose, count), self._supplied(purpose)
        rolls = []
        for index in range(first, first + count):
            if index >= len(supplied):
                value = seeded_face(self.seed, purpose, index, sides)
            elif (value := supplied[index]) > sides:
                pointer = f"/dice/rolls/{purpose}/{index}"
                raise refuse(pointer, "out_of_range", msg("no_such_face", limit=sides, count=value))
            rolls.append(fallen(purpose, sides, value, index < len(supplied)))
        return rolls

    def _drop(self, place: int) -> None:
        die = self.rolls[place]
        self.rolls[place] = fallen(die.purpose, die.sides, die.value, die.supplied, False)


def _index_rerolls(rerolls: Sequence[Reroll]) -> dict[tuple[str, int], int]:
    places: dict[tuple[str, int], int] = {}
    for place, reroll in enumerate(rerolls):
        pointer = f"/decisions/reroll/{place}"
        if reroll.purpose in ("attack", "check"):
            detail = msg("die_cannot_be_rerolled")
            raise refuse(f"{pointer}/purpose", "cannot_reroll", detail)
        if (reroll.purpose, reroll.index) in places:
            raise refuse(pointer, "cannot_reroll", msg("die_rerolled_twice"))
        places[reroll.purpose, reroll.index] = place
    return places
