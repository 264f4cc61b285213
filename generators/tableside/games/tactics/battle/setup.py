"""A new battle: its options, its scenario and both armies."""

from dataclasses import replace

from tableside import Dice, Option, Options, Refusal, State, Tables
from tableside.games.tactics import units
from tableside.games.tactics.battle import scoring, support
from tableside.games.tactics.battle.model import Battle
from tableside.games.tactics.scenarios import briefing, handoff
from tableside.games.tactics.solo import enemy_table, muster, troops
from tableside.games.tactics.solo.troops import ENEMY, MINE

MOST_STORY_POINTS = 999
RULES = {
    "plans": ("Battle Plans on even rounds", True),
    "morale_cap": ("Harder: the enemy fails Morale once a round at most", False),
    "heroic": ("Easier: Heroic Activation", False),
    "free_targeting": ("Easier: Free Targeting", False),
    "free_first": ("Hide my dice until I take the free activation", False),
}
"""What can be switched at any time in a battle."""


def options(tables: Tables) -> list[Option]:
    unrolled = {handoff.OPTION.name: ""}
    species = units.species_choices(tables)
    return [
        handoff.OPTION,
        *(
            replace(option, only_when={**(option.only_when or {}), **unrolled})
            for option in briefing.options(tables, "battle")
        ),
        *muster.options(),
        Option("own_species", "Your species", "human", choices=species, only_when={"army": ""}),
        muster.enemy_option(),
        *enemy_table.options(tables),
        *(Option(name, label, default) for name, (label, default) in RULES.items()),
        Option(
            "story_points",
            "Story points",
            tables.values("story-points")["starting"],
            high=MOST_STORY_POINTS,
        ),
    ]


def start(tables: Tables, chosen: Options, dice: Dice) -> State:
    if chosen["scenario"].strip():
        chosen = chosen | handoff.take(tables, dice, chosen["scenario"])
    rolled = briefing.roll(tables, dice, chosen)
    skirmish, during = rolled["kind"] == "skirmish", chosen["mode"] == "during"
    army = muster.player(tables, chosen, skirmish=skirmish)
    sent = muster.enemy(tables, chosen, skirmish=skirmish) if chosen["enemy"].strip() else None
    if sent == [] and not during:
        raise Refusal("That force has no unit for this scenario. Choose None.", option="enemy")
    chosen = chosen | ({"species": sent[0]["species"]} if sent else {})
    objectives = briefing.enemy_has_objectives(rolled)
    terms = enemy_table.terms(tables, chosen, army, objectives=objectives, skirmish=skirmish)
    muster_rolls: list[enemy_table.Encounter] = []
    enemies = sent or []
    if sent is None and not during:
        muster_rolls, enemies = enemy_table.before_battle(tables, dice, terms)
    battle = Battle(
        tables,
        {
            "stage": "deploy",
            "briefing": rolled,
            "characters": chosen.get("characters", ""),
            "terms": terms,
            "muster_rolls": muster_rolls,
            "rolls": chosen["rolls"] if during else 0,
            "first_wave_sent": sent is not None,
            "rules": {name: chosen[name] for name in RULES},
            "pieces": [],
            "no_sergeant": [],
            "joined": {},
            "open": None,
            "round": 0,
            "clock": tables.values("component-clock")["start"],
            "story_points": chosen["story_points"],
            "story_points_brought": chosen["story_points"],
            "heroic_used": 0,
            "phase": None,
            "active": None,
            "report": None,
            "arrivals": [],
            "plans": [],
            "support": support.none_yet(tables),
            "score": scoring.blank(),
        },
    )
    for side, fielded in ((MINE, army), (ENEMY, enemies)):
        troops.field(tables, battle.pieces, side, fielded, terms, split=skirmish)
    briefing.open_objectives(tables, dice, rolled, battle.cast(), secondary=chosen["secondary"])
    return battle.state
