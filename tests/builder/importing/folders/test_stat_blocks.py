import pytest

from tableside_site.model import RollTable, StatList, StatRow

FOES = {"Wolf": (6, 12), "Bear": (10, 16), "Rat": (1, 3)}
FORMS = {
    "stat line": "{hp} HP, {st} STR, bite (d6)\n\n- Hungry.",
    "labels first": "HP {hp} | STR {st}\n\nHungry.",
    "bold labels": "**HP:** {hp}\n**STR**: {st}\n\nHungry.",
    "listed labels": "Hungry.\n\n- HP: {hp}\n- STR: {st}",
    "labels in a callout": "> [!info]\n> **HP:** {hp} | **STR:** {st}\n\nHungry.",
    "inline fields": "HP:: {hp}\nSTR:: {st}\n\nHungry.",
    "front matter": "---\nhp: {hp}\nstr: {st}\nlayout: x\n---\nHungry.",
    "one row": "|HP|STR|Size|\n|-|-|-|\n|{hp}|{st}|-|\n\nHungry.",
    "under a heading": "Hungry.\n\n## Stats\n\nHP: {hp}\nSTR: {st}",
    "statblock code": "```statblock\nname: x\nhp: {hp}\nstr: {st}\n```\nHungry.",
}


def stats_in(entries):
    assert not any(isinstance(entry, RollTable) for entry in entries.values())
    return {row.title: row.stats for row in entries.values() if isinstance(row, StatRow)}


@pytest.mark.parametrize("form", FORMS)
def test_sister_notes_make_one_list(import_vault, game, form):
    notes = {f"Foes/{n}.md": FORMS[form].format(hp=hp, st=st) for n, (hp, st) in FOES.items()}
    assert import_vault(notes).status == 0
    found = game()
    assert stats_in(found) == {name: {"hp": hp, "str": st} for name, (hp, st) in FOES.items()}
    assert len(found["foes"].rows) == 3
    assert "Hungry." in found["wolf"].body
    assert "HP" not in found["wolf"].body


def test_sections_make_a_list_though_each_leaves_out_some_numbers(import_vault, game):
    note = "# Foes\n## A\n3 HP, 1 Armor\n## B\n4 HP, 9 DEX\n## C\nSTR 5, DEX 6\n## D\n1 HP, 2 STR"
    import_vault({"Foes.md": note, "Cave.md": "A [[Foes#C|bat]]."})
    found = game()
    assert [row.stats for row in found["foes"].rows] == [
        {"hp": 3, "armor": 1},
        {"hp": 4, "dex": 9},
        {"str": 5, "dex": 6},
        {"hp": 1, "str": 2},
    ]
    assert found["cave"].body == "A [[g/c|bat]]."


def test_spells_and_creatures_in_one_folder_get_a_list_each(import_vault, game):
    notes = {f"{name}.md": f"HP: {hp}\nSTR: {st}\nMove: 4" for name, (hp, st) in FOES.items()}
    notes |= {f"{name}.md": "Level: 1\nRange: 30 ft\n\nIt glows." for name in ("Light", "Spark")}
    import_vault(notes | {"Rest.md": "Note: sleep well.\n\nA night heals."})
    lists = [entry for entry in game().values() if isinstance(entry, StatList)]
    assert sorted([row.title for row in each.rows] for each in lists) == [
        ["Bear", "Rat", "Wolf"],
        ["Light", "Spark"],
    ]
    assert (game()["light"].stats["range"], game()["light"].cells["range"]) == (30, "30 ft")


def test_a_lone_stat_block_is_no_roll_table(run_import, game):
    run_import("t.md", "# Troll\n\n9 HP, 2 Armor, 15 STR, claws (d8)\n\n- Tall.\n- Slow.")
    assert stats_in(game()) == {"Troll": {"hp": 9, "armor": 2, "str": 15}}
    assert game()["troll"].body == "claws (d8)\n\n- Tall.\n- Slow."


