"""A Prism mock gives real answers, and takes back what it gives."""

import json
import re
import subprocess

import httpx
import pytest

from tests.contract.document import body_of, routes
from tests.servers import wait_until
from tests.tools.commands import ENVIRONMENT
from tiercel.server.contracts.openapi import openapi_json

ROUTES = routes(json.loads(openapi_json()))


@pytest.fixture(scope="module")
def mock(service, tmp_path_factory):
    log = tmp_path_factory.mktemp("prism") / "log"
    # With `--errors`, an answer that does not fit its own schema is a 500.
    command = ["prism", "mock", f"{service.url}/openapi.json", "--errors", "--port", "0"]
    with log.open("w") as out, subprocess.Popen(command, stdout=out, env=ENVIRONMENT) as prism:
        try:
            found = wait_until(lambda: re.search(r"listening on (\S+)", log.read_text()), 300)
            with httpx.Client(base_url=found[1], timeout=120, trust_env=False) as client:
                yield client
        finally:
            prism.terminate()


def ask(server, name, **changes):
    """The answer to a route's example, with some of its fields replaced."""
    route = ROUTES[name]
    given = {p["name"]: p["example"] for p in route.get("parameters", []) if "example" in p}
    path = route["path"].replace("{id}", given.pop("id", ""))
    body = body_of(route) and body_of(route)["example"] | changes
    response = server.request(route["method"], path, params=given, json=body)
    assert response.status_code == 200, response.text
    return response.text if name == "metrics" else response.json()


@pytest.mark.parametrize("name", ROUTES)
def test_every_route_answers_with_its_example(mock, name):
    [success] = ROUTES[name]["responses"]["200"]["content"].values()
    assert ask(mock, name) == success["example"]


def test_the_mock_and_the_service_take_what_the_mock_gives(mock, client):
    sheet, step = ask(mock, "generateCharacter")["character"], ask(mock, "startEncounter")
    purse, battle_map = ask(mock, "pay")["purse"], ask(mock, "importMap")["battleMap"]
    state = ask(mock, "resolveAttack")["defender"]["state"]
    for server in (mock, client):
        ask(server, "validateCharacter", character=sheet)
        ask(server, "diceMovement", character=sheet, state=state)
        ask(server, "pay", purse=purse)
        ask(server, "mapLighting", battleMap=battle_map)
        for action in step["pending"]["actions"]:
            ask(server, "advanceEncounter", encounter=step["encounter"], action=action)


def test_a_wrong_request_gets_a_problem_and_another_status_can_be_chosen(mock):
    refused = mock.post("/v1/movement/fall", json={"tiles": -1})
    assert (refused.status_code, refused.json()["errors"][0]["pointer"]) == (422, "/tiles")
    missing = mock.get("/v1/items/dagger", headers={"Prefer": "code=404"})
    assert (missing.status_code, missing.json()["code"]) == (404, "unknown_id")
