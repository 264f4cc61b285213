import pytest

from tableside_site.model import RollTable
from tableside_site.pages.entry_html import EntryHtml
from tableside_site.pages.links import Links
from tableside_site.site import load_site
from tests.support.markup import Parsed
from tests.support.playing import started

COMBAT = """
    ---
    aliases: [Fighting]
    ---
    # Combat

    A fight runs in rounds of ten seconds each. Nobody acts twice.

    ## Attacking

    Roll `dice: 1d8` and take off [[Armour|armour]]. See [[#Fleeing]].
    - **Close:** always hits
      - unless *hidden*

    | Cover | Effect |
    |---|---|
    | Wall | see [[Armour|shields]] |

    ## Fleeing

    > [!warning] Last chance
    > Save or be caught. ^caught
"""
ARMOUR = "Armour stops at most 3. It matters in a [fight](../Combat.md#attacking), or [[fighting]]."


def html_of(root, name):
    site = load_site(root)
    return str(EntryHtml(site, Links(site.library, site.layout)).section(site.library[f"g/{name}"]))


def test_notes_are_cut_at_headings_and_keep_their_markup_and_links(import_vault, game):
    ran = import_vault({"Rules/Combat.md": COMBAT, "Rules/Gear/Armour.md": ARMOUR})
    assert (ran.status, ran.err) == (0, "")
    found = game()
    assert list(found) == ["combat", "attacking", "fleeing", "armour"]
    assert found["attacking"].body == (
        "Roll 1d8 and take off [[g/armour|armour]]. See [[g/fleeing|Fleeing]].\n\n"
        "- **Close:** always hits\n    - unless *hidden*\n\n"
        "| Cover | Effect |\n|---|---|\n| Wall | see [[g/armour|shields]] |"
    )
    assert found["fleeing"].body == "> **Last chance**\n>\n> Save or be caught."
    assert found["armour"].body.endswith("[[g/attacking|fight]], or [[g/combat|fighting]].")
    assert (found["combat"].aliases, found["armour"].under) == (["Fighting"], ["Rules", "Gear"])


def test_the_answer_is_the_opening_and_the_page_says_it_once(import_vault, game, tmp_path):
    import_vault({"Combat.md": COMBAT})
    assert game()["combat"].answer == "A fight runs in rounds of ten seconds each."
    assert Parsed(html_of(tmp_path, "combat")).text.count("A fight runs") == 1


def test_an_embed_shows_the_text_and_a_picture_is_copied(import_vault, game, tmp_path):
    note = "![[Combat#Fleeing]]\n\n![[map.png|300]]\n\n![Keep](art/map.png) ![](../out.png)"
    (tmp_path / "out.png").write_bytes(b"private")
    files = {"Combat.md": COMBAT, "a/Chase.md": note, "a/art/map.png": b"png", "b/no.png": b"x"}
    ran = import_vault(files)
    chase = game()["chase"]
    assert "> > Save or be caught." in chase.body
    assert chase.images == {"../images/map.png": "images/map.png"}
    assert [p.read_bytes() for p in (tmp_path / "tables/g/images").iterdir()] == [b"png"]
    assert "“../out.png” is not among the files" in ran.out
    assert "vault/b/no.png:1: A picture that no note shows." in ran.out


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (r"2\*3 and 4\*5, snake_case, \_a\_", "2*3 and 4*5, snake_case, _a_"),
        ("${gold} {=x} `[[a]]` <name>", "${gold} {=x} [[a]] <name>"),
        ("1986\\. A year", "1986. A year"),
        ("<b>Bold</b> <script>x()</script>", "Bold <script>x()</script>"),
        ("[[Nowhere]] and ==marked== %%hidden%%words", "Nowhere and marked words"),
        ("See [this][web].\n\n[web]: https://example.com", "See this."),
    ],
)
def test_text_stays_text(import_vault, tmp_path, written, shown):
    assert import_vault({"Note.md": written}).status == 0
    html = html_of(tmp_path, "note")
    assert shown in Parsed(html).text
    assert "<script" not in html


def table(*results, under=""):
    rows = "".join(f"|{at}|{result}|\n" for at, result in enumerate(results, 1))
    return f"|d{len(results)}|Result|\n|-|-|\n{rows}{under}\n"


def test_calls_resolve_in_one_pass_and_like_names_are_told_apart(import_vault, game, tmp_path):
    weather = "Text.\n\n## Weather\n\n{}\n## Example\n\nWords."
    files = {
        "A trip.md": table("`dice: [[Moon#^weather]]`"),
        "Coast.md": weather.format(table("Rain", under="^weather")),
        "Moon.md": weather.format(table("Dust", under="^weather")),
    }
    assert import_vault(files).status == 0
    rolled = started(load_site(tmp_path).toolbox["g/a-trip"]).state["result"]
    assert rolled["cells"] == {"text": "Dust"}
    found = game()
    assert found["coast-weather"].title == "Coast: Weather"
    assert (found["moon-example"].title, found["moon-example"].label) == ("Example", "Moon")
    assert [found[name].order for name in ("moon", "moon-weather", "moon-example")] == [1, 2, 3]


