"""The scenario components, against the numbers and examples on pages 120 to 131."""

import pytest

from tableside import Refusal
from tests.support.battling import data
from tests.support.companions import play
from tests.support.playing import button_labels, do, enter, shown
from tests.support.wandering import wander


@pytest.fixture
def tracker(roll):
    def with_rows(component, of, rows=1, **fields):
        session = roll("scenario-tracker")
        do(session, "set", field=f"uses-{component}", value=True)
        for row in range(1, rows + 1):
            do(session, "add", list=of)
            for field, value in fields.items():
                do(session, "set", field=field, row=row, value=value)
        return session

    return with_rows


def act(session, action, label, die, **answers):
    """Use the first row's action, with this die."""
    do(session, action, row=1)
    for question, value in answers.items():
        do(session, "set", question=question, value=value)
    if answers:
        do(session, "answer")
    enter(session, label, die)


def end_round(session, minutes=1, **dice):
    do(session, "end-round")
    enter(session, "Minutes", minutes)
    for label, die in dice.items():
        enter(session, label, die)
    return shown(session)


def test_the_books_bomb_goes_off_when_the_clock_passes_fifteen(tracker):
    session = tracker("events", "events", minute=15)
    assert data(session)["clock"] == 0
    assert ["happens now" in end_round(session, n) for n in (6, 6, 4, 1)] == [0, 0, 1, 0]
    assert (data(session)["clock"], data(session)["round"]) == (17, 5)


def test_research_ignores_bonuses_on_a_one_and_adds_three_on_a_six(tracker):
    session = tracker("research", "research", savvy=1, expert=True, assistants=True, difficulty=20)
    totals = []
    for die in (1, 6, 4, 2):
        assert "Solved" not in shown(session)
        act(session, "study", "Research", die)
        totals.append(data(session)["research"][0]["total"])
    assert totals == [0, 12, 19, 24]
    assert "Solved" in shown(session)


def test_only_a_six_qualifies_an_untrained_figure(tracker):
    session = tracker("research", "research")
    for die, words in ((5, "No."), (6, "Yes, so")):
        act(session, "unqualified", "Studied", die)
        assert words in shown(session)


def test_construction_has_no_special_rolls_and_ends_at_ten(tracker):
    session = tracker("construction", "builds", trained=True)
    for die in (1, 6):
        act(session, "build", "Construction", die)
    assert data(session)["builds"][0]["total"] == 9
    do(session, "set", field="total", row=1, value=10)
    assert "Built." in shown(session)


@pytest.mark.parametrize(("die", "words"), [(4, "is destroyed"), (5, "it stands")])
def test_the_books_bridge_needs_three_charges_when_the_timer_ends(tracker, die, words):
    session = tracker("demolition", "demolitions", inches=6, charges=3, timer=5)
    act(session, "defuse", "Defusing", die, savvy=1)
    assert words not in end_round(session, 4)
    assert words in end_round(session, 3)
    assert words not in end_round(session, 1)


def test_a_serian_defuses_with_the_better_of_two_dice(tracker):
    session = tracker("demolition", "demolitions", charges=2)
    act(session, "defuse", "Defusing", 6, serian=True)
    assert [throw["dice"].lower() for throw in session.throws] == ["2d6kh1"]
    assert data(session)["demolitions"][0]["charges"] == 1
    assert "Our ruling: defusing" in shown(session)


@pytest.mark.parametrize(("inches", "is_ruled"), [(5, True), (6, False)])
def test_part_of_two_inches_needs_a_whole_charge_by_our_ruling(tracker, inches, is_ruled):
    session = tracker("demolition", "demolitions", inches=inches)
    assert data(session)["demolitions"][0]["needed"] == 3
    assert ("Our ruling" in shown(session)) == is_ruled


def test_a_search_adds_its_three_bonuses_and_a_hiding_roll_of_one_is_two(tracker):
    session = tracker("searching", "items", target=6)
    for die, found in ((2, False), (3, True)):
        act(session, "search", "Search", die, several=True, investigator=True, feral=True)
        assert data(session)["items"][0]["found"] is found
    act(session, "hide", "Hiding", 1)
    assert data(session)["items"][0]["target"] == 2


@pytest.mark.parametrize(
    ("unit", "undetected", "detected"),
    [("lone-figure", 3, 2), ("squad", 4, 3), ("walker", 4, 3), ("other-vehicle", 6, 5)],
)
def test_a_minefield_is_easier_once_it_has_been_crossed(tracker, unit, undetected, detected):
    session = tracker("mines", "minefields")
    for needs in (undetected, detected):
        play(session, "cross row=1", f"answer choice={unit}")
        for die, words in ((needs - 1, "A mine goes off"), (needs, "It gets through")):
            enter(session, "Avoidance", die)
            assert words in shown(session)


@pytest.mark.parametrize(("aerial", "words"), [(False, "Only aerial mines"), (True, " 5+.")])
def test_only_aerial_mines_threaten_a_grav_vehicle(tracker, aerial, words):
    session = tracker("mines", "minefields", aerial=aerial)
    play(session, "cross row=1", "answer choice=grav-vehicle")
    assert words in shown(session)


