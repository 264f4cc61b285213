"""Two players on one phone, by the rulebook's example of Peyton and Hope."""

from collections import Counter

import pytest

from tableside import Refusal
from tableside.hosts.screen import screen
from tests.support.playing import do, main_action, shown, started
from tests.support.wandering import wander

SNIPERS = {"you-1": 3, "you-3": 0, "you-4": 0}


def new_game(tools, seed="1"):
    return started(tools["for-what-remains/skirmish"], seed, players=2)


def press(session):
    label = screen(session)["main"]["label"]
    session.do(main_action(session))
    return label


def set_up(tools):
    session = new_game(tools)
    for side, name in (("you", "Peyton"), ("rival", "Hope")):
        do(session, "name-player", side=side, value=name)
    press(session)
    do(session, "name", who="you-1", value="Sniper")
    press(session)
    press(session)
    do(session, "add", side="rival")
    press(session)
    return session


@pytest.fixture
def session(tools):
    session = set_up(tools)
    assert press(session) == "Begin the skirmish"
    return session


def choose(session, counts):
    press(session)
    for token, count in counts.items():
        do(session, "choose", token=token, value=count)
    press(session)


def pile(session, name):
    return Counter(session.state["tokens"][name])


def test_the_books_round_has_four_and_five_tokens_and_both_sides_exhaust_theirs(session):
    choose(session, SNIPERS)
    choose(session, {})
    assert [press(session) for _ in range(9)] == ["Start round 1", *["Draw"] * 8]
    used = {"you-1": 3, "you-2": 1} | {f"rival-{n}": 1 for n in range(1, 6)}
    assert pile(session, "used") == used
    assert press(session) == "Peyton: choose tokens"
    assert "Sniper (has" not in shown(session)
    assert "Hope's exhausted: Character 1, " in shown(session)
    assert [press(session) for _ in range(4)][1::2] == ["Hope: choose tokens", "Start round 2"]
    assert pile(session, "exhausted") == used


def test_nothing_that_the_other_sees_depends_on_a_choice(tools):
    seen = []
    for counts in ({}, SNIPERS):
        session = set_up(tools)
        press(session)
        choose(session, counts)
        screens = [session.view()]
        for _ in range(2):
            press(session)
            screens.append(session.view())
        press(session)
        add_a_token = next(
            n for n in session.view() if n.get("title") == ["Add a token to the bag"]
        )
        do(session, "undo")
        seen.append([*screens, add_a_token, session.view()])
    assert seen[0] == seen[1]


def test_undo_asks_only_before_it_brings_back_a_secret_screen(session):
    choose(session, {"you-1": 2, "you-2": 0})
    press(session)
    asked = []
    for _ in range(5):
        asked.append(screen(session)["undo_asks"])
        do(session, "undo")
    question = "Undo shows Peyton's secret screen again. Is Peyton the only one looking?"
    assert asked == [None, question, None, None, None]


def test_a_team_is_secret_until_the_skirmish_begins(tools):
    session = set_up(tools)
    assert "Sniper" not in str(screen(session))
    do(session, "look", side="rival")
    assert "Sniper" not in str(screen(session))
    with pytest.raises(Refusal, match="cannot be done"):
        do(session, "name", who="you-1", value="Spy")


def test_no_round_starts_until_each_has_chosen_the_right_number(session):
    choose(session, {})
    with pytest.raises(Refusal, match="cannot be done"):
        do(session, "draw")
    press(session)
    do(session, "choose", token="rival-1", value=2)
    with pytest.raises(Refusal, match="exactly 5 of your tokens, not 6"):
        press(session)


def test_a_loss_brings_only_its_owner_a_faction_token_and_a_new_choice(session):
    choose(session, SNIPERS)
    choose(session, {})
    do(session, "injuries", who="rival-5", value=2)
    assert "1 for Peyton, 0 for Hope" in shown(session)
    assert screen(session)["main"]["label"] == "Hope: choose tokens"
    choose(session, {"rival-1": 0, "rival-faction": 1})
    views = []
    for _ in range(8):
        press(session)
        views.append(shown(session).partition("\n")[0])
    assert (views.count("Peyton: Sniper acts"), views.count("Faction token (Hope)")) == (3, 1)
    assert pile(session, "out") == {"faction": 1, "rival-faction": 1, "rival-5": 3}


