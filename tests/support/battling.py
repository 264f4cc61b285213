"""Plays the battle companion through what its view offers."""

from itertools import product
from unittest.mock import patch

from tableside import controls
from tableside.dice.rolling import Cup
from tests.support.campaigning import tap
from tests.support.playing import (
    button_labels,
    do,
    enter,
)

SQUAD, LEADER = "infantry-squad", "character leader"
PLASMA, FLAMER = "infantry-squad plasma_rifle", "storm-squad flame_projector"
MORTAR = "weapon-team infantry_mortar"


def data(session):
    return session.tool.data(session.state)


def piece(session, number):
    return session.state["pieces"][number]


def able(session):
    found = controls.controls(session.view())
    return [node["action"]["piece"] for node in found if node["action"]["do"] == "activate"]


def initiative(session, *dice):
    for number, die in enumerate(dice, 1):
        enter(session, f"Initiative die {number}", die)


def end_round(session, *morale, clock=1):
    do(session, "end-round")
    for number, die in enumerate(morale, 1):
        enter(session, f"Morale die {number}", die)
    if session.state["briefing"]["minutes"]:
        enter(session, "Clock", clock)


def mark(session, number, what, value, **details):
    """Open a unit's line, and use one of its controls."""
    if session.state["open"] != number:
        do(session, "open", piece=number)
    do(session, what, piece=number, value=value, **details)


def fail_morale(session, *numbers):
    end_round(session)
    for number, die in product(numbers, (1, 2)):
        enter(session, f"{piece(session, number)['name']}: Morale die {die}", 6)


def rally(session, number, leader, die):
    do(session, "rally", piece=number, leader=leader)
    for which in (1, 2):
        enter(session, f"{piece(session, number)['name']}: Morale die {which}", die)


def sent(session, label):
    return next(n for n in controls.walk(session.view()) if n.get("label", "").startswith(label))


def aim(session, target, weapon="", **facts):
    """With the first unit."""
    do(session, "activate", piece=0)
    do(session, "target", piece=target, value=True)
    if weapon:
        do(session, "choose-weapon", value=weapon)
    for fact, value in facts.items():
        do(session, "set", fact=fact, value=value)


def roll(session, *faces):
    tap(session, *faces, action=sent(session, "Roll it")["action"])


def every_die(face):
    """Load the dice by the name of their throw."""
    return patch.object(Cup, "stream", lambda cup, part: lambda sides: face(part))


def next_round(session):
    end_round(session)
    do(session, "next-phase")


def line(session, name):
    """The roster's lines that start with a name, the enemy's first."""
    return [label for label in button_labels(session) if label.startswith(f"{name} ·")]
