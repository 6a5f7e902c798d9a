import random

from tests.encounter.random_play import WEAPONS, random_entrant
from tests.support import RULES
from tiercel.combat.attack.resolve_attack import AttackRequest
from tiercel.combat.attack.resolve_attack import resolve_attack as afresh
from tiercel.core.model import to_data
from tiercel.core.reading import read
from tiercel.core.refusal import Refusal
from tiercel.encounter import rematches


def fighter(pick, sheets):
    conditions = [{"id": pick.choice(["prone", "blind", "helpless"])}] * (pick.random() < 0.2)
    return {
        "character": pick.choice(sheets),
        "weapon": pick.choice([None, None, None, "bow", pick.choice([*WEAPONS, "spoon"])]),
        "state": {
            "wounds": pick.choice([0, 0, 1, 2, 3, 4, 5]),
            "fatigue": pick.randint(0, 1),
            "fortuneSpent": pick.randint(0, 4),
            "conditions": conditions,
        },
        "tactics": {"fortune": pick.choice(["never", "always"])},
    } | pick.choice([{}, {}, {}, {"stance": {"defensive": True}}, {"stance": {"frenzy": True}}])


def outcome(resolve, request):
    try:
        return to_data(resolve(request, RULES))
    except Refusal as refusal:
        return refusal.faults


def test_a_sheet_seen_before_gives_what_a_new_one_would(monkeypatch):
    pick, read_afresh = random.Random(0), []
    monkeypatch.setattr(
        rematches.afresh, "resolve_attack", lambda *given: read_afresh.append(1) or afresh(*given)
    )
    sheets = [random_entrant(pick, "x", "x")["character"] for _ in range(4)]
    for number in range(1500):
        fields = {"attacker": fighter(pick, sheets), "defender": fighter(pick, sheets)}
        fields |= pick.choice([{}, {"options": {"distance": 2}}, {"options": {"move": "fast"}}])
        request = read(AttackRequest, fields | {"dice": {"seed": str(number)}})
        assert outcome(rematches.resolve_attack, request) == outcome(afresh, request), number
    assert 100 < len(read_afresh) < 1200
