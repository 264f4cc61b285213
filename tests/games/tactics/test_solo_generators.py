"""Story events, secondary objectives, scenarios, AI activations and Battle Plans."""

import random

import pytest

from tableside import controls
from tests.support.playing import do, enter, random_action, shown, started

GENERATORS = ["story-event", "secondary-objective", "scenario", "ai-activation", "battle-plan"]


@pytest.fixture
def roll(tools):
    return lambda name, *dice, seed="1", **options: started(
        tools[f"tactics/{name}"], seed, dice, **options
    )


def data(session):
    return session.tool.data(session.state)


def offered(session):
    return [node["action"]["do"] for node in controls.controls(session.view())]


@pytest.mark.parametrize("name", [*GENERATORS, "enemy-force"])
def test_every_row_and_any_taps_after_it_show_something(roll, tools, name):
    tool, chance = tools[f"tactics/{name}"], random.Random(name)
    for row in tool.tables.table(tool.main_table).rows[:21]:
        session = roll(name, row.max, seed=row.range)
        assert f"row {row.range}" in shown(session)
        for _ in range(6):
            if controls.controls(session.view()):
                session.do(random_action(session, chance))


def test_only_the_starred_story_events_may_be_rerolled(roll):
    free = [n for n in range(1, 101) if "You may reroll this" in shown(roll("story-event", n))]
    assert free == [*range(43, 47), *range(58, 63), *range(97, 101)]


def test_a_story_event_has_both_effects_and_rolls_its_own_die(roll):
    session = roll("story-event", 47)
    enter(session, "Army Strength", 3)
    for words in ("Player effect", "Operational effect", "Army Strength is 4 or more"):
        assert words in shown(session)


@pytest.mark.parametrize(("total", "key"), [(82, "secure"), (91, "secure"), (92, "retrieve")])
def test_the_overlapping_secondary_rows_are_parted_and_marked(roll, total, key):
    session = roll("secondary-objective", total)
    assert data(session)["objectives"][0]["key"] == key
    assert "Our ruling" in shown(session)


@pytest.mark.parametrize(
    ("totals", "picks"),
    [
        ((1, 8, 31, 37, 38, 43), {"Assigned to": "Rex"}),
        ((9, 14, 50, 55, 65, 71), {"Target": "Zork"}),
        ((44, 49), {"Target": "Tank"}),
        ((15, 23, 24, 30, 56, 64, 72, 81, 82, 100), {}),
    ],
)
def test_a_secondary_picks_from_the_right_side(roll, totals, picks):
    cast = {"characters": "Rex", "enemy_characters": "Zork", "enemy_units": "Tank"}
    for total in totals:
        found = data(roll("secondary-objective", total, **cast))["objectives"][0]["picks"]
        found.pop("Terrain feature", None)
        assert found == picks, total


def test_a_secondary_names_one_of_several_characters(roll):
    session = roll("secondary-objective", 40, characters="Ann, [[b|Bo]], Cy")
    enter(session, "Assigned to", 2)
    assert "Assigned to: [[b|Bo]]" in shown(session)
    assert "no character of yours" in shown(roll("secondary-objective", 40, characters=""))


def test_a_kill_target_is_found_as_enemies_arrive(roll):
    session = roll("secondary-objective", 45, enemy_arrives=True)
    for die in (2, 3, 3):
        assert not data(session)["objectives"][0]["picks"]
        do(session, "placed")
        enter(session, "Is it", die)
    assert data(session)["objectives"][0]["picks"] == {"Target": "enemy unit number 3"}


def test_a_search_gets_easier_with_each_site(roll):
    session = roll("secondary-objective", 75)
    for site, said in ((1, "is empty"), (2, "Found at site 2")):
        do(session, "search", objective=0)
        enter(session, f"Site {site}", 2)
        assert said in shown(session)
    assert "search" not in offered(session)


@pytest.mark.parametrize(
    ("kind", "feet", "words"),
    [
        ("skirmish", "2", '3" deep, 18" apart'),
        ("skirmish", "3", '9" deep, 18" apart'),
        ("battle", "2", "enters from their edge"),
        ("battle", "3", '6" deep, 24" apart'),
        ("battle", "4", '12" deep, 24" apart'),
        ("grand-battle", "3", '4\' table, each side sets up 9" deep, 30" apart'),
    ],
)
def test_deployment_depths_are_the_books(roll, kind, feet, words):
    assert words in shown(roll("scenario", type=kind, feet=feet))


def test_each_scenario_has_its_own_number_of_secondaries(roll):
    def secondaries(kind):
        names = [one["name"] for one in data(roll("scenario", type=kind))["objectives"]]
        return sum(name.startswith("Secondary") for name in names)

    assert [*map(secondaries, ["skirmish", "battle", "grand-battle"])] == [0, 1, 2]


