"""YAML's traps, files as people really save them, and the limits."""

import codecs
import unicodedata

import pytest

from tableside_site.site import load_site
from tests.support.sites import tableside, write_site

CLEAN = "title: Météo\ndice: d100\nrows:\n  01-50: Café – crème\n  51-00: Sun\n"
ROWS = [(1, 50, "Café – crème"), (51, 100, "Sun")]
TRAPS = {
    "Ambush: ${1d6}": "'Ambush: ${1d6}'",
    "Beware:": "'Beware:'",
    "*Cursed* ring": "'*Cursed* ring'",
    "*Cursed": "'*Cursed'",
    "[[t]] gold": "'[[t]] gold'",
    "[[t]]": "'[[t]]'",
    "[1,000 gp]": "'[1,000 gp]'",
    "{goblin}": "'{goblin}'",
    "{{ goblin }}": "'{{ goblin }}'",
    "{goblin} attacks": "'{goblin} attacks'",
    "Sword #2": "'Sword #2'",
    "#1 fan": "'#1 fan'",
    "&c and so on": "'&c and so on'",
    "!Boom now": "'!Boom now'",
    '"Halt!" he says': "'\"Halt!\" he says'",
    "'Tis the season": "'''Tis the season'",
    "'It's a trap'": "'It''s a trap'",
    "@ the gate": "'@ the gate'",
    "% of gold": "'% of gold'",
    "`code`": "'`code`'",
    "> 5 foes": "'> 5 foes'",
    "Note: it's here # why": "'Note: it''s here' # why",
}


def rows(root, name="g/t"):
    return [(row.min, row.max, row.cells["text"]) for row in load_site(root).library[name].rows]


def check(root, text):
    return tableside("check", cwd=write_site(root, {"tables/g/t.yml": text})).err


@pytest.mark.parametrize("lead", ["2: ", "- "])
@pytest.mark.parametrize("trap", TRAPS)
def test_a_trap_prints_a_line_that_is_right(tmp_path, trap, lead):
    def table(words):
        first, last = ("1: ", "3: ") if lead == "2: " else (lead, lead)
        return f"dice: d3\nrows:\n  {first}A\n  {lead}{words}\n  {last}C's\n"

    said = check(tmp_path, table(trap))
    assert said.startswith("tables/g/t.yml:4: ")
    assert said.endswith(f"Write:\n  {lead}{TRAPS[trap]}\n1 fault found.\n")
    assert check(tmp_path, table(TRAPS[trap])) == ""


def test_every_trap_in_a_file_is_reported_in_one_run(tmp_path):
    lines = "".join(f"  {number}: {trap}\n" for number, trap in enumerate(TRAPS, 1))
    said = check(tmp_path, f"dice: d{len(TRAPS) + 1}\nrows:\n{lines}")
    for number, mended in enumerate(TRAPS.values(), 1):
        assert f"\n  {number}: {mended}\n" in said
    assert f"no row for {len(TRAPS) + 1}" in said


@pytest.mark.parametrize(
    ("rest", "line", "mended"),
    [
        ("\t1: A\n\t2: B", 3, "  1: A"),
        ("    1: A\n\t2: B", 4, "    2: B"),
        ("  1: A\n  2:B", 4, "  2: B"),
        ("  1: A\n   2: B", 4, "  2: B"),
        ("  1: A\n 2: B", 4, "  2: B"),
        ("  1-2: A\nanswer: {=n} miles\nvalues: {n: 1}", 4, "answer: '{=n} miles'"),
        ("  1-2: A\naliases: [a, b\npage: 3", 4, "aliases: [a, b]"),
        ("  1-2: A\naliases:\n  - Note: x", 5, "  - 'Note: x'"),
    ],
)
def test_a_slip_of_layout_prints_its_line(tmp_path, rest, line, mended):
    said = check(tmp_path, f"dice: d2\nrows:\n{rest}\n")
    assert said.startswith(f"tables/g/t.yml:{line}: ")
    assert said.endswith(f"Write:\n{mended}\n1 fault found.\n")