def test_a_bestiary_in_a_spreadsheet_keeps_remarks_beside_its_numbers(run_import, game):
    run_import("t.csv", "Name,AC,Hit,Attack\nImp,12 (hide),+2,claw\nOx,9,-1,horn\nFly,15,+0,—")
    assert stats_in(game())["Ox"] == {"ac": 9, "hit": -1, "attack": "horn"}
    assert game()["imp"].cells == {"ac": "12 (hide)", "hit": "+2", "attack": "claw"}


@pytest.mark.parametrize(
    ("name", "contents"),
    [
        ("t.md", "# Prices\n\n| | | | |\n|-|-|-|-|\n|Awl|2|Cart|1,200|\n|Pot|3| | |"),
        ("t.csv", 'Item,Price\nAwl,2 gp\nPot,3 gp\nCart,"1,200 gp"'),
        ("t.csv", "Item,Price,Weight\nAwl,2,1\nPot,3,4\nCart,1200,90"),
    ],
)
def test_a_price_list_is_no_roll_table(run_import, game, name, contents):
    assert run_import(name, contents).status == 0
    prices = {item: stats["price"] for item, stats in stats_in(game()).items()}
    assert prices == {"Awl": 2, "Pot": 3, "Cart": 1200}


@pytest.mark.parametrize(
    ("name", "contents"),
    [
        ("t.csv", "Name,HP,AC\nImp,4.0,1E+01\nOx,9.0,7E+00\nFly,1.0,2E+00"),
        ("t.csv", "Name,HP,AC\n,(points),-\nImp,４,10\nOx,9,7\nFly,1,2"),
        ("t.csv", "Kind,HP,Name,AC\n,4,Imp,10\n,9,Ox,7\nbug,1,Fly,2"),
        ("t.md", "#\xa0Imp\r\n\r\n4\xa0HP,\xa010\xa0AC\r\n".encode("utf-8-sig")),
    ],
)
def test_stats_as_people_save_them_give_the_same_numbers(run_import, game, name, contents):
    assert run_import(name, contents).status == 0
    assert stats_in(game())["Imp"] == {"hp": 4, "ac": 10}


def test_a_row_may_be_called_none(run_import, game):
    run_import("t.csv", "Armour,AC,Cost\nNone,10,0\nLight,12,5\nMail,14,9\nPlate,16,90")
    assert stats_in(game())["None"] == {"ac": 10, "cost": 0}


def test_a_bestiary_with_boxes_and_a_list_of_variants_under_each(import_vault, game):
    foes = "".join(
        f"## {name}\n:::stats\n{hp} HP, {st} STR\n:::\n\n:::tip Tracks\nDeep.\n:::\n"
        f"### Odd {name}s\n1. Old. 1 HP, STR 2, DEX 3\n2. Shy\n"
        for name, (hp, st) in FOES.items()
    )
    import_vault({"Foes.md": f"---\nsection: Referee\n---\n# Foes\nBeware.\n{foes}"})
    found = game()
    assert stats_in(found) == {name: {"hp": hp, "str": st} for name, (hp, st) in FOES.items()}
    assert found["foes"].title == "Foes"
    assert found["wolf"].body.startswith(
        "**Tracks**\n\nDeep.\n\n### Odd Wolfs\n\n1. Old. 1 HP, STR 2"
    )
    assert not any(":::" in e.body or "Referee" in e.body for e in found.values())


def test_rules_that_give_numbers_stay_in_their_chapters(import_vault, game):
    rest = "".join(f"## Step {n}\nThink.\n" for n in range(6))
    import_vault(
        {f"{n}.md": f"{rest}## A {n}\nStart with:\n\n3 HP, 9 STR" for n in ("Hero", "Mob")}
    )
    assert stats_in(game()) == {}
    assert "3 HP, 9 STR" in game()["a-mob"].body
