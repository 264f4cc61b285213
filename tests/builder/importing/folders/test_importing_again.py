import os
import subprocess
import sys

import pytest

from tests.support.sites import ROOT, tableside, write_site

VAULT = {
    "Rules.md": "# Rules\n\nBegin.\n\n## Rest\n\nHeal 1.\n\n## March\n\nGo 3, or [[Swim]].",
    "Swim.md": "Go 1.",
    "Loot.csv": "d2,Result\n1,Map\n2,Key",
}


def files_in(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.glob("**/*") if p.is_file()}


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


@pytest.fixture
def folder(import_vault, tmp_path):
    assert import_vault(VAULT).status == 0
    return tmp_path / "tables/g"


def test_a_dry_run_says_what_it_would_write_and_writes_nothing(import_vault, tmp_path):
    ran = import_vault(VAULT, "--dry-run")
    assert "Would write tables/g/loot.yml: g/loot, d2, 2 rows" in ran.out
    assert files_in(tmp_path / "tables") == {}


def test_the_same_source_changes_nothing(import_vault, folder):
    before = files_in(folder)
    assert "3 unchanged" in import_vault({}).out
    assert files_in(folder) == before


def test_changes_arrive_and_edits_beside_them_stay(import_vault, folder, game):
    edit(folder / "rules.yml", "body: Heal 1.", "body: Heal 9. # Ours")
    edit(folder / "loot.yml", "Map", "Chart")
    changed = VAULT["Rules.md"].replace("Go 3", "Go 4").replace("Heal 1", "Heal 2")
    ran = import_vault({"Rules.md": changed + "\n\n## Hide\n\nKeep still."})
    found = game()
    assert [found[name].body[:6] for name in ("rest", "march", "hide")] == [
        "Heal 9",
        "Go 4, ",
        "Keep s",
    ]
    assert found["loot"].rows[0].cells["text"] == "Chart"
    assert "# Ours" in (folder / "rules.yml").read_text("utf-8")
    assert "tables/g/rules.yml: rest" in ran.out
    import_vault({})
    assert game()["rest"].body == "Heal 9."
    import_vault({}, "--force")
    assert (game()["rest"].body, game()["loot"].rows[0].cells["text"]) == ("Heal 2.", "Map")


def test_line_endings_that_git_changed_are_no_edit(import_vault, folder, game):
    (folder / "loot.yml").write_bytes((folder / "loot.yml").read_bytes().replace(b"\n", b"\r\n"))
    import_vault({"Loot.csv": "d2,Result\n1,Orb\n2,Key"})
    assert game()["loot"].rows[0].cells["text"] == "Orb"


def test_what_either_side_deleted_stays_deleted(import_vault, folder, game, tmp_path):
    (folder / "loot.yml").unlink()
    (tmp_path / "vault/Swim.md").unlink()
    for _ in range(2):
        assert import_vault({}).status == 0
        assert sorted(game()) == ["march", "rest", "rules"]


def test_nothing_goes_that_the_author_links_to(import_vault, folder, game, tmp_path):
    write_site(folder, {"own.yml": "rows: ['[[swim]]']"})
    (tmp_path / "vault/Swim.md").unlink()
    ran = import_vault({})
    assert (ran.status, "swim" in game()) == (1, True)
    assert "tables/g/own.yml:1: This needs “swim”" in ran.err


def test_names_stay_when_a_like_one_arrives(import_vault, folder, game):
    import_vault({"Camp.md": "Pitch.\n\n## Rest\n\nSleep."})
    assert (game()["rest"].body, game()["camp-rest"].body) == ("Heal 1.", "Sleep.")


def test_the_authors_own_files_are_never_replaced_by_a_folder(import_vault, game, tmp_path):
    write_site(tmp_path, {"tables/g/loot.yml": "rows: [Ours]", "tables/g/rules.yml": "rows: [A]"})
    assert import_vault(VAULT, "--force").status == 0
    assert [game()[name].rows[0].cells["text"] for name in ("loot", "loot-2")] == ["Ours", "Map"]


def test_a_moved_folder_or_one_of_its_notes_updates_the_same_files(folder, game, tmp_path):
    (tmp_path / "vault").rename(tmp_path / "moved")
    names = set(game())
    for path, words in [("moved", "Go 2."), ("moved/Swim.md", "Go 5.")]:
        write_site(tmp_path, {"moved/Swim.md": words})
        assert tableside("import", path, cwd=tmp_path).status == 0
        assert (set(game()), game()["swim"].body) == (names, words)


def test_a_source_that_has_become_faulty_keeps_what_it_gave(import_vault, folder, game):
    ran = import_vault({"Loot.csv": "d4,Result\n1,Orb\n4,Key", "Swim.md": b"%PDF-1"})
    assert ran.status == 1
    assert (game()["loot"].rows[0].cells["text"], game()["swim"].body) == ("Map", "Go 1.")
    assert import_vault(VAULT | {"Swim.md": "Go 7."}).status == 0
    assert (len(game()), game()["swim"].body) == (5, "Go 7.")


KILLED = """
import os, sys
from tableside_site.cli import main
left = int(sys.argv[1])
def count(event, _):
    global left
    if event == "os.rename" and (left := left - 1) < 0:
        os._exit(9)
sys.addaudithook(count)
main(["import", "vault"])
"""


@pytest.mark.parametrize("renames", [1, 4, 5])
def test_an_import_that_is_killed_leaves_a_site_that_checks(
    folder, import_vault, tmp_path, renames
):
    """Four files change. The fifth rename moves the old folder away, and the sixth the new in."""
    write_site(folder, {"own.yml": "rows: [Ours]"})
    write_site(tmp_path / "vault", {"Swim.md": "[[Dive]]", "Dive.md": "[[Fly]]", "Fly.md": "Up."})
    paths = os.pathsep.join(str(ROOT / name) for name in ("generators", "macros"))
    settings = os.environ | {"PYTHONPATH": paths, "PYTHONDONTWRITEBYTECODE": "1"}
    command = [sys.executable, "-c", KILLED, str(renames)]
    assert subprocess.run(command, cwd=tmp_path, env=settings).returncode == 9
    assert tableside("check", cwd=tmp_path).status == 0
    assert import_vault({}).status == 0
    assert [path.name for path in (tmp_path / "tables").iterdir()] == ["g"]
    assert {"own.yml", "fly.yml"} <= {path.name for path in folder.iterdir()}


def test_a_new_table_never_takes_the_file_of_its_notes_entries(import_vault, folder, game):
    import_vault({"Swim.md": "Go 1. " * 30 + "\n\n|d2|Result|\n|-|-|\n|1|Sink|\n|2|Float|"})
    assert (game()["swim"].body[:5], len(game()["swim-2"].rows)) == ("Go 1.", 2)


def test_entries_with_one_title_keep_their_labels(import_vault, game):
    notes = {f"{note}.md": "Go on.\n\n## Rest\n\nHeal 1." for note in ("Travel", "Combat")}
    import_vault(notes)
    assert "2 unchanged" in import_vault({}).out
    assert {e.label for e in game().values() if e.title == "Rest"} == {"Travel", "Combat"}
