"""Reserves, against pages 68, 118 and 128."""

import pytest

from tableside import Refusal
from tests.support.battling import SQUAD, able, data, end_round, initiative, mark, piece
from tests.support.playing import button_labels, do, enter, shown


def hold(session, number, how="roll", **terms):
    mark(session, number, "where", "reserve")
    mark(session, number, "arrives-by", how)
    for name, value in terms.items():
        mark(session, number, "set-term", value, name=name)


def play_on(session):
    if session.state["stage"] == "report":
        do(session, "next-phase")


def reach(session, round):
    while session.state["round"] < round:
        end_round(session)
        play_on(session)


def arrival(session, number, die):
    whose = "Your" if number < 3 else "Enemy"
    enter(session, f"{whose} {piece(session, number)['name']}: Arrival", die)


def waiting(session):
    return [one["id"] for one in session.state["pieces"] if one["out"] == "reserve"]


def rolls(session, word):
    return [throw for throw in session.throws if throw["label"].endswith(word)]


@pytest.mark.parametrize(("die", "left"), [(2, []), (3, [1, 2])])
def test_linked_units_share_one_roll(battle, die, left):
    session = battle()
    reach(session, 3)
    hold(session, 1)
    hold(session, 2, "1")
    end_round(session)
    arrival(session, 1, die)
    assert (waiting(session), len(rolls(session, "Arrival"))) == (left, 1)


def test_rolling_cannot_be_stopped_or_bypassed_once_it_has_begun(battle):
    session = battle()
    hold(session, 1)
    hold(session, 2, "1")
    reach(session, 2)
    for number in (1, 2):
        with pytest.raises(Refusal):
            mark(session, number, "arrives-by", "hand")
        assert "It arrives now" not in button_labels(session)


def test_a_unit_put_back_in_reserve_starts_afresh(battle):
    session = battle()
    hold(session, 1)
    reach(session, 2)
    mark(session, 1, "where", "")
    mark(session, 1, "where", "reserve")
    end_round(session)
    assert (waiting(session), rolls(session, "Arrival")) == ([1], [])


def test_piecemeal_rolls_in_the_chosen_order_and_stops_at_the_first_arrival(battle):
    session = battle()
    reach(session, 3)
    for number in (4, 5, 0, 1, 2):
        hold(session, number)
    do(session, "piecemeal", side="mine", value=True)
    do(session, "roll-first", piece=2)
    end_round(session)
    for number, die in ((2, 3), (0, 2), (4, 1), (5, 1)):
        arrival(session, number, die)
    assert (waiting(session), len(rolls(session, "Arrival"))) == ([1, 2], 4)


def test_linked_units_are_one_piecemeal_arrival_by_our_ruling_and_timed_ones_are_extra(battle):
    session = battle(mine=[SQUAD] * 4)
    reach(session, 7)
    hold(session, 0)
    hold(session, 1, "0")
    hold(session, 3, "clock", minute=7)
    hold(session, 2)
    do(session, "piecemeal", side="mine", value=True)
    end_round(session)
    assert waiting(session) == [2]
    assert "count as one" in shown(session)


@pytest.mark.parametrize("players", [1, 2])
def test_a_timed_unit_comes_when_the_clock_passes_ten_and_acts_next_round(battle, players):
    session, left = battle(players=players), []
    hold(session, 2, "clock")
    for minutes in (6, 3, 2):
        end_round(session, clock=minutes)
        left.append(waiting(session))
        play_on(session)
    assert left == [[2], [2], []]
    initiative(session, 1, 1, 1)
    assert 2 in able(session)


def test_a_timed_unit_starts_the_clock_where_there_is_none(battle):
    session = battle(type="grand-battle")
    assert "Clock" not in shown(session).splitlines()[0]
    hold(session, 2, "clock", minute=4)
    do(session, "end-round")
    enter(session, "Clock", 4)
    assert (waiting(session), data(session)["clock"]) == ([], 4)
    assert "+4, to 4 minutes" in shown(session)


