import csv
import io
import json
from datetime import date

import openpyxl
import pytest

from tableside_site.pages.entry_html import EntryHtml
from tableside_site.pages.links import Links
from tableside_site.site import load_site
from tests.support.markup import Parsed
from tests.support.playing import started
from tests.support.sites import tableside, write_site

LOOT = [(1, 5, "Rope, hook and lamp"), (6, 10, "Épée"), (11, 20, "Torch")]
CLEAN = 'd20,Result\n1-5,"Rope, hook and lamp"\n6-10,Épée\n11-20,Torch\n'


@pytest.fixture
def bring(tmp_path):
    """Imports a file into the game `g`."""
    (tmp_path / "tables" / "g").mkdir(parents=True)

    def run(name, contents, *options):
        contents = json.dumps(contents) if isinstance(contents, dict | list) else contents
        write_site(tmp_path, {name: contents})
        return tableside("import", name, *options, cwd=tmp_path)

    return run


@pytest.fixture
def tables(tmp_path):
    return lambda: {t["id"][2:]: t for t in tableside("export", "g", cwd=tmp_path).json["tables"]}


def rows(table):
    return [(row["min"], row["max"], row["text"]) for row in table["rows"]]


def workbook(*lines, merged=()):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for line in lines:
        book.active.append(line)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(file)
    return file.getvalue()


SAME_TABLE = {
    "clean.csv": CLEAN,
    "mark.csv": CLEAN.encode("utf-8-sig"),
    "wide.csv": CLEAN.encode("utf-16"),
    "windows.CSV": CLEAN.replace("\n", "\r\n").replace("-", "–").encode("cp1252"),
    "semicolons.csv": "sep=;\nD20;Result\n1-5;Rope, hook and lamp\n6-10;Épée\n11+;Torch\n",
    "titled.csv": "Loot,\n,\n" + CLEAN.replace("\n", "\n,\n") + "\n",
    "bare.csv": CLEAN.partition("\n")[2] + "\n",
    "unquoted.csv": CLEAN.replace('"', ""),
    "dates.csv": CLEAN.replace("1-5", "5-Jan")
    .replace("6-10", "10/06/2026")
    .replace("11-20", "Nov-20"),
    "ends.csv": 'Result,Min,Max\n"Rope, hook and lamp",1,5\nÉpée,6,10\nTorch,11,20\n',
    "moved.csv": 'Price,Result,d20\n,"Rope, hook\xa0and lamp",1-5\n,Épée,6-10\n,Torch,11-20',
    "weights.csv": 'Result,Weight\n"Rope, hook and lamp",5\nÉpée,5\nTorch,10\n',
    "halves.csv": 'd20,Result,d20,Result\n1-5,"Rope, hook and lamp",11-20,Torch\n6-10,Épée,,\n',
    "tabs.tsv": "Roll\tResult\n01-05\tRope, hook and lamp\n06-10\tÉpée\n11-20\tTorch\n",
    "list.txt": "d20 Loot\n\n1-5. Rope, hook\n  and lamp\n6 – 10: Épée\n11-20) Torch",
    "sideways.md": "|1-5|6-10|11-20|\n|-|-|-|\n|Rope, hook and lamp|**Épée**|[[Torch]]|\n",
    "dates.xlsx": workbook(
        ["Loot"],
        [],
        ["d20", "Result"],
        [date(2026, 5, 1), "Rope, hook and lamp"],
        [date(2026, 6, 10), "Épée"],
        [date(2020, 11, 1), "Torch"],
    ),
    "last.csv": '"Rope, hook and lamp",1-5\nÉpée,6-10\nTorch,11-20\n',
    "unheaded-halves.csv": '1-5,"Rope, hook and lamp",11-20,Torch\n6-10,Épée,,\n',
    "weights-first.csv": 'Weight,Result\n5,"Rope, hook and lamp"\n5,Épée\n10,Torch\n',
    "signs.csv": CLEAN.replace("1-5", "<6").replace("11-20", ">10"),
    "wrapped.csv": CLEAN.replace(' and lamp"', '"\n,and lamp'),
    "cells.txt": "d20\nResult\n1-5\nRope, hook\nand lamp\n6-10\nÉpée\n11-20\nTorch\n",
    "run-on.txt": "1-5. Rope, hook and lamp 6-10. Épée 11-20. Torch",
    "paged.txt": "(1-5) Rope, hook and lamp\n(6-10) Épée\n47\n(11-20) Torch",
    "callout.md": "> [!note]\n> |d20|Result|\n> |-|-|\n> |1-5|Rope, hook and lamp|\n"
    "> |6-10|==Épée== %%rare%%|\n> |11-20|Torch|\n\n```\n|a|b|\n|-|-|\n|x|y|\n```\n",
    "merged.xlsx": workbook(
        ["d20", None, "Result"],
        [1, 5, "Rope, hook and lamp"],
        [6, 10, "Épée"],
        [11, 20, "Torch"],
        merged=["A1:B1"],
    ),
    "fenced.csv": f"```csv\n{CLEAN}```\n",
    "fenced.tsv": "```\nResult\tWeight\nRope, hook and lamp\t5\nÉpée\t5\nTorch\t10\n```",
    "units.csv": CLEAN.replace("Result\n", "Result\n-,(each)\n"),
    "summed.csv": 'Result,Weight\n"Rope, hook and lamp",5.0\nÉpée,5E+00\nTorch,10\nTotal,20',
    "grouped.csv": 'Loot,Odds\nResult,Weight\n"Rope, hook and lamp",5\nÉpée,5\nAx,0\nTorch,10',
    "v10.json": {
        "name": "Loot",
        "formula": "1d20",
        "results": [{"type": 0, "weight": 1, "range": [a, b], "text": text} for a, b, text in LOOT],
    },
    "v13.json": {
        "name": "Loot",
        "results": [
            {"range": [a, b], "name": "", "description": f"<p>{t}</p>"} for a, b, t in LOOT
        ],
    },
}


