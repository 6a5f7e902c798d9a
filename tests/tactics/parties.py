"""Fighters for simulations."""

from tests.support import ask, sheet
from tiercel.builder.generation.generate_character import generate_character

ROLES = ("melee", "missile", "scout", "caster")


def party(xp, seed=""):
    """One generated character of each role."""
    made = (ask(generate_character, role=role, xp=xp, dice={"seed": role + seed}) for role in ROLES)
    return [{"character": each["character"]} for each in made]


def bandits(count):
    kits = (["leather", ("spear", "axe")[number % 2]] for number in range(count))
    return [{"character": sheet("master-of-arms", items=kit, name="Bandit")} for kit in kits]


def creatures(group):
    """The foes of a group that balancing found."""
    return [{"character": {"creature": e["creature"]}, "count": e["count"]} for e in group["foes"]]
