import pytest

from tiercel.core.documents import parse_document, parse_json, parse_yaml
from tiercel.core.refusal import Refusal

SHEET = '{"name": "Zoë",\r\n "xp": 5}'


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_every_unicode_encoding_reads_the_same(encoding):
    assert parse_document(SHEET.encode(encoding)) == {"name": "Zoë", "xp": 5}
    assert parse_document("name: Zoë\r\n".encode(encoding)) == {"name": "Zoë"}


@pytest.mark.parametrize(
    ("parse", "raw", "code", "cause"),
    [
        (parse_json, b'{"a": 1, "a": 2}', "duplicate_key", '"a"'),
        (parse_yaml, b"a: 1\nb: 2\na: 3", "duplicate_key", "Line 3"),
        (parse_json, b'{\n"name": "Zo\xeb"}', "unreadable", "Line 2 is not valid UTF-8"),
        (parse_json, b"[" * 2000, "too_deep", "nested"),
        (parse_yaml, b"[" * 100, "too_deep", "nested"),
        (parse_json, '{\n"é": NaN}'.encode(), "unreadable", "must be finite"),
        (parse_json, b"```json\n{}\n```", "unreadable", "Remove the ```"),
        (parse_json, b'{"a": 1, // why\n"b": 2}', "unreadable", "cannot have comments"),
        (parse_json, "{“a”: 1}".encode(), "unreadable", "straight double quotes"),
        (parse_json, b'"\\ud800"', "unreadable", "Not valid JSON"),
        (parse_json, b" ", "unreadable", "empty"),
        (parse_yaml, b"# nothing", "unreadable", "empty"),
        (parse_yaml, b"a: 1\n---\nb: 2", "unreadable", "several"),
        (parse_yaml, b"a: [1\nb: 2", "unreadable", "line 2"),
        (parse_yaml, b"a:\n\t- b", "unreadable", "with a tab"),
        (parse_yaml, b"```yaml\na: 1\n```", "unreadable", "Remove the ```"),
        (parse_yaml, "a:\u00a01\nb: 2".encode(), "unreadable", "no-break space"),
        (parse_yaml, b"a: &x [*x]", "unreadable", "anchor"),
        (parse_yaml, b"? [a]\n: 1", "unreadable", "key must be text"),
    ],
)
def test_an_unreadable_document_names_its_cause(parse, raw, code, cause):
    with pytest.raises(Refusal) as caught:
        parse(raw)
    assert (caught.value.grounds, caught.value.code) == ("unreadable", code)
    assert cause in caught.value.detail


def test_aliases_count_at_their_expanded_size():
    levels = "".join(f"l{n + 1}: &l{n + 1} [{f'*l{n}, ' * 10}]\n" for n in range(9))
    with pytest.raises(Refusal) as caught:
        parse_yaml(f"l0: &l0 [x]\n{levels}".encode())
    assert caught.value.grounds == "too_large"


def test_a_merge_key_supplies_defaults():
    assert parse_yaml(b"a: &a {x: p, y: q}\nb: {<<: *a, y: r}")["b"] == {"x": "p", "y": "r"}
