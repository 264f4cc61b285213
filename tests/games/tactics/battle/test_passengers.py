"""Squads aboard transports (page 53)."""

import pytest

from tableside.controls import controls
from tests.support.battling import (
    LEADER,
    MORTAR,
    SQUAD,
    end_round,
    every_die,
    initiative,
    line,
    mark,
    piece,
)
from tests.support.campaigning import tap
from tests.support.playing import button_labels, do, main_action, shown


def offered(session, name):
    return [n["action"] for n in controls(session.view()) if n["action"]["do"] == name]


def board(session, number, transport):
    mark(session, number, "board", True, transport=transport)


def wreck(session, transport):
    mark(session, transport, "left", 0)


@pytest.fixture
def loaded(battle):
    """The player's squad is 0, and the enemy's, 1, is aboard the APC, 2."""
    session = battle(mine=[SQUAD], theirs=[SQUAD, "apc"])
    board(session, 1, 2)
    return session


def test_passengers_cannot_be_shot_at(loaded):
    do(loaded, "activate", piece=0)
    assert [one["piece"] for one in offered(loaded, "target")] == [2, 0]
    mark(loaded, 1, "board", False, transport=2)
    assert [one["piece"] for one in offered(loaded, "target")] == [1, 2, 0]
    assert piece(loaded, 2)["role"] == "empty"


def test_passengers_act_only_once_they_get_out(battle):
    session = battle(mine=[SQUAD, "apc"], theirs=[SQUAD])
    initiative(session, 6, 6, 6)
    board(session, 0, 1)
    do(session, "activate", piece=1)
    assert "Then Infantry squad, with no die" in button_labels(session)
    do(session, "together", piece=0)
    assert not offered(session, "target") + offered(session, "watch")
    do(session, "get-out")
    assert offered(session, "target")


def test_fives_and_sixes_fall_and_the_rest_take_two_markers(loaded):
    wreck(loaded, 2)
    tap(loaded, 1, 4, 5, 2, 6)
    assert (piece(loaded, 1)["left"], piece(loaded, 1)["suppression"]) == (3, 2)
    assert loaded.state["no_sergeant"] == [1]
    assert "lost" in piece(loaded, 1)["marks"]
    assert "loses 2 figures" in shown(loaded)
    assert main_action(loaded)["do"] == "activate-next"
    tap(loaded)
    assert "Wrecked transport" not in shown(loaded)


def test_a_casualty_loses_all_its_kp_unless_it_saves(battle):
    session = battle(mine=[SQUAD], theirs=["character hero", "apc"])
    board(session, 1, 2)
    wreck(session, 2)
    tap(session, 5, 6)
    assert piece(session, 1)["left"] == piece(session, 1)["full"] > 1
    do(session, "undo")
    tap(session, 5, 1)
    assert piece(session, 1)["out"] == "destroyed"


def test_with_own_dice_only_the_markers_are_given(loaded):
    wreck(loaded, 2)
    do(loaded, "bailed-out-by-hand")
    assert (piece(loaded, 1)["left"], piece(loaded, 1)["suppression"]) == (5, 2)
    assert "Mark the losses of Enemy Infantry squad 1" in shown(loaded)


def test_a_wreck_that_was_passed_over_still_asks(loaded):
    wreck(loaded, 2)
    end_round(loaded)
    with every_die(lambda part: 6):
        do(loaded, "bail-out")
    assert piece(loaded, 1)["out"] == "destroyed"


def test_a_transport_takes_no_more_than_its_capacity(battle, tools):
    assert tools["tactics/battle"].tables.stat_row("apc").stats["capacity"] == 10
    session = battle(mine=[SQUAD, MORTAR, LEADER, "apc", "light-tank"])
    board(session, 0, 3)
    assert [one["transport"] for one in offered(session, "board")] == [3]
    board(session, 1, 3)
    do(session, "open", piece=2)
    assert not offered(session, "board")


def test_passengers_go_into_reserve_and_arrive_with_their_transport(loaded):
    mark(loaded, 2, "where", "reserve")
    assert piece(loaded, 1)["out"] == "reserve"
    do(loaded, "return", piece=2)
    assert "Infantry 1 · 5/5 · aboard APC 1" in line(loaded, "Infantry 1")


def test_cavalry_boards_only_once_it_has_dismounted(battle):
    session = battle(mine=["cavalry", "apc"])
    do(session, "open", piece=0)
    assert not offered(session, "board")
    mark(session, 0, "dismount", True)
    board(session, 0, 1)
    assert piece(session, 1)["role"] == "loaded"
    assert "Cavalry that has dismounted may board" in shown(session)
    assert not offered(session, "dismount")


def test_a_gun_crew_rides_by_our_ruling(battle):
    session = battle(mine=[MORTAR, "apc"])
    board(session, 0, 1)
    assert "They may ride" in shown(session)


@pytest.mark.parametrize("where", ["reserve", "left"])
def test_a_transport_is_empty_once_its_passengers_are_taken_off(loaded, where):
    mark(loaded, 1, "where", where)
    assert piece(loaded, 2)["role"] == "empty"


def test_a_leader_who_joins_a_full_transports_squad_is_one_too_many(battle):
    session = battle(mine=[SQUAD, SQUAD, LEADER, "apc"])
    board(session, 0, 3)
    board(session, 1, 3)
    assert "cannot carry" not in shown(session)
    do(session, "activate", piece=2)
    do(session, "command", piece=0)
    assert "APC cannot carry all who are aboard" in shown(session)


def test_passengers_lost_to_a_mine_call_for_no_morale_test(loaded):
    mark(loaded, 2, "left", 1)
    do(loaded, "choose", component="mines", value=True)
    do(loaded, "set-off-mine")
    do(loaded, "mine-kind", value="jinx-grenade")
    do(loaded, "mine-catches", value=2)
    with every_die(lambda part: 5):
        do(loaded, "mine-hits")
    tap(loaded, 5, 1, 1, 1, 1)
    assert piece(loaded, 1)["left"] == 4
    assert "lost" not in piece(loaded, 1)["marks"]
