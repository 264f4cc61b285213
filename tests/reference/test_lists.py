"""The books' own counts and arithmetic."""

from collections import Counter

import pytest

from tableside_site.model import ToolEntry
from tableside_site.terms import plain

# Pages 178-179. The book prints 30 for the Soulless team, which is three figures at 20.
TEAM_AND_SQUAD = {
    "human": (30, 55), "feral": (36, 65), "hulker": (45, 80), "erekish": (36, 66),
    "kerin": (39, 72), "soulless": (60, 100), "converted": (45, 80), "horde": (30, 55),
    "serian": (33, 60), "swift": (36, 65), "keltrin": (36, 65), "hakshan": (30, 55),
    "clones": (45, 80), "ystrik": (24, 45), "krag": (30, 55),
}  # fmt: skip


@pytest.fixture
def tactics(site):
    return site.library.games["tactics"].entries


def test_everything_is_there(tactics):
    lists = ["weapons", "profiles", "creatures", "vehicles", "unit-types", "veteran-skills"]
    assert [len(tactics[name].rows) for name in lists] == [40, 70, 8, 19, 15, 36]
    labels = Counter(entry.label for entry in tactics.values())
    kinds = ["Weapon trait", "Support option", "Scenario component", "Species"]
    assert [labels[kind] for kind in kinds] == [31, 14, 27, 15]


@pytest.mark.parametrize("species", TEAM_AND_SQUAD)
def test_team_and_squad_costs_come_from_their_figures(tactics, species):
    own = [row.stats for row in tactics["profiles"].rows]
    cost = {row["tier"]: row["cost"] for row in own if row["species"] == f"tactics/{species}"}
    sergeant = cost.get("sergeant", cost["military"])
    assert (3 * cost["military"], 4 * cost["military"] + sergeant) == TEAM_AND_SQUAD[species]
    listed = tactics[f"{species}-squad-cost"].stats
    assert (listed["team"], listed["squad"]) == TEAM_AND_SQUAD[species]


def test_every_trait_is_defined_and_on_some_weapon(tactics):
    rows = [*tactics["weapons"].rows, *tactics["shells"].rows]
    used = {trait for row in rows for trait in row.stats.get("traits", [])}
    assert used == {entry.id for entry in tactics.values() if entry.label == "Weapon trait"}


def strings_under(value, keys, wanted=False):
    if isinstance(value, dict):
        return {s for key, item in value.items() for s in strings_under(item, keys, key in keys)}
    if isinstance(value, list):
        return {s for item in value for s in strings_under(item, keys, wanted)}
    return {value} if wanted else set()


def test_every_weapon_of_a_vehicle_or_unit_is_known(tactics):
    known = {row.name for row in tactics["weapons"].rows}
    for row in tactics["vehicles"].rows:
        mounted = strings_under(row.values.get("mounts", {}), ["weapons"])
        assert {f"tactics/{name}" for name in mounted} == set(row.stats.get("weapons", []))
    rows = [*tactics["vehicles"].rows, *tactics["unit-types"].rows]
    named = strings_under([row.values for row in rows], ["weapons", "adds", "removes"])
    # The book gives these three to no unit.
    assert known - named == {"75mm-cannon", "anti-tank-missile", "primitive-weapon"}
    assert named <= known


def test_the_scavengers_cards_add_up_to_their_boxes(site):
    copies = Counter()
    for card in site.library["recon/cards"].rows:
        copies[card.stats["set"]] += card.stats.get("copies", 0)
    assert copies["Recon"] == 140
    assert copies["Base"] == 20 + 69 + 46 + 14


def test_every_entry_can_be_read_at_a_glance(site):
    for entry in site.library.entries():
        has_stats = bool(getattr(entry, "stats", None))
        assert entry.answer or has_stats, entry.id
        assert len(plain(entry.answer)) <= 220, entry.id
        if entry.game == "tactics" and not isinstance(entry, ToolEntry):
            assert 6 <= entry.page <= 191, entry.id


def test_city_of_remnants_warns_of_its_source(site, built):
    assert "contradicts itself" in site.library.games["city-of-remnants"].warning
    for page in (built / "city-of-remnants").glob("**/index.html"):
        assert "contradicts itself" in page.read_text("utf-8"), page
