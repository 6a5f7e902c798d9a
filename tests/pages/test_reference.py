"""The interactive reference and the GraphQL explorer."""

from playwright.sync_api import expect

from tests.pages.playground import button, panel


def test_the_reference_lists_every_operation_and_runs_an_example(visit, client):
    paths = client.get("/openapi.json").json()["paths"]
    page = visit("docs")
    expect(page.locator(".opblock")).to_have_count(sum(map(len, paths.values())))
    operation = page.locator("[id$=-equipmentTotals].opblock")
    operation.locator(".opblock-summary-control").click()
    button(operation, "Execute").click()
    expect(operation.locator(".live-responses-table")).to_contain_text('"name": "Longsword"')


def test_the_explorer_runs_its_first_query_and_shows_the_schema(visit):
    page = visit("graphql")
    page.get_by_role("button", name="Execute query").click()
    expect(page.get_by_label("Result Window")).to_contain_text('"name": "Dwarf"')
    page.get_by_role("button", name="Show Documentation Explorer").click()
    page.get_by_role("link", name="Query", exact=True).click()
    expect(page.get_by_role("link", name="attackOdds", exact=True)).to_be_visible()
    page.get_by_role("button", name="Open settings dialog").click()
    expect(page.get_by_role("dialog")).to_contain_text("Theme")


def test_a_playground_request_opens_in_the_explorer(visit):
    page = visit("#ledger")
    button(panel(page, "Balance"), "GraphQL").click()
    page.get_by_role("link", name="Open in the explorer").click()
    page.get_by_role("button", name="Execute query").click()
    expect(page.get_by_label("Result Window")).to_contain_text('"name": "Modest"')
