"""The rulebook's own example, through a real server over both APIs, with Redis and without."""

import pytest

from tests.servers import RedisServer, Service

DWARF = {
    "name": "Dwarf warrior",
    "race": "dwarf",
    "class": "nsu",
    "languages": ["Dwarf", "Common", "Giant"],
    "favoredSkills": ["climb", "athletics", "evaluate"],
    "careers": [
        {"id": "smith", "source": "race", "skills": ["evaluate", "haggle", "trade:smithing"]},
        {"id": "soldier", "skills": ["cs-armored-combat", "athletics", "quartermaster"]},
    ],
    "traits": [
        *({"id": id_} for id_ in ("strong", "fearless", "master-of-arms", "weapon-expert")),
        *({"id": id_} for id_ in ("level-headed", "tunnel-rat", "heal", "survival")),
        {"id": "climb", "source": "class"},
    ],
    "inventory": [{"item": "brigandine"}, {"item": "warhammer"}],
}
BLOW = {
    "attacker": {"character": {}, "weapon": "longsword"},
    "defender": {"character": DWARF, "stance": {"weaponExpertDefense": 1}},
    "dice": {
        "rolls": {"attack": [11], "bane": [9], "defense": [3], "damage": [6], "phaseLoss": [6]}
    },
}
QUERY = """query ($sheet: SheetInput!, $blow: AttackRequestInput!) {
  validateCharacter(input: {character: $sheet}) { status derived { meleeDefense { ...bands } } }
  equipmentTotals(input: {character: $sheet}) { cost { totalCopper } encumbrance { total band } }
  resolveAttack(input: $blow) { defense { ...bands } outcome injury }
}
fragment bands on Bands { avoid armor partial full }"""
EXPECTED = {
    "validateCharacter": {
        "status": "legal",
        "derived": {"meleeDefense": {"avoid": 2, "armor": 3, "partial": 2, "full": 3}},
    },
    "equipmentTotals": {
        "cost": {"totalCopper": 2600 + 150},
        "encumbrance": {"total": 25 + 2.5, "band": "ultralight"},
    },
    "resolveAttack": {
        "defense": {"avoid": 3, "armor": 3, "partial": 2, "full": 2},
        "outcome": "partial",
        "injury": "wound",
    },
}


@pytest.fixture(params=["memory", "redis"])
def server(request, service):
    if request.param == "memory":
        yield service
    else:
        with RedisServer() as redis, Service(redis_url=redis.url) as cached:
            yield cached


def only(answer, shape):
    return (
        {key: only(answer[key], shape[key]) for key in shape} if isinstance(shape, dict) else answer
    )


def test_the_books_dwarf(server):
    over_rest = {
        name: server.client.post(path, json=body).json()
        for name, path, body in (
            ("validateCharacter", "/v1/characters/validate", {"character": DWARF}),
            ("equipmentTotals", "/v1/equipment/totals", {"character": DWARF}),
            ("resolveAttack", "/v1/combat/attack", BLOW),
        )
    }
    assert only(over_rest, EXPECTED) == EXPECTED
    assert server.graphql(QUERY, sheet=DWARF, blow=BLOW) == {"data": EXPECTED}
