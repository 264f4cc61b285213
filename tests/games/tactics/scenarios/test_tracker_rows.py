"""The tracker with several rows of one kind, and with a Serian at work."""

import pytest

from tests.support.battling import data
from tests.support.companions import play
from tests.support.playing import enter, shown


def with_rows(roll, component, of, rows):
    session = roll("scenario-tracker")
    play(session, f"set field=uses-{component} value=yes", *[f"add list={of}"] * rows)
    return session


def test_a_unit_keeps_its_number_when_an_earlier_one_arrives(roll):
    session = with_rows(roll, "reinforcements", "reserves", 3)
    play(session, "set field=rolling row=2 value=no", "set field=round value=7", "end-round")
    said = [
        line.split(" arrives")[0].strip()
        for line in shown(session).splitlines()
        if " arrives," in line
    ]
    assert said == ["Reserve 1", "Reserve 3"]
    play(session, "add list=reserves", "set field=rolling row=2 value=yes", "end-round")
    assert [f"Reserve {n} arrives" in shown(session) for n in (1, 2, 3)] == [False, True, True]


def test_the_order_of_piecemeal_rolls_can_change(roll):
    session = with_rows(roll, "reinforcements", "reserves", 2)
    play(session, "set field=piecemeal value=yes", "end-round", "later row=1")
    assert [(one["name"], one["begun"]) for one in data(session)["reserves"]] == [
        ("Reserve 2", True),
        ("Reserve 1", True),
    ]
    play(session, "set field=round value=7", "end-round")
    assert [one["name"] for one in data(session)["reserves"]] == ["Reserve 1"]


@pytest.mark.parametrize(
    ("component", "of", "action"),
    [("research", "research", "study"), ("construction", "builds", "build")],
)
def test_a_serian_takes_the_better_of_two_dice(roll, component, of, action):
    session = with_rows(roll, component, of, 1)
    play(session, "set field=serian row=1 value=yes", f"{action} row=1")
    enter(session, component.title(), "1 4")
    assert data(session)[of][0]["total"] == 4
    assert ("Our ruling" in shown(session)) == (component == "construction")
