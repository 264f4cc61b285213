import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside_site.faults import SiteError
from tableside_site.site import load_site
from tests.support.sites import small_site, write_site


def faults(folder, **tables):
    with pytest.raises(SiteError) as stopped:
        small_site(folder, **tables)
    return [line for line in str(stopped.value).splitlines() if re.match(r"\S+:\d+: ", line)]


def test_values_are_read_as_their_author_meant_them(tmp_path):
    written = """
        dice: d100
        rows:
          01-07: No
          08: 010
          09: 1:30
          010-99: Null
          00: 2024-13-45
    """
    rows = small_site(tmp_path, t=written).library["g/t"].rows
    assert [(row.min, row.max, row.cells["text"]) for row in rows] == [
        (1, 7, "No"),
        (8, 8, "010"),
        (9, 9, "1:30"),
        (10, 99, "Null"),
        (100, 100, "2024-13-45"),
    ]


@pytest.mark.parametrize(
    ("written", "line", "words"),
    [
        ("title: Loot\ndice: d6\nrows:\n  1-2: a\n  4-6: b", 5, "Loot has no row for 3. Add"),
        ("dice: d6\nrows:\n  1-5: a", 3, "no row for 6"),
        ("dice: d6\nrows:\n  2-6: a", 3, "no row for 1"),
        ("dice: d100\nrows:\n  1-81: a\n  82-91: b\n  82-00: c", 5, "two rows for 82–91"),
        ("dice: d6\nrows:\n  1-7: a", 3, "cannot roll all of 1–7"),
        ("dice: d6\nrows:\n  6-1: a", 3, "runs backwards"),
        ("dice: d6\nrows:\n  low: a", 3, "“low” is not a range"),
        ("dice: d2\nrows:\n  1: a\n  2: b\n  1: c", 5, "also on line 3"),
        ("dice: d2\nrows:\n  1: a\n  2: b\n  01: c", 5, "two rows for 1"),
        ("dice: d2\nrows:\n  1: a\n  2:", 4, "is empty"),
        ("titel: T\nrows: [a]", 1, "unknown field, “titel”. Did you mean “title”?"),
        ("dice: six\nrows:\n  1: a", 1, "is not dice"),
        ("rows:\n  1: a", 1, "has no dice"),
        ("page: ten\nrows: [a]", 1, "Write a whole number"),
        ("rows:\n  - a\n  - b ${nowhere}", 3, "nothing called “nowhere”"),
        ("rows:\n  - b ${other/t}", 2, "in no game of this site"),
        ("rows:\n  - b ${0d6}", 2, "rolls nothing"),
        ("rows:\n  - b ${1d6", 2, "write $${"),
        ("entries:\n  a:\n    answer: x", 3, "has no title"),
        ("entries:\n  a:\n    title: A\n    body: |\n      x\n      [[b]]", 6, "called “b”"),
        ("entries:\n  a:\n    title: A\n    answer: x {=n}", 4, "no value “n”"),
        ("entries:\n  My Rule:\n    title: A", 2, "my-rule"),
        ("entries:\n  a:\n    title: A\n    diagrams: {x.svg: X}", 4, "no picture x.svg"),
        ("columns: {cost: Cost}\nrows:\n  axe:\n    name: Axe\n    cost: free", 5, "whole number"),
        ("columns: {cost: Cost}\nrows:\n  axe:\n    name: Axe\n    cots: 1", 5, "“cost”?"),
    ],
)
def test_a_fault_has_its_line_and_remedy(tmp_path, written, line, words):
    [fault] = faults(tmp_path, t=written)
    assert fault.startswith(f"tables/g/t.yml:{line}: ")
    assert words in fault


