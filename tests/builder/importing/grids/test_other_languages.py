"""Sheets as German, French and Spanish spreadsheets save them."""

import pytest

from tests.support.importing import rows

LOOT = [(2, 5, "Öl"), (6, 8, "Seil"), (9, 12, "Gold")]


def saved(*lines):
    return "\r\n".join([*lines, ""]).encode("cp1252")


@pytest.mark.parametrize(
    "lines",
    [
        ("Wurf (2W6);Fund", "2 bis 5;Öl", "6 bis 8;Seil", "9 bis 12;Gold"),
        ("2W6;Fund", "5 oder weniger;Öl", "6 bis 8;Seil", "9 oder mehr;Gold"),
        ("2d6;Butin", "2 à 5;Öl", "6 à 8;Seil", "9 ou plus;Gold"),
        ("2d6;Botín", "5 o menos;Öl", "6 a 8;Seil", "9 o más;Gold"),
        ("von;bis;Fund", "2;5;Öl", "6;8;Seil", "9;12;Gold"),
        ("desde;hasta;Botín", "2;5;Öl", "6;8;Seil", "9;12;Gold"),
    ],
)
def test_ranges_in_words(run_import, tables, lines):
    run_import("t.csv", saved(*lines))
    assert (tables()["t"]["dice"], rows(tables()["t"])) == ("2d6", LOOT)


def test_ranges_in_a_language_that_we_lack_are_named(run_import):
    ran = run_import("t.csv", saved("2d6;Buit", "2 tot 5;A", "6 tot 8;B", "9 tot 11;C", "12;D"))
    assert ran.status == 1
    assert "t.csv:2: “2 tot 5” is not a range." in ran.err


@pytest.mark.parametrize(
    "lines",
    [
        ("Wetter;Wahrscheinlichkeit", "Sonne;0,5", "Regen;0,375", "Sturm;0,125"),
        ("Wetter;Gewichtung", "Sonne;4", "Regen;3", "Sturm;1", "Summe;8"),
        ("Weer;Kans", "Sonne;50,0%", "Regen;37,5%", "Sturm;12,5%"),
    ],
)
def test_chances(run_import, tables, lines):
    run_import("t.csv", saved(*lines))
    assert rows(tables()["t"]) == [(1, 4, "Sonne"), (5, 7, "Regen"), (8, 8, "Sturm")]


def test_a_decimal_comma_makes_no_thousand(run_import, game):
    run_import("t.csv", saved("Name;Kosten", "Axt;1,125", "Seil;2,5", "Öl;3", "Netz;4"))
    assert game()["axt"].stats == {"kosten": "1,125"}
