"""`journey`: the cost and time of travel."""

from fractions import Fraction
from math import ceil
from typing import Annotated, NamedTuple

from pydantic import Field

from tiercel.character.sheet import Sheet
from tiercel.character.traits.holder import load_character
from tiercel.core.message import msg
from tiercel.core.model import Id, Model
from tiercel.core.names import name_key, nearest
from tiercel.core.output import Output
from tiercel.core.refusal import refuse
from tiercel.economy.lifestyle import daily_living
from tiercel.economy.rates import MoneyPart, People, Term, exact, itemize
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.money import Money, money
from tiercel.rulebook.records.goods import Item, Service
from tiercel.rulebook.ruleset import Ruleset

_FOOT = "foot"
# Feet in a 20-second round, as miles an hour.
_MPH_PER_FOOT = Fraction(3600, 20 * 5280)


class Leg(Model):
    """One stretch of a journey."""

    by: Id
    """`foot`, or a mount, a vehicle such as a cart, a boat or a service."""
    miles: Annotated[float, Field(ge=0, le=100_000)]
    """How far."""
    tolls: Annotated[int, Field(ge=0, le=10_000)] = 0
    """Tolls that each traveler pays on the way."""


class JourneyRequest(Request):
    """A journey to plan."""

    legs: Annotated[list[Leg], Field(min_length=1, max_length=100)]
    """The stretches, in order."""
    people: People = 1
    """How many travel."""
    lifestyle: Id | None = None
    """How they live on the way. Without it, living is not counted."""
    character: Sheet | None = None
    """The leader, whose traits may lower the cost of living."""

    def work(self) -> int:
        return 1 + len(self.legs) // 20


class LegTotal(Output):
    """One stretch, timed and priced."""

    by: str
    """`foot`, or the id of the mount, vehicle, boat or service."""
    miles: float
    """How far."""
    mph: float
    """How fast."""
    hours: float
    """Hours under way."""
    days: float
    """The same in days of travel."""
    cost: Money
    """Fares and tolls."""
    parts: list[MoneyPart]
    """The same, one by one."""


class JourneyResult(Result):
    """The cost and time of a journey."""

    cost: Money
    """Fares, tolls and living."""
    hours: float
    """Hours under way."""
    days: int
    """Days begun, which is what living is paid for."""
    living: Money
    """The cost of living."""
    living_parts: list[MoneyPart]
    """The lifestyle's price, and each saving."""
    legs: list[LegTotal]
    """The stretches."""


class _Conveyance(NamedTuple):
    id: str
    mph: Fraction
    hours_per_day: int
    fare: Service | None = None


def journey(request: JourneyRequest, rules: Ruleset) -> JourneyResult:
    """Work out the fares, tolls, living costs and time of a journey of several legs."""
    cited = {"travel-pace"}
    leader = load_character(request.character, rules, cited) if request.character else None
    legs = []
    hours = days = Fraction(0)
    for index, leg in enumerate(request.legs):
        way = _conveyance(leg.by, rules, cited, f"/legs/{index}/by")
        leg_hours = exact(leg.miles) / way.mph
        leg_days = leg_hours / way.hours_per_day
        hours, days = hours + leg_hours, days + leg_days
        cost, parts = itemize(_charges(leg, way, leg_days, request.people, rules), 1, cited)
        legs.append(
            LegTotal(
                by=way.id,
                miles=leg.miles,
                mph=_shown(way.mph),
                hours=_shown(leg_hours),
                days=_shown(leg_days),
                cost=money(cost, f"/legs/{index}"),
                parts=parts,
            )
        )
    if days > 1_000_000:
        raise refuse("/legs", "out_of_range", msg("journey_too_long"))
    terms = (
        daily_living(rules, request.lifestyle, request.people, leader) if request.lifestyle else []
    )
    living, living_parts = itemize(terms, ceil(days), cited)
    return JourneyResult(
        ruleset=rules.ref,
        rulings=rules.cite(cited),
        cost=money(living + sum(leg.cost.total_copper for leg in legs)),
        hours=_shown(hours),
        days=ceil(days),
        living=money(living),
        living_parts=living_parts,
        legs=legs,
    )


def _shown(number: Fraction) -> float:
    return float(round(number, 6))


def _conveyance(name: str, rules: Ruleset, cited: set[str], pointer: str) -> _Conveyance:
    settings = rules.settings
    walking = _Conveyance(_FOOT, exact(settings.walking_mph), settings.land_hours_per_day)
    if name_key(name) in (_FOOT, "on-foot"):
        return walking
    if (item := rules.items.get(name)) and (own := _vehicle(item, rules, cited)):
        return own
    if (service := rules.services.get(name)) and service.kind in ("fare", "messenger"):
        coach = walking._replace(mph=exact(settings.coach_mph))
        vehicle = rules.items.by_id.get(service.vehicle or "")
        hired = _vehicle(vehicle, rules, cited) if vehicle else None
        way = hired or (coach if service.kind == "fare" else walking)
        return way._replace(id=service.id, fare=service)
    known = [_FOOT, *(i.id for i in rules.items if _vehicle(i, rules, set()))]
    known += [each.id for each in rules.services if each.kind in ("fare", "messenger")]
    detail = msg("no_such_way_to_travel", text=name)
    raise refuse(pointer, "unknown_id", detail, nearest(name, known))


def _vehicle(item: Item, rules: Ruleset, cited: set[str]) -> _Conveyance | None:
    mph = exact(item.speed_mph) if item.speed_mph else (item.speed_feet or 0) * _MPH_PER_FOOT
    if not mph and item.speed_setting:
        cited.add("vehicle-pace")
        mph = exact(rules.setting(item.speed_setting))
    sails_on = item.kind == "water" and not item.rests_at_night
    hours = rules.settings.ship_hours_per_day if sails_on else rules.settings.land_hours_per_day
    return _Conveyance(item.id, mph, hours) if mph else None


def _charges(leg: Leg, way: _Conveyance, days: Fraction, people: int, rules: Ruleset) -> list[Term]:
    terms = []
    if fare := way.fare:
        units = {"mile": exact(leg.miles), "day": Fraction(ceil(days)), "use": Fraction(1)}[
            fare.per
        ]
        payers = people if fare.kind == "fare" else 1
        terms.append(Term(fare.id, fare.named, fare.price.total_copper * units * payers))
    toll = next((service for service in rules.services if service.kind == "toll"), None)
    if leg.tolls and toll:
        terms.append(
            Term(toll.id, toll.named, Fraction(toll.price.total_copper * leg.tolls * people))
        )
    return terms