def test_each_dropped_unit_deviates_by_a_d6_and_one_and_passengers_do_not(battle):
    session = battle(mine=["apc", SQUAD, SQUAD])
    hold(session, 0, "clock", minute=1, entry="deployment-drop")
    hold(session, 1, "0", aboard=True)
    hold(session, 2, "0")
    end_round(session)
    assert [throw["dice"].lower() for throw in rolls(session, "Drop")] == ["1d6+1"] * 2
    enter(session, "Infantry squad 2: Drop", 7)
    enter(session, "Infantry squad 2: Direction", 4)
    assert "Infantry 2: Its point moves 7\" toward 4 o'clock" in shown(session)
    assert "can act in round 2" in shown(session)
    assert 'A squad goes within 2"' in shown(session)
    assert (waiting(session), piece(session, 0)["role"]) == ([], "loaded")


def test_a_skirmish_squad_drops_on_one_point(battle):
    session = battle(mine=[SQUAD], theirs=[SQUAD], type="skirmish", objective=None)
    hold(session, 0, "hand", entry="deployment-drop")
    hold(session, 1, "0")
    do(session, "open", piece=0)
    do(session, "return", piece=0)
    assert (waiting(session), len(rolls(session, "Drop"))) == ([], 1)


@pytest.mark.parametrize(
    ("entry", "words"),
    [("deployment-teleport", 'over 2" from any unit'), ("deployment-flexible-reserve", "anywhere")],
)
def test_an_active_reserve_comes_at_once_and_only_a_drop_deviates(battle, entry, words):
    session = battle()
    hold(session, 2, "hand", entry=entry)
    do(session, "return", piece=2)
    assert (waiting(session), session.throws) == ([], [])
    assert words in shown(session)
    assert "is Ready in that round" in shown(session)


def test_interdiction_holds_the_opponents_arrivals_for_one_round(battle):
    session = battle()
    reach(session, 2)
    hold(session, 2, "clock", minute=1)
    hold(session, 3, "clock", minute=1)
    hold(session, 4)
    do(session, "support-option", slot=0, value="support-interdiction")
    if session.state["phase"]["side"] != "mine":
        do(session, "next-phase")
    do(session, "call", slot=0)
    enter(session, "Support call", 12)
    end_round(session)
    arrival(session, 4, 1)
    assert waiting(session) == [3, 4]
    assert "Delayed by Interdiction" in shown(session)
    play_on(session)
    end_round(session)
    assert (waiting(session), rolls(session, "Arrival")) == ([], [])


def test_a_specialist_arrives_with_its_squad_and_has_no_roll(battle):
    session = battle(mine=[SQUAD, "tech", SQUAD])
    do(session, "undo")
    mark(session, 1, "attach", 0)
    hold(session, 0, "clock", minute=1)
    do(session, "open", piece=1)
    assert "It arrives with Infantry" in shown(session)
    do(session, "begin")
    end_round(session)
    assert waiting(session) == []


def can_ride(session, number):
    if session.state["open"] != number:
        do(session, "open", piece=number)
    return "Aboard " in shown(session)


def test_linked_units_ride_only_while_there_is_room(battle):
    """An APC holds 10. The squad that the others are linked to can ride too."""
    session = battle(mine=[SQUAD, "apc", SQUAD, SQUAD, "cavalry"])
    hold(session, 0, "hand")
    for number in (1, 2, 3, 4):
        hold(session, number, "0")
    assert [can_ride(session, n) for n in range(5)] == [True, False, True, True, False]
    for number in (2, 3):
        mark(session, number, "set-term", True, name="aboard")
    assert not can_ride(session, 0)
    mark(session, 2, "set-term", False, name="aboard")
    mark(session, 0, "set-term", True, name="aboard")
    do(session, "return", piece=0)
    assert session.state["aboard"] == {"0": 1, "3": 1}


def test_a_second_linked_transport_takes_those_that_the_first_cannot(battle):
    session = battle(mine=["apc", "apc", SQUAD, SQUAD, SQUAD])
    hold(session, 0, "hand")
    hold(session, 1, "0")
    for number in (2, 3, 4):
        hold(session, number, "0", aboard=True)
    do(session, "open", piece=0)
    do(session, "return", piece=0)
    assert session.state["aboard"] == {"2": 0, "3": 0, "4": 1}
