"""All that a player or a GM reads comes through the catalogue, and nothing else differs."""

import random
import re
from logging import INFO

import pytest

from tests.builder.sheets import random_sheet
from tests.encounter.random_play import random_start, rough_start
from tests.encounter.random_scenes import candidates, random_scene
from tests.languages.support import PSEUDO, say
from tiercel.api.operations import OPERATIONS
from tiercel.core.output import to_data
from tiercel.core.refusal import Refusal
from tiercel.core.voice import Voice

# An id may stand in a sentence. A capital or a phrase is English.
ENGLISH = re.compile(r"[A-Z][a-z]|[a-z]{2,} [a-z]{2,}")
WORDED = {"text", "label", "detail", "name", "reason", "summary", "effect"}
WORDED |= {"names", "languages"}
# What a client wrote or sends back, and what is for programs.
AS_WRITTEN = {"character", "spell", ("spells", "name"), "spellsSpent", "trade"}
AS_WRITTEN |= {"encounter", "dice", "battleMap", "pointer"}


@pytest.fixture(autouse=True)
def no_message_fails(caplog):
    yield
    assert not [each.message for each in caplog.get_records("call") if each.levelno > INFO]


def strings(value, key=None, skipped=()):
    if isinstance(value, dict):
        for name, inner in value.items():
            if name not in skipped and (key, name) not in skipped:
                yield from strings(inner, name, skipped)
    elif isinstance(value, list):
        for inner in value:
            yield from strings(inner, key, skipped)
    elif isinstance(value, str):
        yield key, value


def differences(one, other, key=None):
    """The texts of the second, once all else is found to be equal."""
    if isinstance(one, dict):
        assert one.keys() == other.keys()
        return [text for name in one for text in differences(one[name], other[name], name)]
    if isinstance(one, list):
        return [text for pair in zip(one, other, strict=True) for text in differences(*pair, key)]
    if one == other:
        return []
    assert isinstance(one, str), key
    assert key in WORDED, (one, other)
    return [other]


def own_words(request):
    return {text for _, text in strings(request) if ENGLISH.search(text)}


def check(operation, own=(), **request):
    """Answers it in three languages. Gives the English, or None for a refusal."""
    answers = []
    for language in ("en", PSEUDO, "fr"):
        try:
            answers.append(say(operation, language, **request))
        except Refusal as refusal:
            answers.append({"errors": [to_data(each.worded()) for each in refusal.faults]})
    english, pseudo, french = answers
    differences(english, french)
    differences(english, pseudo)
    own = sorted({*own, *own_words(request)}, key=len, reverse=True)
    for key, text in strings(pseudo, skipped=AS_WRITTEN):
        if re.fullmatch(r"[a-z]\w*", text):
            continue
        for each in own:
            text = text.replace(each, "")
        assert not ENGLISH.search(text), (operation, key, text)
    return english


def play(start, pick, steps):
    more = {"playerViews": ["a"], "odds": pick.random() < 0.3}
    own = {"Spell", "Draught"}
    result = check("startEncounter", own, **start, **more, dice={"seed": str(pick.random())})
    for step in range(steps):
        if "pending" not in result:
            break
        request = {"encounter": result["encounter"], "dice": {"seed": str(step)}} | more
        for action, _ in candidates(pick, result):
            answer = check("advanceEncounter", own, **request, action=action)
            if "errors" not in answer:
                result = answer
                break
            assert all("reason" in each for each in answer["errors"]), answer
    check("settleEncounter", own, encounter=result["encounter"])


@pytest.mark.parametrize("seed", range(4))
def test_scenes(seed):
    pick = random.Random(seed)
    play(random_scene(pick), pick, 25)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("begin", [random_start, rough_start])
def test_fights_against_played_foes(begin, seed):
    pick = random.Random(seed)
    play(begin(pick, seed % 2 == 0) | {"auto": ["b"]}, pick, 20)


def test_faulty_sheets():
    pick, seen = random.Random(2), set()
    for turn in range(150):
        sheet = random_sheet(pick, faults=0.3)
        seen |= {each["code"] for each in check("validateCharacter", character=sheet)["findings"]}
        if turn < 3:
            check("characterOptions", character=sheet)
    assert len(seen) > 20


@pytest.mark.parametrize("name", sorted(OPERATIONS.keys() - {"resolveRuleset"}))
def test_every_operation(name):
    example = OPERATIONS[name].example
    if OPERATIONS[name].rolls:
        example = {"dice": {"seed": "1"}} | example
    assert "errors" not in check(name, own_words(OPERATIONS["startEncounter"].example), **example)


def test_the_check_notices_english(monkeypatch):
    monkeypatch.setattr(Voice, "_text", lambda *_: "Left in English")
    with pytest.raises(AssertionError, match="Left in English"):
        check("validateCharacter", character={"race": "never-asked-before"})
