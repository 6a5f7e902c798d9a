from tests.support import ask
from tiercel.api.operations import OPERATIONS
from tiercel.core.model import wire_name


def names_in(settings):
    return [wire_name(field) for field in settings.model_fields]


def assert_changes_answer(setting, value, call):
    """`call` is an operation's name and a request."""
    operation, request = call

    def answer(**more):
        result = ask(OPERATIONS[operation].run, **request, **more)
        return result | {"ruleset": None, "rulings": None, "encounter": None}

    assert answer() == answer(houseRules={"settings": {}})
    assert answer() != answer(houseRules={"settings": {setting: value}})