@pytest.mark.parametrize("name", SAME_TABLE)
def test_files_as_people_save_them_give_the_same_table(bring, tables, name):
    ran = bring(name, SAME_TABLE[name])
    assert ran.status == 0, ran.err
    [table] = tables().values()
    assert (table["dice"].removeprefix("1"), rows(table)) == ("d20", LOOT)


@pytest.mark.parametrize(
    ("listed", "dice", "ends"),
    [
        ("Elf\n10 gold\nOrc", "d3", [(1, 1), (2, 2), (3, 3)]),
        ("1. Elf\n1. Orc", "d2", [(1, 1), (2, 2)]),
        ("2-6 Elf\n7-9 Orc\n10+ Imp", "2d6", [(2, 6), (7, 9), (10, 12)]),
        ("01-50 Elf\n51-99 Orc\n00 Imp", "d100", [(1, 50), (51, 99), (100, 100)]),
        ("11-36 Elf\n41-66 Orc", "d66", [(11, 36), (41, 66)]),
        ("1-33 Elf\n34-66 Orc", "1d66", [(1, 33), (34, 66)]),
        ("-2--1 Elf\n0 Orc\n1-3 Imp", "d6-3", [(-2, -1), (0, 0), (1, 3)]),
    ],
)
def test_the_dice_are_inferred_and_said(bring, tables, listed, dice, ends):
    assert f"Inferred {dice} from" in bring("t.txt", listed).out
    assert [row[:2] for row in rows(tables()["t"])] == ends


@pytest.mark.parametrize(
    ("name", "contents", "message"),
    [
        ("t.txt", "1-55 Mine\n55-100 Lair", "t.txt:2: T has two rows for 55"),
        ("t.txt", "1-55 Mine\n55-100 Lair", "Change 55–00 to 56–00, or 01–55 to 01–54."),
        ("t.csv", "d6,Result\n1-6,a\n3,b", "Give one of them another range."),
        ("t.csv", "d6,Result\n1-2,a\n4-6,b", "widen 4–6 to 3–6."),
        ("t.csv", "Foe,Weight\nOrc,3\nImp,n/a\nBat,1", "t.csv:3: “n/a” under “Weight” is no"),
        ("t.json", "", "no table in this"),
        ("t.csv", "d6,Result\n1-2,a\n4-6,b", "t.csv:3: T has no row for 3"),
        ("t.csv", "1-2,a\nthree,b\n4-6,c", "t.csv:2: “three” is not a range"),
        ("t.csv", '1,"Rope\n2,Torch\n3,Map', "t.csv:1: A quote opens here"),
        ("t.csv", "5-7,a\n8-9,b", "give the dice with --dice"),
        ("t.csv", "1-2,a\n2026-05-01,b\n9-10,c", "t.csv:2: A spreadsheet has turned"),
        ("t.csv", "d6,Result\n", "has no rows"),
        ("t.csv", "", "no table in this"),
        ("t.xlsx", b"PK\3\4 cut short", "damaged"),
        ("t.xls", b"\xd0\xcf\x11\xe0" + bytes(range(256)), "This is not text"),
        ("t.json", '{"name": "T",\n"results": [}', "t.json:2: This is not valid JSON"),
        ("t.json", {"name": "T", "results": [7]}, "a field is not as they write it"),
        ("t.json", {"colour": "red"}, "no table in this"),
    ],
)
def test_a_faulty_file_gets_its_place_and_writes_nothing(bring, tmp_path, name, contents, message):
    ran = bring(name, contents)
    assert (ran.status, list(tmp_path.glob("tables/g/*"))) == (1, [])
    assert message in ran.err


