"""The round tracker, from the first player's roll to the final ranking."""

import pytest

from tableside import Refusal
from tests.support.playing import button_labels, do, main_action, shown, started
from tests.support.wandering import wander


@pytest.fixture
def tool(tools):
    return tools["city-of-remnants/round"]


@pytest.fixture
def session(tool):
    """Ann, Bo and Cy, with Ann about to take the first turn."""
    session = started(tool)
    do(session, "players", value=3)
    for seat, value in ((3, 1), (1, 6), (2, 1)):
        do(session, "enter-dice", part=f"seat-{seat}", value=value)
    for seat, name in enumerate(["Ann", "Bo", "Cy"]):
        do(session, "name", seat=seat, value=name)
    do(session, "next")
    return session


def headline(session):
    return shown(session).partition("\n")[0]


def turns_taken(session):
    """Play out the Player Turns phase. Gives each turn's initial."""
    taken = ""
    while ": turn" in headline(session):
        taken += headline(session)[0]
        do(session, "next")
    return taken


def award(session, *amounts):
    while session.state["phase"] != "award-renown":
        do(session, "next")
    for seat, amount in enumerate(amounts):
        do(session, "track", seat=seat, name="earned", value=amount)
    do(session, "next")


def test_the_draft_gives_three_different_cards_of_each_level(tool):
    seen = set()
    for seed in range(30):
        draft = started(tool, seed=str(seed)).state["draft"]
        assert list(draft) == ["Slum", "Midtown", "Heights"]
        assert [len(set(pile["places"])) for pile in draft.values()] == [3, 3, 3]
        seen |= set(draft["Slum"]["places"])
    assert seen == {1, 2, 3, 4, 5, 6}
    session = started(tool)
    do(session, "draft-size", level="Slum", value=3)
    assert "1, 2, 3 of 3" in shown(session)


def test_only_those_tied_for_highest_roll_again(tool):
    session = started(tool)
    do(session, "players", value=3)
    for part, value in [("1", 5), ("2", 2), ("3", 5), ("1-again", 1), ("3-again", 2)]:
        do(session, "enter-dice", part=f"seat-{part}", value=value)
    assert headline(session) == "Player 3 goes first"
    assert "Seat 2 again" not in shown(session)


def test_names_must_differ(tool):
    session = started(tool)
    with pytest.raises(Refusal, match="name of their own"):
        do(session, "name", seat=0, value="player 2")
    do(session, "name", seat=0, value="Player 3")
    do(session, "players", value=4)
    assert len({player["name"] for player in session.state["players"]}) == 4


def test_a_new_game_seats_the_same_players_in_one_tap(session):
    session.start("2")
    do(session, "same-players")
    assert list(session.tool.data(session.state)["renown"]) == ["Ann", "Bo", "Cy"]
    assert "Seat 3" in {throw["label"] for throw in session.throws}
    assert "Same players as last game" not in button_labels(session)


def test_four_turns_each_and_no_reset_until_round_two(session):
    assert headline(session) == "Ann: turn 1 of 4 (Round 1)"
    assert turns_taken(session) == "ABC" * 4
    for phase in ("Yugai Patrol phase (Round 1)", "Award Renown phase (Round 1)", "Reset phase"):
        assert headline(session).startswith(phase)
        do(session, "next")
    assert turns_taken(session) == "BCA" * 4


def test_winning_an_auction_out_of_turn_spends_a_turn(session):
    for seat in (1, 1, 1, 1, 2):
        do(session, "outbid", seat=seat)
    for seat in (0, 1):
        with pytest.raises(Refusal, match="cannot be done"):
            do(session, "outbid", seat=seat)
    assert turns_taken(session) == "ACACACA"


def bids(session, *amounts):
    """None is a pass. Gives each speaker's initial."""
    speakers = ""
    for amount in amounts:
        speakers += headline(session)[0]
        if amount is not None:
            do(session, "offer", value=amount)
        do(session, "pass-bid" if amount is None else "bid")
    return speakers