def test_comments_anchors_and_columns_are_no_traps(tmp_path):
    text = "#note\nrows:\n- &a A # why\n- *a\n- 'B #2' #why\n- C#\n"
    assert [row[2] for row in rows(write_site(tmp_path, {"tables/g/t.yml": text}))] == [
        *("A", "A", "B #2", "C#")
    ]
    assert check(tmp_path, "rows:\n- name: Ash\n- name: Bo") == ""


@pytest.mark.parametrize(
    "contents",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        *(CLEAN.encode(name) for name in ("utf-32", "cp1252")),
        *(CLEAN.replace("\n", end).encode() for end in ("\r\n", "\r", " \t\n", "\n\n")),
        CLEAN.replace("dice", "\ufeffdice").encode(),
        CLEAN.replace("  ", "\xa0\xa0").replace(": ", ":\xa0").encode(),
        f"```yaml\n{CLEAN}```\n".encode(),
        CLEAN.replace("-", "–").replace("d100", "D100").encode(),
        CLEAN.replace("51-00", "51+").replace("d100", "d%").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
        CLEAN.encode().replace("Météo".encode(), "Météo".encode("cp1252")),
        f"---\n{CLEAN}...\n\x1a".encode(),
    ],
)
def test_a_file_as_saved_gives_the_clean_table(tmp_path, contents):
    assert rows(write_site(tmp_path, {"tables/g/t.yml": contents})) == ROWS


@pytest.mark.parametrize(("words", "encoding"), [("Дождь", "cp1251"), ("今日は雨", "sjis")])
def test_another_old_encoding_is_named(tmp_path, words, encoding):
    said = check(tmp_path, f"rows:\n- {words}".encode(encoding))
    assert said.startswith("tables/g/t.yml:2: This line is neither UTF-8 nor Windows-1252.")


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("My Game/Night Weather.YML", "my-game/night-weather"),
        ("g/sub folder/t.yaml", "g/t"),
        (unicodedata.normalize("NFD", "Épée/Météo.yml"), "épée/météo"),
        ("Игра/天気.yml", "игра/天気"),
        ("खेल/मौसम.yml", "खेल/मौसम"),
    ],
)
def test_any_name_makes_an_id(tmp_path, path, name):
    assert rows(write_site(tmp_path, {f"tables/{path}": CLEAN}), name) == ROWS


@pytest.mark.parametrize("path", ["tables/g/u.yml.txt", "docs/g/p.MD"])
def test_a_file_that_its_ending_would_hide_is_named(tmp_path, path):
    assert check(write_site(tmp_path, {path: "{{ table g/t }}"}), CLEAN).startswith(f"{path}:1: ")


def test_a_page_as_saved_keeps_its_title_and_macros(tmp_path):
    page = "---\r\nsection: Ciel\r\n---\r\n# Été\r\n\r\n\ufeff{{ table g/t }}\r\n"
    files = {"tables/g/t.yml": CLEAN, "docs/g/p.md": codecs.BOM_UTF16_LE + page.encode("utf-16-le")}
    home = load_site(write_site(tmp_path, files)).layout.homes["g/t"]
    assert (home.path, home.title, home.section) == ("g/p.md", "Été", "Ciel")


def test_a_trap_in_front_matter_prints_its_line(tmp_path):
    write_site(tmp_path, {"docs/g/p.md": "---\ntitle: Sky: day\n---\n{{ table g/t }}\n"})
    said = check(tmp_path, CLEAN)
    assert said.startswith("docs/g/p.md:2: ")
    assert "title: 'Sky: day'" in said


PAST_A_LIMIT = {
    "5,000,000 bytes": lambda: "rows: [" + "a" * 5_000_000 + "]",
    "20,000 rows": lambda: "rows:\n" + "- a\n" * 20_001,
    "40 levels": lambda: "rows: " + "[" * 100_000,
    "100,000 values": lambda: (
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))
    ),
    "5,000,000 characters": lambda: f"rows:\n- &a {'x' * 100_000}\n" + "- *a\n" * 100,
    "1,000 dice": lambda: "rows: ['${1001d6}']",
    "1,000,000 sides": lambda: "dice: d1000001\nrows: {1+: a}",
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_limit_is_named(tmp_path, limit):
    said = check(tmp_path, PAST_A_LIMIT[limit]())
    assert "past the limit of" in said
    assert limit in said