def test_a_hit_says_what_happens_to_a_veterans_counters(tools):
    session = set_up(tools)
    do(session, "look", side="you")
    do(session, "level", who="you-1", value="2")
    press(session)
    while "Hope: Character" not in shown(session).partition("\n")[0]:
        press(session)
    for words in ("flip its top", "remove its top counter. It is now Recruit", "flip", "defeated"):
        do(session, "hit", who="you-1")
        assert f"Sniper (Peyton): {words}" in shown(session)
    press(session)
    assert "Sniper (Peyton): defeated" not in shown(session)


def test_whoever_acts_picks_up_a_scavenge_token_on_its_own_card(session):
    for _ in range(5):
        press(session)
    switch = session.view()[0]["children"][-1]
    session.do(switch["action"] | {"value": True})
    carriers = [one["id"] for one in session.state["characters"] if one["carrying"]]
    assert carriers == [session.state["tokens"]["draws"][0]["token"]]


def test_the_last_action_leaves_the_screen_once_a_player_has_chosen(session):
    for _ in range(4 + 9):
        press(session)
    assert " acts" in shown(session)
    choose(session, {})
    assert " acts" not in shown(session)


def test_each_choice_comes_with_its_rule(tools):
    session = set_up(tools)
    assert (
        "Whoever picked their side deploys everyone first" in shown(session).rpartition("Both")[2]
    )
    do(session, "look", side="you")
    assert "3 to 6 characters" in shown(session)
    for _ in range(2):
        press(session)
    do(session, "injuries", who="you-2", value=2)
    for explained in (True, False):
        press(session)
        assert ("Faction Action Token" in shown(session)) == explained
        press(session)


def test_the_second_player_can_win(session):
    for number in range(1, 5):
        do(session, "injuries", who=f"you-{number}", value=2)
    assert "Hope has won" in shown(session)
    assert "whole other team is defeated" in shown(session)
    press(session)
    assert "Hope won: 0 for Peyton, 4 for Hope" in shown(session)


@pytest.mark.parametrize("result", ["won", "lost", "drawn"])
def test_both_earn_experience_and_go_on_whoever_wins(tools, result):
    session = set_up(tools)
    do(session, "set", name="campaign", value=True)
    press(session)
    do(session, "finish", result=result)
    do(session, "value", who="rival-1", level=2, value=4)
    do(session, "promote", who="rival-1")
    press(session)
    assert "scenario 2, 10 and 6 experience saved" in shown(session)


def test_names_must_differ(tools):
    with pytest.raises(Refusal, match="name of their own"):
        do(new_game(tools), "name-player", side="you", value="player 2")


def test_each_kind_of_game_keeps_the_others_teams(tools):
    session = started(tools["for-what-remains/skirmish"])
    do(session, "name", who="ai-1", value="Commander")
    do(session, "set", name="real_bag", value=True)
    session.start("2", {"players": 2})
    while not (session.state.get("tokens") or {}).get("draws"):
        press(session)
    assert "1 of 8 drawn" in shown(session)
    assert "Commander" not in shown(session)
    session.start("3", {"players": 1})
    assert "Commander" in shown(session)


def conserved(session):
    state = session.state
    if state["phase"] == "play":
        piles = ("supply", "bag", "used", "exhausted", "out")
        tokens = {c["id"]: 3 for c in state["characters"] if c["fielded"]}
        everywhere = sum((pile(session, name) for name in piles), Counter())
        assert everywhere == tokens | {"faction": 1, "rival-faction": 1}


def test_random_play_conserves_both_players_tokens(tools):
    done = set()
    for seed in range(3):
        done |= wander(new_game(tools, str(seed)), seed, 250, conserved, onward=0.5)
    assert done >= {"look", "hide", "choose", "draw", "hit"}
