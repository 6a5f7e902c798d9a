from fractions import Fraction

import pytest

from tests.support import RULES
from tiercel.core.model import wire_name
from tiercel.rulebook.search import search
from tiercel.rulebook.settings import Settings


# Each is the sum of a column of the book. The breastplates and the second cloak are added to it.
@pytest.mark.parametrize(
    ("kind", "rows", "copper", "field", "column"),
    [
        ("armor", 11, 26_100 + 5600 + 7200, "en", 177 + 20 + 30),
        ("weapon", 26, 3946, "en", 103),
        ("gear", 85, 15_526 + 100, "en", 254.5 + 2),
        ("mount", 8, 8580, "speed_feet", 740),
        ("land", 14, 5216, "weight", 1729),
        ("water", 6, 780_500, "speed_mph", 14),
    ],
)
def test_price_lists_add_up_to_the_books(kind, rows, copper, field, column):
    items = [item for item in RULES.items if item.kind == kind]
    assert len(items) == rows
    assert sum(item.price.total_copper for item in items) == copper
    assert sum(Fraction(str(getattr(item, field) or 0)) for item in items) == column


def test_tables_have_the_books_rows():
    sizes = {"races": 9, "classes": 3, "careers": 79, "lifestyles": 7, "services": 8}
    assert {name: len(RULES.tables[name]) for name in sizes} == sizes
    assert [each.price.total_copper for each in RULES.lifestyles] == [0, 1, 2, 10, 20, 40, 100]
    assert [each.price.total_copper for each in RULES.services] == [2, 1, 20, 10, 5, 2, 1, 3]


def test_trait_lists_have_the_books_lengths():
    categories = [trait.category for trait in RULES.traits]
    # The book's BST2 list also has Career, which is a table of its own here.
    lengths = {"background": 20, "secondary_background": 7, "rolled": 22, "advantageous": 19}
    lengths |= {"rare": 9, "spell": 6, "combat": 12 + 5 + 11 + 4}
    assert {category: categories.count(category) for category in lengths} == lengths
    assert all(trait.description for trait in RULES.traits)


def test_ranges_and_lights_are_the_books():
    ranges = {i.id: (i.range.short, i.range.long) for i in RULES.items if i.range}
    assert ranges == {
        "axe": (3, 6), "bola": (4, 8), "bow": (12, 24), "crossbow": (15, 30), "dagger": (3, 6),
        "javelin": (4, 8), "longbow": (15, 30), "sling": (8, 16), "spear": (3, 6),
    }  # fmt: skip
    lights = {i.id: tuple(dict(i.light).values()) for i in RULES.items if i.light}
    assert lights == {
        "candle": (3, 8, 13, 2 * 3600, None),
        "lamp": (3, 8, 13, 4 * 3600, "oil"),
        "lantern": (8, 20, 35, 4 * 3600, "oil"),
        "match": (1, 3, 6, 20, None),
        "torch": (6, 18, 28, 3600, None),
    }


def test_ranks_open_at_the_books_tiers():
    printed = {
        (1, 3): "dodge level-headed assassin parry sentinel ambusher sharpshooter arcane-conduit "
        "arcane-mastery ritual",
        (2, 4): "mobile melee-specialist riposte sweep rapid-fire war-caster",
        (1, 3, 4): "warrior-instinct martial-arts-master",
        (1, 2, 3, 4): "master-of-arms marksman",
        (1, 2, 4): "weapon-expert",
        (3, 4): "hard-to-kill",
        (2, 3): "channeling",
    }
    for tiers, ids in printed.items():
        assert {t.id for t in RULES.traits if tuple(t.tiers) == tiers} == set(ids.split())


@pytest.mark.parametrize(
    ("table", "typed", "id_"),
    [
        ("items", "Sling", "sling"),
        ("items", "shoulder bag", "backpack"),
        ("items", "Hammer, sledge", "sledgehammer"),
        ("items", "Horse, War", "war-horse"),
        ("items", "Saddle - Riding", "riding-saddle"),
        ("races", "DROW", "dark-elf"),
        ("careers", "Cat Burglar", "thief"),
        ("traits", "Prepare/Use Poison", "poison"),
        ("traits", "2 languages", "languages"),
    ],
)
def test_printed_names_find_their_records(table, typed, id_):
    assert RULES.tables[table].get(typed).id == id_


def test_no_name_or_alias_leads_to_another_record():
    for table in RULES.tables.values():
        for record in table:
            assert {table.get(name).id for name in (record.name, *record.aliases)} == {record.id}


def test_each_setting_is_listed_by_one_ruling():
    listed = [setting for ruling in RULES.rulings for setting in ruling.settings]
    assert sorted(listed) == sorted(map(wire_name, Settings.model_fields))


def test_search_forgives_typos_and_spans_tables():
    assert search(RULES, "longswrod")[0].id == "longsword"
    assert {("careers", "messenger"), ("services", "messenger")} <= {
        (hit.table, hit.id) for hit in search(RULES, "Messenger") if hit.score == 100
    }
    assert search(RULES, "qqqqzz") == []