def test_one_run_reports_every_fault(tmp_path):
    found = faults(
        tmp_path,
        a="dice: d6\nrows:\n  1: x ${gone}\n  3-6: y\ncolour: red",
        b="rows:\n  - x ${c}",
        c="rows:\n  - x ${b}",
    )
    places = [fault.split(": ")[0].removeprefix("tables/g/") for fault in found]
    assert places == ["a.yml:3", "a.yml:4", "a.yml:5", "b.yml:2"]
    assert "g/b → g/c → g/b" in found[-1]


def test_a_file_that_cannot_be_read_is_the_only_one_blamed(tmp_path):
    broken = "entries:\n  cover:\n    title: Cover\n   answer: [x"
    found = faults(tmp_path, rules=broken, t="rows:\n  - See [[cover]]")
    assert {fault.split(":")[0] for fault in found} == {"tables/g/rules.yml"}


def test_a_name_stands_once_in_a_game(tmp_path):
    [fault] = faults(tmp_path, cover="rows: [a]", rules="entries:\n  cover: {title: Cover}")
    assert "tables/g/rules.yml:2: “cover” is also named at tables/g/cover.yml:1" in fault


def test_a_dead_macro_names_its_page_and_line(tmp_path):
    page = "# P\n\n```\n{{ table g/gone }}\n```\n\n{{ table g/wether }}\n"
    write_site(tmp_path, {"tables/g/weather.yml": "rows: [a]", "docs/g/p.md": page})
    with pytest.raises(SiteError, match=r"\Adocs/g/p.md:7: .*Did you mean “weather”\?\n1 fault"):
        load_site(tmp_path)


def test_a_value_stands_once(tmp_path):
    written = """
        entries:
          climb: {title: Climb, values: {rate: 2, kit: {rope: [5]}}, answer: 'At {=rate}"'}
          rope: {title: Rope, answer: 'Costs {=climb:kit.rope.0}; see [[climb]]'}
    """
    library = small_site(tmp_path, rules=written).library
    assert library["g/climb"].answer == 'At 2"'
    assert library["g/rope"].answer == "Costs 5; see [[g/climb|Climb]]"


@given(
    st.lists(st.tuples(st.integers(1, 12), st.integers(0, 5)), min_size=1, unique=True),
    st.booleans(),
)
def test_a_table_passes_exactly_when_each_total_has_one_row(tmp_path_factory, spans, tidy):
    ranges = {(low, min(12, low + width)) for low, width in spans}
    if tidy:
        lows = sorted({1} | {low for low, _ in ranges})
        ranges = set(zip(lows, [*(low - 1 for low in lows[1:]), 12], strict=True))
    written = "dice: d12\nrows:\n" + "".join(f"  {low:02}-{high}: x\n" for low, high in ranges)
    covered = sorted(total for low, high in ranges for total in range(low, high + 1))
    folder = tmp_path_factory.mktemp("site")
    if covered == list(range(1, 13)):
        rows = small_site(folder, t=written).library["g/t"].rows
        assert [(row.min, row.max) for row in rows] == sorted(ranges)
    else:
        assert faults(folder, t=written)


PIECES = [
    *("dice: d6\n", "rows:\n", "entries:\n", "columns:\n", "values:", "rulings:", "title: ", "a: "),
    *(
        "  ",
        "\n",
        "- ",
        "1-6: ",
        "x",
        "[",
        "]",
        "{",
        "}",
        "${",
        "[[",
        "]]",
        "{=",
        "&a ",
        "*a",
        "\t",
    ),
    *("'", "|\n", "---\n", "\0", "? ", "é"),
]


@given(st.lists(st.sampled_from(PIECES), max_size=14))
def test_any_text_gives_a_site_or_a_fault_with_a_place(tmp_path_factory, pieces):
    folder = write_site(
        tmp_path_factory.mktemp("site"), {"tables/g/t.yml": "".join(pieces).encode()}
    )
    try:
        assert list(load_site(folder).library.games) == ["g"]
    except SiteError as stopped:
        assert re.match(r"tables/g/t.yml:\d+: ", str(stopped))
