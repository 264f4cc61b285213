"""The multiplayer setup, against each module's recommendation."""

from collections import Counter

import pytest

from tests.support.playing import do, shown, started

MODULES = [
    "spy_hunter",
    "liars_and_thieves",
    "expanding_the_ranks",
    "contested_resources",
    "kitchen_sink",
]
NAMED = {
    1: {"spy"},
    2: {"assassin", "provocateur", "rogue", "guard"},
    3: {"courier", "drill-sergeant", "scrappers", "tinker"},
}


@pytest.fixture
def tool(tools):
    return tools["recon/setup"]


def only(*numbers):
    return {name: "yes" if n in numbers else "no" for n, name in enumerate(MODULES, 1)}


def data(session):
    return session.tool.data(session.state)


def test_every_mix_of_modules_has_ten_stacks_and_the_cards_that_it_names(tool):
    mixes = set()
    for seed in range(300):
        found = data(started(tool, seed=str(seed)))
        modules, stacks = found["modules"], set(found["mercenaries"])
        mixes.add(tuple(modules))
        assert len(found["mercenaries"]) == len(stacks) == 10
        assert all(NAMED.get(module, set()) <= stacks for module in modules)
        assert found["extra_stacks"] == (["scouting-refugee"] if {1, 5} & set(modules) else [])
        assert not stacks & {*found["starting_deck"], *found["extra_stacks"]}
        assert found["starting_deck"]["hardy-scavenger" if 3 in modules else "scavenger"] == 3
        assert found["junkyard"]["binoculars"] == (4 if 1 in modules else 2)
        assert sum(found["junkyard"].values()) == (10 if 1 in modules else 8)
        assert len(found["contested_resources"]) == (14 if 4 in modules else 0)
        assert all(copies <= 2 for copies in Counter(found["contested_resources"]).values())
    assert len(mixes) == 31
    assert () not in mixes


def test_without_hq_none_of_its_cards_is_asked_for(tool):
    for seed in range(40):
        found = data(started(tool, seed=str(seed), hq=False))
        assert 3 not in found["modules"]
        used = {*found["mercenaries"], *found["junkyard"]}
        assert not used & {"medic", "engineer", "tinker", "rifle", "toolkit"}
    assert "Expanding the Ranks needs HQ" in shown(started(tool, hq=False, **only(3)))


def test_a_starting_swap_gives_way_to_a_module_that_hires_out_the_card(tool):
    found = data(started(tool, starting_deck="guard", **only(4)))
    assert found["starting_deck"]["guard"] == 1
    assert "guard" not in found["mercenaries"]
    session = started(tool, starting_deck="guard", **only(2))
    assert "guard" not in data(session)["starting_deck"]
    assert "no starting swap" in shown(session)


def test_swapping_one_stack_keeps_the_other_nine(tool):
    session = started(tool, **only(2))
    before = set(data(session)["mercenaries"])
    unwanted = min(before - NAMED[2])
    do(session, "swap-stack", value=unwanted)
    after = set(data(session)["mercenaries"])
    assert (before - after, len(after)) == ({unwanted}, 10)


def test_spare_tools_come_out_below_five_players(tool):
    assert "spare shovels" in shown(started(tool))
    assert "spare shovels" not in shown(started(tool, full_table=True))
