"""How an answer is written, and what the schemas learn of its classes."""

import pickle
import subprocess
import sys
from types import NoneType
from typing import get_args

import msgspec
import pytest

from tests.declared_types import misfits
from tests.support import LIBRARY
from tiercel.api.lookups import LOOKUPS
from tiercel.api.operations import OPERATIONS
from tiercel.character.fighter import FighterState
from tiercel.combat.attack.report import Standing
from tiercel.combat.attack.resolve_attack import AttackResult
from tiercel.core.documents import Unquoted
from tiercel.core.explained import Explained, Part
from tiercel.core.message import Listed, Message, Named, all_of, msg
from tiercel.core.output import Output, fields_of, to_json
from tiercel.core.reading import read
from tiercel.core.warning import ResultWarning
from tiercel.encounter.models.events import Event, PlayerEvent


def kinds_of(base):
    for kind in base.__subclasses__():
        yield kind
        yield from kinds_of(kind)


def test_only_a_field_that_may_be_absent_has_a_default_and_it_is_none():
    """A field at its default is left out, and any other None would be written as null."""
    kinds = set(kinds_of(Output))
    assert {each.output for each in OPERATIONS.values()} | {LOOKUPS["items"].output} <= kinds
    for kind in kinds:
        for field in msgspec.structs.fields(kind):
            may_be_absent = NoneType in get_args(field.type)
            assert field.default is None if may_be_absent else field.required, (kind, field.name)


def test_messages_are_worded_and_absent_fields_left_out():
    warning = ResultWarning(code="c", detail=all_of([Named("items", "axe", "Axe"), '"rope"']))
    assert to_json(warning) == rb'{"code":"c","detail":"Axe and \"rope\""}'
    assert to_json(warning, lambda _: "é") == '{"code":"c","detail":"é"}'.encode()


def test_a_model_inside_an_output_has_wire_names_and_no_nulls():
    state = FighterState(wounds=1, fortune_spent=2)
    assert to_json(Standing(state=state, health="wounded")) == (
        b'{"state":{"wounds":1,"fatigue":0,"fortuneSpent":2,"lostPhases":0,"defenseBonus":0,'
        b'"conditions":[]},"health":"wounded"}'
    )


def test_text_from_yaml_is_written_as_text():
    assert to_json(ResultWarning(code="c", detail=Unquoted("no"))) == b'{"code":"c","detail":"no"}'


def test_two_bases_give_their_fields_and_descriptions():
    fields = fields_of(AttackResult)
    assert list(fields)[:4] == ["ruleset", "rulings", "warnings", "target"]
    assert fields["ruleset"].description == "The rules behind this answer."
    assert fields["target"].description == "What the attack die had to reach."


def test_each_kind_of_event_takes_only_its_own_fields():
    told = {"changed": ["wounds"], "outcome": "miss", "side": "party"}
    gm, player = (kind.from_told(told, type="ended", summary="") for kind in (Event, PlayerEvent))
    assert to_json(gm) == b'{"type":"ended","summary":"","side":"party","changed":["wounds"]}'
    assert to_json(player) == b'{"type":"ended","summary":"","side":"party","outcome":"miss"}'


@pytest.mark.parametrize("name", [name for name in OPERATIONS if name != "balanceEncounter"])
def test_an_example_is_answered_in_the_declared_types(name):
    operation = OPERATIONS[name]
    request = read(operation.input, operation.example)
    assert not list(misfits(operation.answer(request, LIBRARY.resolve(request)), operation.output))


def test_a_value_of_another_type_is_noticed():
    class Richer(FighterState):
        secret: int = 1

    part = Part(source="s", label="l", amount=1.0, applied=True)
    assert list(misfits(Explained(value=1, parts=[part]))) == ["Part.amount holds float 1.0"]
    assert len(list(misfits(Standing(state=Richer(), health="fine")))) == 2


def test_messages_are_equal_by_class_and_fields():
    assert {msg("k", n=1), Message("k", (("n", 1),))} == {msg("k", n=1)}
    assert msg("k", n=1) != msg("k", n=2)
    assert Named((), "a", "b") != Listed((), "a", "b")


def test_a_message_from_another_process_finds_its_equal():
    code = (
        "import pickle, sys; from tiercel.core.message import msg;"
        "sys.stdout.buffer.write(pickle.dumps(msg('k', n='text')))"
    )
    sent = subprocess.check_output([sys.executable, "-c", code])
    assert pickle.loads(sent) in {msg("k", n="text")}
