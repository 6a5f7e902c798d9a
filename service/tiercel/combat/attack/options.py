"""The circumstances of an attack."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec.structs import asdict
from pydantic import Field

from tiercel.board.battle_map import LightLevel
from tiercel.core.model import ClosedEnum, Model
from tiercel.core.value import Key, evolve

MOST_TRADES = 10
MOST_TARGETS = 10

Provocation = Literal["other", "drawing", "casting", "unarmed", "ignoring"]
Surprise = Annotated[Literal["none", "partial", "moving", "unmoving"], ClosedEnum("Surprise")]
Trades = Annotated[int, Field(ge=0, le=MOST_TRADES)]


class AttackOptions(Model):
    """The circumstances of an attack."""

    distance: Annotated[int, Field(ge=0, le=100_000)] = 1
    """Squares to the target. A throwable weapon is thrown when this is beyond its reach."""
    aim: bool = False
    """Whether the attacker spent the first phase aiming."""
    surprise: Surprise = "none"
    """How surprised the target is."""
    joker: bool = False
    """Whether the attacker drew a Joker this round."""
    feint: Trades = 0
    """How many times 6 is added to the target for a point of Hit."""
    extra_damage: Trades = 0
    """How many times 8 is added to the target for a point of Damage."""
    location: Annotated[Literal["head", "limb"], ClosedEnum("Location")] | None = None
    """Where the blow is aimed."""
    into_melee: Annotated[Literal["none", "clear", "obstructed"], ClosedEnum("IntoMelee")] = "none"
    """For a missile, whether the target is in a melee, and how clear the shot is."""
    targets: Annotated[int, Field(ge=1, le=MOST_TARGETS)] = 1
    """How many foes are attacked in this phase. Send one request for each."""
    allies: Annotated[int, Field(ge=0, le=100)] = 0
    """The attacker's allies who are in melee with the target."""
    off_hand: bool = False
    """Whether the weapon is in the off hand."""
    move: Annotated[Literal["combat", "fast", "charge"], ClosedEnum("AttackMove")] = "combat"
    """How the attacker moved in this phase."""
    mounted: bool = False
    """Whether the attacker is in the saddle."""
    opportunity: Annotated[Provocation, ClosedEnum("Provocation")] | None = None
    """For an attack of opportunity, what provoked it."""
    sentinel: Annotated[int, Field(ge=0, le=10)] | None = None
    """The Sentinel rank of someone who protects the target."""
    modifier: Annotated[int, Field(ge=-100, le=100)] = 0
    """The GM's modifier to the target. Positive is a penalty."""
    damage_share: Annotated[int, Field(ge=0, le=1000)] | None = None
    """This foe's share of the Damage bonus. Without it the shares are even, and the first foe
    gets what is left over."""
    follow_up: bool = False
    """Set for every foe but the first, so that Bane dice are rolled once."""
    auto_hit: bool = False
    """Skip the attack and Bane dice, to resolve a stray shot."""
    light: LightLevel | None = None
    """How bright it is where the target stands. The attacker's own vision is then applied."""
    cover: bool | None = None
    """For a missile, whether it must pass a window or another fighter."""

    unseen: bool | None = None
    """Whether something hides the target, who is then attacked as if blind, whatever the light."""
    for_ward: bool | None = None
    """With `opportunity: ignoring`, false if the foe attacked no ward of the attacker's."""

    def circumstances(self) -> "Circumstances":
        return Circumstances(**vars(self))


class Circumstances(Key):
    """AttackOptions that are cheap to copy and can be a key."""

    distance: int = 1
    aim: bool = False
    surprise: Surprise = "none"
    joker: bool = False
    feint: int = 0
    extra_damage: int = 0
    location: Literal["head", "limb"] | None = None
    into_melee: Literal["none", "clear", "obstructed"] = "none"
    targets: int = 1
    allies: int = 0
    off_hand: bool = False
    move: Literal["combat", "fast", "charge"] = "combat"
    mounted: bool = False
    opportunity: Provocation | None = None
    sentinel: int | None = None
    modifier: int = 0
    damage_share: int | None = None
    follow_up: bool = False
    auto_hit: bool = False
    light: LightLevel | None = None
    cover: bool | None = None
    unseen: bool | None = None
    for_ward: bool | None = None

    def options(self) -> AttackOptions:
        return AttackOptions(**asdict(self))


PLAIN_OPTIONS = AttackOptions()
PLAIN_ATTACK = Circumstances()


@lru_cache(maxsize=1024)
def placed(given: Circumstances, distance: int, allies: int) -> Circumstances:
    """Fights ask for the same few again and again, and looking one up beats making it."""
    return evolve(given, distance=distance, allies=allies)
