"""What the TypeScript client's example must print."""


def assert_adventure(lines):
    assert "Dwarf cannot take Agile" in lines[0]
    # Master of Arms and Armored Combat cost a point each, and Strong two.
    assert lines[1] == "Brokka has spent 4 of 10 points, and is incomplete."
    # Brigandine is 26 gold, and a helm and a warhammer 1.5 each, from a purse of 40.
    assert lines[2] == "The kit costs 2900 copper, which leaves 1100."
    assert any("Brokka" in line and "warhammer" in line for line in lines[3:])
    assert lines[-1] in ("Winner: party", "Winner: bandits")
