"""An attack as plain numbers: all that decides whether it hits, and how badly."""

from typing import Literal

from tiercel.character.fighter import NaturalTwenty
from tiercel.character.stats.defense_bands import NATURAL_TWENTY
from tiercel.character.stats.defense_die import band_widths
from tiercel.core.value import Key, Value, evolve

Landing = Literal["partial", "full"]


class Life(Key):
    dead_at: int
    # Whether a killing injury only adds wound points.
    is_brute: bool
    # What a d20 must reach to cling to life, for one who may try.
    survival: int | None


class Victim(Key):
    defense: int
    armor: int
    partial_faces: int
    life: Life


class Numbers(Value):
    """Attacks with equal numbers have equal odds."""

    target: int
    hit: int
    damage: int
    victim: Victim
    natural20: NaturalTwenty
    # Whether the attack die is rolled, and the Damage die.
    aims: bool
    harms: bool
    # How a card with no attack roll lands, in place of the Defense die.
    lands: Landing | None = None

    def with_twenty(self) -> "Numbers":
        """Once the point of a natural 20 is on Hit or on Damage, if the tactics put it there."""
        hit = self.hit + NATURAL_TWENTY.amount * (self.natural20 == "hit")
        damage = self.damage + NATURAL_TWENTY.amount * (self.natural20 == "damage")
        return evolve(self, hit=hit, damage=damage)

    def bands(self, floor: bool) -> tuple[int, int, int, int]:
        """The faces of the Defense die that avoid, deflect, and let through a part or all."""
        victim = self.victim
        return band_widths(victim.defense, victim.armor, victim.partial_faces, self.hit, floor)