def texts(*words):
    return [(number, number, text) for number, text in enumerate(words, 1)]


def oracle(name, text, **more):
    return {"name": name, "dice": "1d1", "rows": [{"min": 1, "max": 1, "text": text}], **more}


def planet(name, air):
    towns = {"name": "Towns", "contents": {"rim": oracle("Rim", air, oracle_type="column_text")}}
    contents = {"name": oracle("Names", "Io"), "air": oracle("Air", air)}
    return {"name": name, "contents": contents, "collections": {"towns": towns}}


LAYOUTS = {
    "beside.csv": (
        "d2,Sky,,d4,Loot\n1,Rain,,1-2,Rope\n2,Sun,,3,Map\n,,,4,Key",
        {"sky": texts("Rain", "Sun"), "loot": [(1, 2, "Rope"), (3, 3, "Map"), (4, 4, "Key")]},
    ),
    "shared.csv": (
        "Foe,Wood,Hill\nWolf,1-3,—\nBear,4,1\nOrc,,2-4",
        {"wood": [(1, 3, "Wolf"), (4, 4, "Bear")], "hill": [(1, 1, "Bear"), (2, 4, "Orc")]},
    ),
    "noted.csv": (
        "Sky\nd2,Result\n1,Rain\n2,Sun\n\nRoll at dawn.\n\nLoot\nd2,Result\n1,Map\n2,Key",
        {"sky": texts("Rain", "Sun"), "loot": texts("Map", "Key")},
    ),
    "digits.csv": (
        "d6,d6,Result\n1-2,1-3,a\n,4-6,b\n3-6,1-6,c",
        {"digits": [(11, 13, "a"), (14, 16, "b"), (21, 23, "a"), (24, 26, "b"), (31, 66, "c")]},
    ),
    "odds.csv": ("Item,Chance\nMap,70%\nKey,30%", {"odds": [(1, 70, "Map"), (71, 100, "Key")]}),
    "shares.xlsx": (
        workbook(["Item", "Chance"], ["Map", 2 / 3], ["Key", 1 / 3], ["Total", "=SUM(B2:B3)"]),
        {"shares": [(1, 2, "Map"), (3, 3, "Key")]},
    ),
    "grid.csv": (
        "d6/d6,1-2,3-6\n1,a,b\n2-6,c,d",
        {
            "grid": [(11, 12, "a"), (13, 16, "b")]
            + [
                (tens + low, tens + high, text)
                for tens in (20, 30, 40, 50, 60)
                for low, high, text in [(1, 2, "c"), (3, 6, "d")]
            ]
        },
    ),
    "stamped.csv": ("Exported: 2026-01-02\nd2,Result\n1,a\n2,b", {"stamped": texts("a", "b")}),
    "luck.csv": ("d2,Result\n1,a\n2,b\n3+,c", {"luck": texts("a", "b")}),
    "down.xlsx": (
        workbook(["d3", "Result"], [1, "Axe"], [2], [3, "Cap"], merged=["B2:B3"]),
        {"down": texts("Axe", "Axe", "Cap")},
    ),
    "across.txt": ("1 Axe 3 Cap\n2 Bow 4 Map", {"across": texts("Axe", "Bow", "Cap", "Map")}),
    "stray.txt": ("1 Orcs with\n30 coins\n2 Imp", {"stray": texts("Orcs with 30 coins", "Imp")}),
    "two.txt": (
        "Names:\n- Al\n- Bo\n\nJobs:\n- Cook\n- Monk",
        {"names": texts("Al", "Bo"), "jobs": texts("Cook", "Monk")},
    ),
    "pairs.txt": (
        "".join(f"{a}-{b} x\n" for a in range(1, 7) for b in range(1, 7)),
        {"pairs": [(n, n, "x") for n in range(11, 67) if 1 <= n % 10 <= 6]},
    ),
    "nested.md": ("- Axe\n\t- sharp\n- Bow\n- Cap", {"nested": texts("Axe; sharp", "Bow", "Cap")}),
    "places.md": (
        "# Wood\n## Day\n- a\n- `dice: [[Other#^x]]`\n^x\n\n# Hill\n## Day\n- c\n- d",
        {"wood-day": texts("a", "x (in Other)"), "hill-day": texts("c", "d")},
    ),
    "digits.json": (
        {"name": "T", "formula": "(1d6*10)+1d6", "results": [{"range": [1, 99], "text": "a"}]},
        {"t": [(11, 66, "a")]},
    ),
    "planets.json": (
        {"oracles": {"ice": planet("Ice", "Thin"), "ash": planet("Ash", "Foul")}},
        {
            "ice-names": texts("Io"),
            "ice-air": texts("Thin"),
            "ice-towns-rim": texts("Thin"),
            "ash-names": texts("Io"),
            "ash-air": texts("Foul"),
            "ash-towns-rim": texts("Foul"),
        },
    ),
    "anchors.yaml": (
        "a: &Table.Base\n  name: A\n  dice: 1d1\n  rows: [{min: 1, max: 1, text: x}]\n"
        "b:\n  <<: *Table.Base\n  name: &Un.used B\n",
        {"a": texts("x"), "b": texts("x")},
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_layout_gives_the_tables_that_a_reader_would_see(bring, tables, name):
    contents, expected = LAYOUTS[name]
    ran = bring(name, contents)
    assert ran.status == 0, ran.err
    assert {key: rows(table) for key, table in tables().items()} == expected


def test_a_column_of_amounts_that_count_up_is_no_second_table(bring, tables):
    bring("t.csv", "d4,Foe,Number,Mood\n1-2,Orc,1-2,Sad\n3-4,Imp,3-8,Glad")
    [table] = tables().values()
    assert [(row["min"], row["max"]) for row in table["rows"]] == [(1, 2), (3, 4)]


@pytest.mark.parametrize("top", ["Level,1,2,3", ",1,2,3"])
def test_a_grid_that_is_no_d66_keeps_its_columns_and_says_so(bring, tables, top):
    assert "two-way table" in bring("t.csv", f"{top}\n1,a,b,c\n2,d,e,f").out
    assert [row["cells"] for row in tables()["t"]["rows"]] == [
        {"1": "a", "2": "b", "3": "c"},
        {"1": "d", "2": "e", "3": "f"},
    ]


@pytest.mark.parametrize("loads", [("2.5", "1"), ("2 lb", "1 lb")])
def test_weights_that_are_loads_stay_a_column_and_it_says_so(bring, tables, loads):
    assert "equally likely" in bring("t.csv", "Item,Weight\nAxe,{}\nBow,{}".format(*loads)).out
    assert [(row["max"], row["weight"]) for row in tables()["t"]["rows"]] == [*enumerate(loads, 1)]


def test_a_title_loses_what_an_export_left_in_it(bring, tables):
    bring("t.json", {"name": "\x1b[32mLoot\x1b[0m\0", "results": [{"text": "a"}]})
    assert tables()["loot"]["title"] == "Loot"


def test_prose_that_is_left_out_is_named(bring):
    ran = bring("t.md", "|d1|Result|\n|-|-|\n|1|a|\n\nRoll twice at night.")
    assert "Left out prose, code or comments, first at line 5." in ran.out


def test_credit_beside_a_table_is_kept(bring, tables):
    bring("t.csv", f"Title:,Loot\nAuthor:,A. Writer\n\n{CLEAN}\nLicense:,CC-BY\n")
    table = tables()["loot"]
    assert (table["credit"], table["licence"], rows(table)) == ("A. Writer", "CC-BY", LOOT)


def test_obsidian_tables_roll_on_each_other_and_keep_an_escaped_bar(bring, tables, tmp_path):
    note = r"""
        ---
        author: A. Writer
        license: CC-BY-4.0
        ---
        ## Omens

        | dice: 1d% | Omen |
        |---|---|
        | 01-00 | `dice: 1d1+1` crows say `dice: 2[[notes^words]]` |

        ## Cries

        | dice: 1d2 | Cry |
        |---|---|
        | 1,2 | yes \| no |
        ^words
    """
    assert bring("notes.md", note).status == 0
    assert (tables()["omens"]["credit"], tables()["cries"]["licence"]) == ("A. Writer", "CC-BY-4.0")
    result = started(load_site(tmp_path).toolbox["g/omens"]).state["result"]
    assert result["cells"] == {"text": "2 crows say yes | no, yes | no"}


def test_every_foundry_row_is_kept_or_named(bring, tables):
    def link(name, key):
        return {"range": [1, 2], "name": name, "documentUuid": f"Compendium.x.RollTable.{key}"}

    text = {"range": [1, 1], "description": "<b>Take</b> [[1d6]] @UUID[Item.x]{Gold}, [[/r d8]]"}
    both = [
        {"name": "Chest", "formula": "1d3", "results": [text, link("Gem", "a"), link("Art", "b")]},
        {"name": "Gems", "_id": "a", "results": [{"type": "text", "text": "Opal", "weight": 2}]},
    ]
    said = bring("t.json", both).out
    assert rows(tables()["chest"]) == [
        (1, 1, "Take ${1d6} Gold, d8; ${gems}; Art"),
        (2, 2, "${gems}; Art"),
        (3, 3, "Nothing"),
    ]
    assert "“Art” is no dice or table that is here" in said
    assert "Row 3 had none" in said


@pytest.mark.parametrize("old", [True, False])
def test_datasworn_keeps_credit_and_each_roll_finds_its_row(bring, tables, tmp_path, old):
    def row(low, high, text, **more):
        ends = {"min": low, "max": high}
        return {"text": text, **more, **(ends if old else {"roll": ends if low else None})}

    mood = "text:pack/oracles/core/mood" if old else "text>oracle_rollable:pack/core/mood"
    omen = [
        row(None, None, "A heading"),
        row(1, 50, "See [Rain](id:pack/moves/rain)"),
        row(51, 90, "Mood", template={"text": "A {{" + mood + "}} sky"}),
        row(91, 100, "Twice", oracle_rolls=[{"number_of_rolls": 2}]),
    ]
    source = {"title": "Pack", "authors": [{"name": "A. Writer"}], "license": "CC-BY", "page": 9}
    contents = {
        "omen": {"name": "Omen", "rows": omen},
        "mood": {"name": "Mood", "dice": "1d2", "rows": [row(1, 2, "grim")]},
    }
    package = {"oracles": {"core": {"name": "Core", "_source": source, "contents": contents}}}
    assert "Rows with no range" in bring("pack.json", package).out
    table = tables()["omen"]
    assert (table["credit"], table["licence"], table["page"]) == ("A. Writer, Pack", "CC-BY", 9)
    assert "A heading" in table["body"]
    assert rows(table)[2] == (91, 100, "Twice → ${omen}; ${omen}")
    tool = load_site(tmp_path).toolbox["g/omen"]
    for total, band, text in [(1, "01–50", "See Rain"), (51, "51–90", "A grim sky")]:
        result = started(tool, dice=[total]).state["result"]
        assert (result["throw"]["range"], result["cells"]["text"]) == (band, text)


def test_imported_text_stays_text(bring, tmp_path):
    texts = ["No", "a: b #c", "*${x} ${", "[[x]] {=y}", "<script>alert(1)</script>", "=1+1"]
    assert bring("t.txt", "\n".join(texts)).status == 0
    site = load_site(tmp_path)
    tool = site.toolbox["g/t"]
    rolled = [started(tool, dice=[n]).state["result"]["cells"]["text"] for n in range(1, 7)]
    assert rolled == texts
    page = Parsed(EntryHtml(site, Links(site.library, site.layout)).section(site.library["g/t"]))
    assert [text for text in texts if text not in page.text] == []


def test_nothing_is_overwritten_unasked(bring, tables):
    bring("t.txt", "Elf\nOrc")
    ran = bring("t.txt", "Imp\nBat")
    assert (ran.status, rows(tables()["t"])[0][2]) == (1, "Elf")
    assert "--force" in ran.err
    assert (bring("t.txt", "Imp\nBat", "--force").status, rows(tables()["t"])[0][2]) == (0, "Imp")


def test_import_needs_a_site(tmp_path):
    ran = tableside("import", "t.csv", cwd=tmp_path)
    assert ran.status == 1
    assert "tableside new" in ran.err


def test_csv_export_is_safe_in_a_spreadsheet_and_imports_again(bring, tables, tmp_path):
    written = 'dice: 1d4-2\nrows:\n  -1: =cmd()\n  0: "@x, é"\n  1-2: +${1d6} gold\n'
    write_site(tmp_path, {"tables/g/t.yml": written})
    before = rows(tables()["t"])
    assert tableside("export", "g", "--csv", "out", cwd=tmp_path).status == 0
    exported = (tmp_path / "out/t.csv").read_bytes()
    assert list(csv.reader(exported.decode("utf-8-sig").splitlines())) == [
        ["min", "max", "text"],
        ["-1", "-1", "'=cmd()"],
        ["0", "0", "'@x, é"],
        ["1", "2", "'+${1d6} gold"],
    ]
    bring("again.csv", exported)
    assert rows(tables()["again"]) == before
