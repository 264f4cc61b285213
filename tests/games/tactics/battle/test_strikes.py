"""Fire Support (page 67) and mines (page 127)."""

import pytest

from tableside.controls import controls
from tests.support.battling import SQUAD, every_die, initiative, piece
from tests.support.campaigning import tap
from tests.support.playing import do, shown


def call(session, option, *faces, strike=""):
    do(session, "support-option", slot=0, value=option)
    if strike:
        do(session, "support-strike", slot=0, value=strike)
    tap(session, 6, 6, *faces, action={"do": "call", "slot": 0})


def main_question(session):
    return next(n for n in controls(session.view()) if n.get("main")).get("confirm")


@pytest.mark.parametrize(
    ("strike", "inches", "open_", "cover", "damage"),
    [
        ("light", 3, 4, 5, 4),
        ("heavy", 4, 4, 5, 3),
        ("focused", 1.5, 3, 4, 2),
        ("scattered", 5, 5, 6, 4),
    ],
)
def test_each_strike_has_its_own_blast_and_faces(battle, strike, inches, open_, cover, damage):
    session = battle()
    call(session, "support-fire-support", 2, 9, strike=strike)
    assert "It lands 2\" toward 9 o'clock" in shown(session)
    assert f'every figure within {inches}"' in shown(session)
    do(session, "strike-catches", value=3)
    assert f"Hit {open_}+ · damage {damage}+" in shown(session)
    do(session, "strike-cover", value=True)
    assert f"Hit {cover}+ · damage {damage}+" in shown(session)
    do(session, "strike-indoors", value=True)
    assert f"Hit {cover - 1}+ · damage {damage}+" in shown(session)


def test_a_strike_marks_its_losses_and_the_phase_waits_for_it(battle):
    session = battle()
    initiative(session, 6, 6, 6)
    call(session, "support-fire-support", 1, 1)
    assert not main_question(session)
    do(session, "activate", piece=0)
    assert "Fire Support lands now" in main_question(session)
    do(session, "strike-catches", value=3)
    do(session, "strike-figures", value=2)
    with every_die(lambda part: 4):
        do(session, "strike-hits")
    assert piece(session, 3)["left"] == 3
    assert "lost" in piece(session, 3)["marks"]
    assert not main_question(session)


def test_armor_kill_rolls_two_dice_for_each_of_a_vehicles_two_hits(battle):
    session = battle(mine=[SQUAD], theirs=["light-tank"])
    call(session, "support-fire-support", 1, 1, strike="armor_kill")
    do(session, "strike-catches", value=1)
    with every_die(lambda part: 5):
        do(session, "strike-hits")
    assert piece(session, 1)["full"] - piece(session, 1)["left"] == 4


def test_laid_mines_are_detected_and_their_losses_call_for_no_morale_test(battle):
    session = battle()
    call(session, "support-mine-laying", 1, 1)
    assert [one["detected"] for one in session.state["tracker"]["values"]["minefields"]] == [True]
    do(session, "set-off-mine")
    do(session, "mine-catches", value=3)
    do(session, "mine-figures", value=3)
    do(session, "mine-cover", value=False)
    with every_die(lambda part: 6):
        do(session, "mine-hits")
    assert (piece(session, 3)["left"], piece(session, 3)["marks"]) == (2, [])


def test_a_mine_works_as_any_grenade_that_harms(battle):
    session = battle()
    call(session, "support-mine-laying", 1, 1)
    do(session, "set-off-mine")
    assert "Fog grenade" not in shown(session)
    do(session, "mine-kind", value="penetrator-grenade")
    do(session, "mine-catches", value=0)
    with every_die(lambda part: 6):
        do(session, "mine-hits")
    assert piece(session, 0)["left"] == 4
    assert "Also catches" not in shown(session)
    assert "any other grenade Hits one figure" in shown(session)