def test_skirmish_objectives_come_one_at_a_time_and_share_no_feature(roll):
    session = roll("scenario", type="skirmish")
    enter(session, "Objective 1", 80)
    assert len(data(session)["objectives"]) == 1
    for name, total in (("Objective 2", 70), ("Objective 3", 55)):
        do(session, "next-objective")
        enter(session, name, total)
    assert "The nearest and 2nd nearest features" in shown(session)
    assert "The 3rd nearest feature " in shown(session)
    assert "until round 5 ends" in shown(session)
    assert "next-objective" not in offered(session)


def test_evolving_objectives_stay_hidden_and_follow_ons_never_chain(roll):
    session = roll("scenario", type="evolving-objective", secondary=False)
    assert [one["key"] for one in data(session)["objectives"]] == [None] * 3
    assert [shown(session).count(belt) for belt in ('12–24"', '24–36"')] == [2, 1]
    for number in range(3):
        do(session, "reveal", objective=number)
        enter(session, f"Objective {number + 1}", 6)
        do(session, "complete", objective=number)
        enter(session, "Follow-on", 3)
    for number in range(3, 6):
        do(session, "complete", objective=number)
        assert not session.throws
    assert len(data(session)["objectives"]) == 6


def test_the_ai_goes_closest_then_farthest_then_closest(roll):
    session, order = roll("ai-activation"), []
    for action in ("next-unit", "next-unit", "next-unit", "next-phase", "next-unit"):
        order.append(data(session)["unit"].split()[0])
        do(session, action)
    assert order == ["closest", "farthest", "closest", "closest", "closest"]


@pytest.mark.parametrize(
    ("role", "facts", "die", "words"),
    [
        ("infantry", "", 1, "nearest infantry"),
        ("infantry", "objective_near", 1, 'infantry within 24"'),
        ("infantry", "objective_near objective_held", 1, "firing as it goes"),
        ("infantry", "objective_near attacked", 1, "whoever attacked it"),
        ("infantry", "attacked on_objective", 1, "Holds the objective"),
        ("infantry", "on_objective at_risk", 6, "Regroups there"),
        ("infantry", "at_risk enemy_close", 3, "Regroups instead"),
        ("infantry", "at_risk enemy_close", 4, "AI roll, fires"),
        ("melee", "objective_near", 1, "assaults"),
        ("weapon_team", "", 1, "Stays put and fires at your nearest vehicle"),
        ("sniper", "", 1, "Stays put and fires at your nearest infantry"),
        ("vehicle", "", 1, "longest range"),
        ("loaded", "objective_near", 1, 'objective, and unloads within 15"'),
        ("loaded", "attacked", 1, "Unloads"),
        ("empty", "", 1, 'within 6" behind its squad'),
    ],
)
def test_orders_follow_the_priority_list(roll, role, facts, die, words):
    session = roll("ai-activation", die)
    do(session, "role", value=role)
    for name in facts.split():
        do(session, "fact", name=name, value=True)
    assert words in data(session)["orders"]


def test_overkill_allows_nine_units_against_six(roll):
    six = {"squads": 6, "vehicles": 0, "individuals": 0, "enemy_teams": 0, "enemy_individuals": 0}
    session = roll("battle-plan", 65, enemy_squads=8, **six)
    assert data(session)["unit_count"] == 9
    session.totals = ["65"]
    do(session, "next-plan")
    assert (data(session)["round"], data(session)["unit_count"]) == (4, 9)
    assert data(session)["ignored"].startswith("Overkill")


@pytest.mark.parametrize(
    ("total", "options", "added"),
    [
        (42, {}, 1),
        (47, {"enemy_vehicles": 1}, 0),
        (77, {}, 1),
        (81, {"vehicles": 0}, 0),
        (6, {}, 0.5),
        (9, {"squads": 0, "individuals": 0, "vehicles": 6}, 0),
        (57, {}, 1),
        (61, {"objectives": "0"}, 0),
    ],
)
def test_a_plan_that_cannot_apply_is_ignored_and_not_rerolled(roll, total, options, added):
    session = roll("battle-plan", total, **options)
    before = 4.5 + options.get("enemy_vehicles", 0)
    assert data(session)["unit_count"] == before + added
    assert bool(data(session)["ignored"]) == (not added)
    assert [t["value"] for t in session.throws if t["table"]] == [total]


def test_a_pick_that_the_phone_cannot_check_tries_each_unit_once(roll):
    session, tried = roll("battle-plan", 3), []
    while "plan-no" in offered(session):
        tried.append(data(session)["picked"])
        do(session, "plan-no")
    assert len(set(tried)) == len(tried) == 5
    assert data(session)["ignored"]


def test_later_orders_replace_earlier_ones(roll):
    session = roll("battle-plan", 50, enemy_squads=1, enemy_teams=0, enemy_individuals=0)
    assert "Withdrawal: Pulls back" in shown(session)
    session.totals = ["70"]
    do(session, "next-plan")
    assert "Push forward: Advances" in shown(session)
    assert "Pulls back" not in shown(session)


def test_a_skirmish_plan_adds_one_figure_and_no_vehicle(roll):
    assert data(roll("battle-plan", 65, skirmish=True))["unit_count"] == 16 + 1
    assert data(roll("battle-plan", 45, skirmish=True))["ignored"] == "A Skirmish has no vehicles."
