"""Ways to make a request heavier. Most come from its schema, so a new field is searched too."""

import json
import random
from copy import deepcopy
from functools import cache, partial
from itertools import cycle, islice

from tests.support import LIBRARY, RULES, ask
from tiercel.builder.generation.generate_character import generate_character

_LABELS = ("id", "name", "ref", "key")
_SHEETS = ("character", "healer")
_TACTICS = {"fortune": "always", "natural20": "damage"}
HARDY = {"mostFatigue": 6, "deadAt": 12, "baseFortune": 9, "mostLostPhases": 6}


def made_up(count, prefix="x"):
    """Records of each large table. The traits need each other, in chains of ten."""
    effect = {"changes": "expertise", "by": [1], "when": ["melee"]}
    names = [{"id": f"{prefix}{n}", "name": f"Made {prefix} {n}"} for n in range(count)]
    trait = {"category": "combat", "cost": 1, "tiers": [1], "effects": [effect]}
    chains = [{"requires": [f"{prefix}{n - 1}"] if n % 10 else []} for n in range(count)]
    return {
        "traits": [each | trait | chain for each, chain in zip(names, chains, strict=True)],
        "items": [each | {"kind": "weapon", "price": {"gold": 1}, "en": 1} for each in names],
        "careers": [each | {"id": f"c{each['id']}", "name": f"Job {each['id']}"} for each in names],
    }


def install_vast_ruleset(folder):
    """Three files, since one may add 500 records to a table."""
    for id_, parent in (("big", "starter"), ("huge", "big"), ("vast", "huge")):
        document = {"id": id_, "extends": parent} | made_up(500, id_)
        (folder / f"{id_}.json").write_text(json.dumps(document))


def battle_map(side, walls=0, longest=2, lights=0, rock=0.0):
    """Its first rows are free, for those who stand on it."""
    pick = random.Random(0)

    def wall():
        x, y = pick.uniform(0, side), pick.uniform(8, side)
        x2, y2 = (min(max(v + pick.uniform(-longest, longest), 8), side) for v in (x, y))
        return {"x1": round(x, 2), "y1": round(y, 2), "x2": round(x2, 2), "y2": round(y2, 2)}

    def row(y):
        return "".join("#" if y > 8 and pick.random() < rock else "." for _ in range(side))

    spots = [{"x": pick.randrange(side), "y": pick.randrange(side)} for _ in range(lights)]
    return {
        "width": side,
        "height": side,
        "rows": [row(y) for y in range(side)],
        "light": "dark" if lights else "lit",
        "walls": [wall() for _ in range(walls)],
        "lights": [spot | {"item": "torch"} for spot in spots],
    }


MAPS = {
    "a room": partial(battle_map, 30, 60, lights=4),
    "a level": partial(battle_map, 70, 1000, lights=40),
    "the largest open map": partial(battle_map, 256),
    "the largest cave": partial(battle_map, 256, rock=0.3, lights=50),
    "the most short walls": partial(battle_map, 256, 20_000, lights=50),
    "the most long walls": partial(battle_map, 256, 20_000, 256),
    "a thicket of walls": partial(battle_map, 24, 5000, 20, lights=20),
}


@cache
def _veteran(number, xp):
    return ask(generate_character, xp=xp, dice={"seed": str(number)})["character"]


