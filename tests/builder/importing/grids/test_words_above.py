"""Tables whose dice, title or meaning depend on what stands around them."""

import pytest

from tests.support.importing import rows
from tests.support.sites import tableside

SIZES = "| d4 | Size |\n|-|-|\n|1|Hut|\n|2|Farm|\n|3|Town|\n|4|City|"
NESTED = "|d4|d2|Find|\n|-|-|-|\n|1|-|Dust|\n|2-3|1|Map|\n||2|Key|\n|4|1|Gem|\n||2|Crown|"


@pytest.mark.parametrize(
    ("words", "dice"),
    [
        ("Roll **2d4** and use the lowest value.", "2d4kl1"),
        ("Roll d4 twice and take the higher.", "2d4kh1"),
        ("Roll 3d4, keep highest.", "3d4kh1"),
        ("Roll 3d4 and keep the highest two for its walls.", "d4"),
        ("Roll 2d6 and use the lowest for its age.", "d4"),
    ],
)
def test_keeping_one_of_several_dice(import_vault, tables, words, dice):
    import_vault({"Size.md": f"{words}\n\n{SIZES}"})
    assert tables()["size"]["dice"] == dice


@pytest.mark.parametrize("outer", ["", "2-3"])
def test_a_second_die_picks_within_a_group(import_vault, tables, tmp_path, outer):
    table = NESTED.replace("||2|Key", f"|{outer}|2|Key")
    import_vault({"Finds.md": f"# Finds\n{table}"})
    found = tables()
    assert rows(found["finds"])[0] == (1, 1, "Dust")
    assert rows(found["d4-2-3-finds"]) == [(1, 1, "Map"), (2, 2, "Key")]
    ran = tableside("roll", "g/finds", "--dice", "4", cwd=tmp_path)
    assert "Gem" in ran.out or "Crown" in ran.out


def test_dice_with_something_added_are_not_guessed(import_vault, tables):
    ran = import_vault(
        {"Rule.md": "Add its size.\n\n|d6+|Ruler|\n|-|-|\n|2-7|Elders|\n|8-12|Lord|"}
    )
    assert "It is rolled on “d6+”, which does not say what is added." in ran.out
    assert tables() == {}


def test_bold_rows_are_named(import_vault, game):
    import_vault({"Size.md": SIZES.replace("Hut", "**Hut**").replace("City", "**City**")})
    assert game()["size"].body == "In bold: 1, 4"


def test_a_title_gains_no_more_than_tells_it_apart(import_vault, tables):
    seasons = "".join(f"## {season}\n### Size\n{SIZES}\n\n" for season in ("Spring", "Autumn"))
    import_vault({"Year.md": f"Soon.\n{seasons}", "War.md": f"Now.\n## Size\n{SIZES}"})
    assert {t["title"] for t in tables().values()} == {"Spring: Size", "Autumn: Size", "War: Size"}


def test_sentences_from_several_columns_are_not_run_together(import_vault, tmp_path):
    table = "|d2|Who|Trouble|\n|-|-|-|\n|1|Cook|Has lost a pan|\n|2|Cook|Has lost a pan|"
    import_vault({"Hook.md": f"Roll for each column and combine.\n\n{table}"})
    said = tableside("roll", "g/hook", cwd=tmp_path).out
    assert "Has lost a pan" in said
    assert "Cook Has" not in said
