import pytest

from tiercel.rulebook.tables import TABLES
from tiercel.server.graphql.links import LINKS

# A table, a field of ids, and the link that follows it.
FOLLOWED = [
    ("creatures", "traits", "grantedTraits"),
    ("creatures", "gear", "gearItems"),
    ("creatures", "spells", "spellCards"),
    ("spells", "resist", "resistCheck"),
    ("spells", "condition", "imposedCondition"),
    ("spells", "cures", "curedConditions"),
    ("conditions", "then", "nextCondition"),
    ("flaws", "conditions", "imposedConditions"),
    ("items", "card", "spellCard"),
    ("checks", "imposes", "imposedCondition"),
    ("checks", "resistedBy", "resistCheck"),
]


def listed(value):
    return value if isinstance(value, list) else [value] * (value is not None)


@pytest.mark.parametrize(("table", "field", "link"), FOLLOWED)
def test_a_link_gives_one_record_for_each_id(service, table, field, link):
    query = f'{{ {table}(ruleset: "starter") {{ results {{ {field} {link} {{ id }} }} }} }}'
    records = service.graphql(query)["data"][table]["results"]
    named = [[id_.partition(":")[0] for id_ in listed(each[field])] for each in records]
    assert any(named)
    assert [[found["id"] for found in listed(each[link])] for each in records] == named


def test_records_that_share_an_id_keep_their_own_links(service):
    body = service.graphql("""{ resolveRuleset(input: {houseRules: {
      classes: [{id: "elf", name: "Elf", traits: ["tough"]}]}}) {
      races { id traits grantedTraits { id } } classes { id grantedTraits { id } } } }""")
    race, class_ = (
        next(each for each in table if each["id"] == "elf")
        for table in body["data"]["resolveRuleset"].values()
    )
    assert class_["grantedTraits"] == [{"id": "tough"}] != race["grantedTraits"]


def test_no_link_hides_a_field():
    records = {record.__name__: record for _, record in TABLES.values()}
    for owner, name in LINKS:
        assert name not in {field.alias for field in records[owner].model_fields.values()}