def test_a_call_finds_an_earlier_import_and_never_another_table(run_import, game, tmp_path):
    (tmp_path / "tables/g/weather.yml").write_text("rows: [Rain]")
    run_import("Moon.md", "# Storms\n" + table("Dust", under="^weather"))
    ran = run_import("t.md", table("`dice: [[Moon#^weather]]`", "`dice: [[Base#^weather]]`"))
    assert [row.cells["text"] for row in game()["t"].rows] == ["${storms}", "weather (in Base)"]
    assert "stays as text" in ran.out


NOT_ROLLED = {
    "dice of a weapon": "## Sword (d8)\n\n- Sharp.\n- Worth 5.",
    "steps": "Do this:\n\n1. Draw\n2. Play\n3. Discard\n4. Pass",
    "steps with an id": "1. Start with your bonus.\n2. Add your level.\n^initiative",
    "levels": "|Level|XP|\n|-|-|\n|1|0|\n|2|100|\n|3|300|\n|4|900|",
    "damage taken": "|HP lost|Scar|\n|-|-|\n|1|Cut|\n|2|Bruise|\n|3|Break|\n|4|Maim|",
    "an index": "- [[A]]\n- [[B]]\n- [[C]]\n- [[D]]",
}
ROLLED = {
    "only a list": "- Al\n- Bo\n- Cy\n- Di",
    "dice above": "Roll a d4 at dusk:\n\n1. Owls.\n2. Wolves.\n3. Rain.\n4. Nothing.",
    "bold headings": "| | |\n|-|-|\n|**d4**|**Foe**|\n|1|A|\n|2|B|\n|3|C|\n|4|D|",
}


@pytest.mark.parametrize("case", NOT_ROLLED | ROLLED)
def test_only_what_is_random_has_dice(import_vault, game, case):
    assert import_vault({"Note.md": (NOT_ROLLED | ROLLED)[case]}).status == 0
    sizes = [len(entry.rows) for entry in game().values() if isinstance(entry, RollTable)]
    assert sizes == ([4] if case in ROLLED else [])


def test_a_faulty_table_stays_as_text_and_code_is_named(import_vault, game):
    ran = import_vault({"N.md": "Go.\n\n|d6|Foe|\n|-|-|\n|1-2|Orc|\n|5-6|Imp|\n\n```js\nx\n```"})
    assert "| 5-6 | Imp |" in game()["n"].body
    assert "vault/N.md:6: The roll button of a table, which stays as text" in ran.out
    assert "vault/N.md:8: A block of js code." in ran.out


def test_a_faulty_file_is_named_and_the_others_import(import_vault, game):
    files = {
        "a.csv": "d4,R\n1,x\n3-4,y",
        "b.json": '{"results":\n[',
        "c.md": b"%PDF-1",
        "d.md": "Go.",
    }
    ran = import_vault(files)
    assert (ran.status, list(game())) == (1, ["d"])
    assert [line.split(" ")[0] for line in ran.err.split("\n")[:3]] == [
        "vault/b.json:2:",
        "vault/c.md:",
        "vault/a.csv:3:",
    ]


def test_a_long_import_shows_progress_and_a_short_summary(import_vault, tmp_path):
    ran = import_vault({f"{n}.md": f"See [[Lost {n}]]." for n in range(100)})
    assert "Reading: 50 of 100" in ran.err
    assert len(ran.out.split("\n")) < 10
    assert "In all, 100 entries." in ran.out
    assert "vault/73.md:1: The link" in (tmp_path / "tables/g/import-report.txt").read_text("utf-8")


def test_a_book_in_one_note_is_grouped_by_its_chapters(import_vault, game):
    rules = "".join(f"## Rule {{0}}{n}\nRule {n} of this chapter holds.\n" for n in range(31))
    book = f"# Travel\n{rules.format('T')}# Camp\n{rules.format('C')}"
    assert import_vault({"Book.md": book}).status == 0
    found = game()
    assert found["rule-t30"].under == ["Book", "Travel"]
    assert found["camp"].under == found["rule-c0"].under == ["Book", "Camp"]


@pytest.mark.parametrize(
    ("numbers", "rolls"), [("3 2 1", False), ("0 1 2 3 4", False), ("1 2 3 4", True)]
)
def test_a_scale_with_no_heading_is_not_rolled(import_vault, game, numbers, rolls):
    rows = "".join(f"| {n} | Some harm of kind {n} |\n" for n in numbers.split())
    import_vault({"Harm.md": f"Note the worst.\n\n| | Harm |\n|-|-|\n{rows}", "B.md": "Text."})
    assert any(isinstance(entry, RollTable) for entry in game().values()) == rolls


def test_an_answer_is_no_item_of_a_list_under_a_subheading(import_vault, game):
    text = "6 HP, 9 STR\n\n## {} lords\n\n1. Tom, who loves fish\n2. Tib"
    import_vault({f"{name}.md": text.format(name) for name in ("Cat", "Owl")})
    assert game()["cat"].answer == ""
    assert "Tom, who loves fish" in game()["cat"].body


def test_a_chapter_with_no_table_is_a_group_like_those_around_it(import_vault, game):
    table = "|d2|Find|\n|-|-|\n|1|Map|\n|2|Key|"
    notes = {f"{n}.md": f"Read on.\n## {n} finds\n{table}" for n in ("Caves", "Woods")}
    import_vault(notes | {"Play.md": "Begin.\n## Rest\nHeal 1."})
    assert (game()["rest"].under, game()["caves-finds"].under) == (["Play"], ["Caves"])
