import re
from collections import Counter
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "service"


def test_no_two_classes_share_a_name():
    texts = (path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py"))
    uses = Counter(name for text in texts for name in re.findall(r"^class (\w+)", text, re.M))
    assert len(uses) > 100
    assert [name for name, count in uses.items() if count > 1] == []
