import re
from typing import get_args

import pytest

from scripts import rulings_page
from tests.docs.console import PAGES, ROOT, examples, run
from tests.servers import Service
from tiercel.rulebook.records.effects import Condition, Stat, Waiver


@pytest.fixture(scope="module")
def service():
    with Service(rulesets_dir=ROOT / "docs/rulesets") as running:
        yield running


@pytest.mark.parametrize(
    "page", [page for page in PAGES if examples(page)], ids=lambda page: page.name
)
def test_examples_print_what_the_page_shows(page, service, tmp_path):
    commands, shown = zip(*examples(page), strict=True)
    for command, expected, printed in zip(
        commands, shown, run(commands, service, tmp_path), strict=True
    ):
        assert printed.strip().splitlines() == expected.strip().splitlines(), command


def test_the_readme_has_a_rest_and_a_graphql_example():
    commands = " ".join(command for command, _ in examples(PAGES[0]))
    assert "/v1/" in commands
    assert "/graphql" in commands


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_the_readme_lists_the_page(page):
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target
    assert page == PAGES[0] or f"(docs/{page.name})" in PAGES[0].read_text(encoding="utf-8")


def test_the_rulings_page_is_current():
    assert rulings_page.PAGE.read_text(encoding="utf-8") == rulings_page.page(), "Run make export."


def test_the_house_rules_guide_names_every_stat_and_condition():
    guide = (ROOT / "docs/house-rules.md").read_text(encoding="utf-8")
    words = (*get_args(Stat), *get_args(Condition), *get_args(Waiver))
    assert [word for word in words if f"`{word}`" not in guide] == []
