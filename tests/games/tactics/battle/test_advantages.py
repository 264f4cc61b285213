"""Page 108's battle advantages, from the campaign's shop to the battle and back."""

import pytest

from tests.support.battling import aim, data, every_die, piece, sent
from tests.support.campaigning import offered, tap
from tests.support.playing import do, enter, shown, started


@pytest.fixture
def campaign(tools):
    session = started(tools["tactics/campaign"], war=False)
    do(session, "set", what="cp", value=20)
    for name in ("support", "support", "finesse", "luck", "luck", "initiative"):
        do(session, "buy", what=f"buy-battle-{name}")
    return session


@pytest.fixture
def fight(tools, campaign):
    session = started(tools["tactics/battle"], plans=False, **sent(campaign, "Take")["options"])
    enter(session, "First phase", 2)
    return session


def test_battle_support_is_called_on_7_from_the_start_and_8_later(fight):
    do(fight, "use-support", value="support-evac")
    do(fight, "begin")
    assert "support-evac" not in dict(offered(fight, "use-support")[0]["choices"])
    do(fight, "use-support", value="support-resupply")
    assert "Support: Evac 7+, Resupply 8+" in shown(fight)
    assert not offered(fight, "use-support")


def test_battle_initiative_takes_the_first_phase(fight):
    do(fight, "use-initiative")
    assert "First phase: You" in shown(fight)
    do(fight, "begin")
    assert "Your phase" in shown(fight)


@pytest.mark.parametrize(("kept", "minute"), [(0, 6), (1, 2)])
def test_battle_finesse_offers_two_clock_dice(fight, kept, minute):
    do(fight, "begin")
    do(fight, "finesse", value=True)
    do(fight, "end-round")
    enter(fight, "Clock die 1", 6)
    enter(fight, "Clock die 2", 2)
    do(fight, "keep-clock-die", number=kept)
    assert (data(fight)["clock"], data(fight)["round"]) == (minute, 2)
    do(fight, "next-phase")
    assert not offered(fight, "finesse")


def test_only_what_was_used_is_gone_from_the_campaign(campaign, fight):
    do(fight, "begin")
    do(fight, "use-luck")
    do(fight, "end-battle")
    do(fight, "verdict", value="draw")
    campaign.do(sent(fight, "Take this result")["does"])
    tap(campaign)
    assert list(campaign.state["advantages"].values()) == [2, 1, 1, 1]


@pytest.mark.parametrize("lucky", ["volley", "luck"])
@pytest.mark.parametrize(("side", "lost"), [("mine", 3), ("enemy", 0)])
def test_battle_luck_keeps_the_set_that_is_better_for_the_player(
    tools, campaign, side, lost, lucky
):
    """Three machine gun dice that all show 6 kill three soldiers. With 1s, all miss."""
    options = sent(campaign, "Take")["options"] | {"enemy": "1.human_infantry-squad_1"}
    fight = started(tools["tactics/battle"], plans=False, **options)
    enter(fight, "First phase", 1 if side == "mine" else 2)
    do(fight, "begin")
    squads = {p["side"]: p["id"] for p in fight.state["pieces"] if p["kind"] == "squad"}
    do(fight, "activate", piece=squads.pop(side))
    [target] = squads.values()
    do(fight, "target", piece=target, value=True)
    assert not offered(fight, "fire-with-luck")
    do(fight, "choose-weapon", value="light-machine-gun")
    with every_die(lambda part: 6 if part.startswith(lucky) else 1):
        fight.do(sent(fight, "Battle Luck: roll")["action"])
    assert piece(fight, target)["left"] == 5 - lost
    assert "Battle Luck: 1 in hand" in shown(fight)


def test_a_purchase_is_answered_beside_its_button(campaign):
    assert "Battle Luck: 2 in hand." in shown(campaign)


@pytest.mark.parametrize(("die", "words", "held"), [(1, "test fails", 2), (2, "on target", 1)])
def test_battle_luck_does_not_repeat_an_indirect_fire_test(tools, campaign, die, words, held):
    """The crew passes on a 2, and misses with it. The second set lands a 4."""
    armies = {"army": "1.human_weapon-team.infantry-mortar_1", "enemy": "1.human_militia_1"}
    options = sent(campaign, "Take")["options"] | armies
    fight = started(tools["tactics/battle"], plans=False, **options)
    enter(fight, "First phase", 1)
    do(fight, "begin")
    aim(fight, 1, indirect=True)
    thrown = []
    with every_die(lambda part: thrown.append(part) or (4 if part.startswith("luck") else die)):
        fight.do(sent(fight, "Battle Luck: roll")["action"])
    assert sum("indirect" in part.lower() for part in thrown) == 1
    assert words in shown(fight)
    assert f"Battle Luck: {held} in hand" in shown(fight)