@pytest.mark.parametrize(("die", "left"), [(3, 1), (4, 0)])
def test_confusion_ends_on_a_six_with_training(tracker, die, left):
    alone, helped = tracker("confusion", "confused", training=2), tracker("confusion", "confused")
    act(alone, "activate", "Training test", die)
    act(helped, "help", "Training test", die, helper=2)
    assert len(data(alone)["confused"]) == len(data(helped)["confused"]) == left


@pytest.mark.parametrize(
    ("fields", "die", "words", "left"),
    [
        ({}, 1, "clears", 0),
        ({}, 5, "stays", 1),
        ({}, 6, 'moves 3" toward', 1),
        ({"indoors": True}, 6, "stays", 1),
        ({"indoors": True, "anti-gas": True}, 6, "clears", 0),
    ],
)
def test_a_cloud_clears_stays_or_drifts(tracker, fields, die, words, left):
    session = tracker("clouds", "clouds", **fields)
    assert f"Cloud 1 {words}" in end_round(session, Drift=die)
    assert len(data(session)["clouds"]) == left


def test_the_wind_is_rolled_once(tracker):
    session, winds = tracker("clouds", "clouds"), set()
    for _ in range(8):
        end_round(session, Drift=6)
        winds.add(data(session)["wind"])
    assert len(winds) == 1
    assert "edge" in winds.pop()


def test_reinforcements_need_a_roll_below_the_round_and_cannot_stop_rolling(tracker):
    session = tracker("reinforcements", "reserves")
    end_round(session, Arrival=1)
    do(session, "set", field="rolling", row=1, value=False)
    assert "1 arrives" not in end_round(session, Arrival=2)
    assert "1 arrives" in end_round(session, Arrival=2)


@pytest.mark.parametrize(("piecemeal", "left"), [(False, 0), (True, 2)])
def test_piecemeal_arrival_brings_one_unit_a_round(tracker, piecemeal, left):
    session = tracker("reinforcements", "reserves", rows=3)
    play(session, "set field=round value=7", f"set field=piecemeal value={piecemeal}", "end-round")
    assert len(data(session)["reserves"]) == left


def test_a_timed_arrival_waits_for_the_clock(tracker):
    session = tracker("reinforcements", "reserves", minute=10)
    assert ["1 arrives" in end_round(session, n) for n in (6, 3, 1)] == [0, 0, 1]


def test_taming_takes_seven_six_and_six_and_a_loyal_beast_can_go_berserk(tracker):
    session, tempers = tracker("beasts", "beasts"), []
    for die in (5, 6, 4, 5, 5):
        act(session, "tame", "Savvy test", die, savvy=1)
        tempers.append(data(session)["beasts"][0]["temper"])
    assert tempers == ["wild", "halted", "halted", "friendly", "loyal"]
    for total, temper in ((6, "loyal"), (5, "berserk")):
        for field in ("attacked", "hit", "killed"):
            do(session, "set", field=field, row=1, value=True)
        end_round(session, Berserk=total)
        assert data(session)["beasts"][0]["temper"] == temper


def test_dwindling_ammo_allows_two_attacks_and_a_prototype_fails_on_a_one(tracker):
    session = tracker("weapons", "weapons", dwindling=True)
    play(session, "fire row=1", "fire row=1")
    with pytest.raises(Refusal, match="cannot be done"):
        do(session, "fire", row=1)
    session = tracker("weapons", "weapons", unreliable=True)
    for die in (2, 1):
        act(session, "fire", "Malfunction", die)
    assert "It attacks" not in button_labels(session)


def test_random_play_undoes_and_saves(roll):
    done = wander(roll("scenario-tracker"), 1, 200, lambda session: session.view(), onward=0.15)
    assert done >= {"end-round", "add"}


def test_the_books_observation_example(roll):
    session = roll("observe", training=1)
    for throw, die in zip(session.throws, (5, 2), strict=True):
        do(session, "enter-dice", part=throw["part"], value=die)
    assert 'Uncertain within 8", Hidden within 6"' in shown(session)


def test_passengers_fall_on_five_and_six(roll):
    assert "Saving Throws: 2. Each surviving unit takes 2" in shown(roll("bail-out", 4, 5, 1, 6, 2))


def test_a_converted_character_is_capped_and_trades_luck_for_kp(roll):
    veteran = {"combat_skill": 4, "toughness": 6, "points": 2, "military": True}
    into = shown(roll("convert-character", **veteran))
    for line in ("Combat Skill: 2", "Toughness: 5", "KP: 3", "Our ruling: ", "Training: 2"):
        assert line in into
    assert "Luck: 1" in shown(roll("convert-character", into="Five Parsecs from Home", **veteran))


@pytest.mark.parametrize(
    ("die", "skill", "lands"), [(4, 1, "On target"), (2, 0, '3" away'), (1, 4, '5" away')]
)
def test_a_miss_scatters_by_its_shortfall_or_five_on_a_one(roll, die, skill, lands):
    session = roll("scatter-roll", combat_skill=skill)
    enter(session, "Die", die)
    assert f"Lands: {lands}" in shown(session)


@pytest.mark.parametrize(
    ("die", "lands"), [(6, "On target"), (5, '1" away, toward'), (1, '5" away, toward')]
)
def test_a_suppressed_firer_lands_only_on_a_six_whatever_its_skill(roll, die, lands):
    session = roll("scatter-roll", combat_skill=2, suppressed=True)
    enter(session, "Die", die)
    assert f"Lands: {lands}" in shown(session)