def _objects(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for inner in list(value.values() if isinstance(value, dict) else value):
            yield from _objects(inner)


def _holders(request):
    return [(each, key) for each in _objects(request) for key in _SHEETS if key in each]


def _each_sheet(change):
    def stretch(request):
        for number, (holder, key) in enumerate(_holders(request)):
            holder[key] = change(holder[key], number)

    return stretch


def house_traits(request):
    request["houseRules"] = request.get("houseRules", {}) | {"traits": made_up(300)["traits"]}
    traits = [{"id": f"x{number}"} for number in range(300)]
    _each_sheet(lambda sheet, n: sheet | {"name": f"n{n}", "traits": traits, "xp": 1500})(request)


def _spend_fortune(request):
    for holder, _ in _holders(request):
        holder["tactics"] = _TACTICS


def _set(**fields):
    return lambda request: request.update(deepcopy(fields))


def _on_map(name, request):
    request.pop("map", None)
    if "encounter" in request:
        request["action"] = {"type": "set_map", "battleMap": _built(name)}
    else:
        request["battleMap"] = _built(name)


@cache
def _built(name):
    return MAPS[name]()


def _skilled(request):
    for side in request.get("sides", ()):
        side["policy"] = "skilled"


def _forty(request):
    holders = [holder for holder, _ in _holders(request)]
    for holder in holders:
        holder["count"] = max(40 // len(holders), 1)


def _geometry(count, request):
    file, pick = json.loads(request["file"]), random.Random(0)
    file["resolution"]["map_size"] = {"x": 256, "y": 256}
    spots = [(pick.randrange(255), pick.randrange(255)) for _ in range(count)]
    file["line_of_sight"] = [[{"x": x, "y": y}, {"x": x + 1, "y": y + 0.5}] for x, y in spots]
    request["file"] = json.dumps(file)


_EVERY_TRAIT = [{"id": trait.id, "rank": len(trait.tiers) or 1} for trait in RULES.traits]
_EVERY_ITEM = [{"item": item.id} for item in RULES.items if not item.scaling]
_LARGEST = max(LIBRARY.get("starter").creatures, key=lambda creature: creature.size).id
_GIANT = {"creatures": [{"id": _LARGEST, "size": 4}]}

_OF_SHEETS = {
    "Tier 4 sheets": _each_sheet(lambda _, number: _veteran(number, 75)),
    "sheets of 400 XP": _each_sheet(lambda _, number: _veteran(number % 2, 400)),
    "every trait": _each_sheet(lambda sheet, _: sheet | {"traits": _EVERY_TRAIT, "xp": 1000}),
    "every item": _each_sheet(lambda sheet, _: sheet | {"inventory": _EVERY_ITEM}),
    "300 house traits on each sheet": house_traits,
    "Fortune always": _spend_fortune,
    "giants": lambda request: (
        _set(ruleset="starter", houseRules=_GIANT)(request),
        _each_sheet(lambda *_: {"creature": _LARGEST})(request),
    ),
}
_OF_RULES = {
    "a vast installed ruleset": _set(ruleset="vast"),
    "1,500 house records": _set(houseRules=made_up(500)),
    "hardy settings": _set(houseRules={"settings": HARDY}),
}
_OF_ONE = {
    "simulateCombat": {"skilled": _skilled, "40 fighters": _forty},
    "importMap": {f"{n:,} walls": partial(_geometry, n) for n in (20, 1000, 19_000)},
    "balanceEncounter": {"any creature": lambda request: request.pop("creatures", None)},
    "startEncounter": {
        "40 fighters": _forty,
        "auto for all": _set(auto=["party", "bandits"]),
        "auto for one side": _set(auto=["bandits"]),
        "player views": _set(playerViews=["party", "bandits"]),
    },
    "reach": {"the dice system": _set(system="dice", budget=10_000)},
}


def schema_stretches(operation):
    """By name, in the order in which they are applied together. Each changes its request."""
    schema = operation.input.model_json_schema()
    return dict(_from_schema(schema, schema.get("$defs", {}), [operation.example], ()))


def written_stretches(operation):
    """The same, for what a schema does not tell. They are applied after the others."""
    found = _OF_RULES | (_OF_SHEETS if _holders(operation.example) else {})
    if operation.takes_map:
        found |= {name: partial(_on_map, name) for name in MAPS}
    return found | _OF_ONE.get(operation.name, {})


def finish(operation, request):
    """Stand everyone on the map, if there is one."""
    if "battleMap" in request and operation.name in ("startEncounter", "simulateCombat"):
        across = request["battleMap"]["width"] // 2
        for number, (holder, _) in enumerate(_holders(request)):
            holder["position"] = {"x": number % across * 2, "y": number // across * 2}
    return request


def _from_schema(node, definitions, examples, path):
    """Every list of the example at its longest, and every number and flag at its most."""
    node = _plain(node, definitions)
    for name, field in node.get("properties", {}).items():
        field, here = _plain(field, definitions), (*path, name)
        values = [each[name] for each in examples if name in each]
        label = "/".join(here)
        if name in ("houseRules", "battleMap", "dice", "map", "sides", "trials") and not values:
            continue
        if "maximum" in field and name != "trials":
            yield f"the most {label}", partial(_change, here, lambda _, n=field["maximum"]: n)
        elif field.get("type") == "boolean":
            yield label, partial(_change, here, lambda _: True)
        elif field.get("type") == "array" and any(values):
            for most in (field["maxItems"] // 8 + 2, field["maxItems"] // 2, field["maxItems"]):
                yield f"{most} {label}", partial(_change, here, partial(_repeated, most))
            entries = [entry for value in values for entry in value if isinstance(entry, dict)]
            if entries:
                yield from _from_schema(field["items"], definitions, entries, here)
        elif values and isinstance(values[0], dict) and name != "battleMap":
            yield from _from_schema(field, definitions, values, here)


def _plain(node, definitions):
    if "anyOf" in node:
        node = node["anyOf"][0]
    return definitions[node["$ref"].rpartition("/")[2]] if "$ref" in node else node


def _change(path, change, value):
    for each in value if isinstance(value, list) else [value]:
        if len(path) == 1:
            each[path[0]] = change(each.get(path[0]))
        elif each.get(path[0]):
            _change(path[1:], change, each[path[0]])


def _repeated(count, entries):
    """Labels are made to differ, but the ids of records must stay."""
    copies = [deepcopy(each) for each in islice(cycle(entries or ()), count)]
    for number, each in enumerate(copies):
        for label in _LABELS if isinstance(each, dict) else ():
            if label in each and (label != "id" or "character" in each):
                each[label] += f" {number}"
        if isinstance(each, dict) and "character" in each:
            each["character"]["name"] = f"Copy {number}"
    return copies