def test_bidding_starts_on_the_left_and_a_pass_is_final(session):
    do(session, "recruit")
    assert bids(session, 1000, None, "2,000", "3.000", " 4 000 ", None) == "BCABAB"
    assert headline(session) == "Ann pays 4,000 ARCs"
    do(session, "next")
    assert turns_taken(session) == "BC" + "ABC" * 3


def test_an_outbid_recruiter_goes_again_and_the_winner_loses_a_turn(session):
    do(session, "recruit")
    for _ in range(4):
        assert bids(session, 1000, None, None) == "BCA"
        assert headline(session) == "Bo pays 1,000 ARCs"
        session.do(main_action(session))
    assert bids(session, None) == "C"
    assert headline(session) == "Ann recruits"
    assert "names no price" in shown(session)
    do(session, "next")
    assert turns_taken(session) == "C" + "AC" * 3


def test_a_bid_must_be_a_raise_and_the_last_raise_is_suggested_again(session):
    do(session, "recruit")
    with pytest.raises(Refusal, match="Enter the ARCs"):
        do(session, "bid")
    with pytest.raises(Refusal, match="whole number"):
        bids(session, "1.5")
    bids(session, 500)
    assert "Cy bids 1,000" in button_labels(session)
    assert "To beat: Bo's 500" in shown(session)
    with pytest.raises(Refusal, match="more than 500 ARCs"):
        bids(session, 500)
    do(session, "close-auction")
    assert turns_taken(session) == "ABC" * 4


def test_renown_is_bought_up_to_influence(session):
    with pytest.raises(Refusal, match="from 0 to 4"):
        do(session, "buy-renown", value=5)
    do(session, "track", seat=0, name="influence", value=5)
    do(session, "buy-renown", value=5)
    assert "15,000 ARCs" in shown(session)
    assert "Renown pool: 195 left" in shown(session)


@pytest.mark.parametrize(
    ("against", "attack", "verdict"),
    [
        ("player", 8, "The defender loses"),
        ("player", 7, "The attacker loses"),
        ("ycu", 7, "You win"),
        ("ycu", 6, "You lose"),
    ],
)
def test_the_defender_wins_a_tie_but_a_tie_beats_the_yugai(session, against, attack, verdict):
    for name, value in {"against": against, "attack": attack, "defense": 7}.items():
        do(session, "battle", name=name, value=value)
    assert verdict in shown(session)
    assert ("YCU beaten: roll the alert" in button_labels(session)) == (verdict == "You win")


def test_the_alert_is_one_d6(session):
    turns_taken(session)
    do(session, "alert")
    assert [throw["dice"] for throw in session.throws] == ["1d6"]
    assert f"Follow result {session.throws[0]['value']} on the alert card" in shown(session)


def test_the_game_ends_only_when_the_pool_falls_short_and_the_unpaid_still_counts(session):
    award(session, 90, 80, 30)
    assert headline(session) == "Reset phase (Round 2)"
    assert "Renown pool: 0 left" in shown(session)
    award(session, 0, 11, 0)
    assert headline(session).startswith("Bo wins")
    do(session, "track", seat=0, name="black_market", value=1)
    assert headline(session).startswith("Ann and Bo are tied")
    do(session, "richest", value="Ann")
    assert headline(session).startswith("Ann wins")
    assert "Unverified" in shown(session)


def conserved(session):
    players, pool = session.state["players"], session.state["pool"]
    assert pool + sum(player["renown"] for player in players) == 200
    assert pool >= 0
    assert all(player["renown"] >= 0 and player["turns"] <= 4 for player in players)


def test_random_play_conserves_renown_and_every_game_can_end(tool):
    done = set()
    for seed in range(8):
        session = started(tool, seed=str(seed))
        do(session, "players", value=2 + seed % 3)
        done |= wander(session, seed, 250, conserved)
        if session.state.get("auction"):
            do(session, "close-auction")
        if session.state["phase"] != "over":
            award(session, 201)
        assert tool.data(session.state)["winners"]
    assert done >= {"outbid", "buy-renown", "renown", "alert", "battle"}
