"""The operational turn: its nine steps, grouped so that each tap ends at the next decision."""

from tableside.games.tactics.campaign.journal import Journal
from tableside.games.tactics.campaign.war import combat, movement, orders, raids, setup
from tableside.games.tactics.campaign.war.model import ENEMY, SIDES, YOU, War

NO_ROLL = "no-roll"


def record_battle(war: War, region: str, result: str, scenario: str) -> str:
    """Note a tabletop result for the next tally. Gives it in words."""
    winner = {"victory": YOU, "defeat": ENEMY}.get(result)
    if winner is None:
        return "None for either side."
    if region not in war.zones and war.state["stage"] != "setup":
        return "None, as the battle was in no Zone."
    if war.state["rules"]["battle_scale"]:
        points = war.tables.values("battle-scale-option")[scenario]
    else:
        points = war.tables.values("operational-tabletop-battles")["win_pbp"]
    war.state["wins"].setdefault(region, [0, 0])[winner] += points
    where = war.name(region) if region else "the Focus"
    return f"{war.names[winner]} +{points:g} in {where}."


def proceed(war: War, journal: Journal) -> str:
    """Play the stage that is due. Gives its title for the log."""
    state = war.state
    title, stage = f"Turn {state['turn']}: ", state["stage"]
    if stage == "setup":
        setup.open_zones(war, journal)
        if (early := state["wins"].pop("", None)) and state["focus"]:
            state["wins"][state["focus"]] = early
        title, state["stage"] = "The war begins", "battles"
    elif stage == "battles":
        _tally(war, journal)
        title, state["stage"] = title + "battle points", "orders"
    elif state["fights"]:
        combat.fight_all(war, journal, asked=True)
        title += "Operational Combat"
    elif stage == "orders":
        orders.roll(war, journal)
        title, state["stage"] = title + "orders", "targets"
    elif stage == "targets":
        orders.carry_out(war, journal)
        title, state["stage"] = title + "orders carried out", "raids"
    elif stage == "raids" and raiding(war):
        raids.launch(war, journal)
        state["stage"] = "moves"
        return title + "Commando Raids"  # The picks for steps 6 and 7 still stand.
    elif stage in ("raids", "moves"):
        movement.redeploy(war, journal)
        movement.advance(war, journal)
        if not journal.lines:
            journal.say("Quiet", "Nobody redeploys, and no new Zone opens.")
        title, state["stage"] = title + "redeployment and new Zones", "close"
    else:
        _close(war, journal)
        title = f"Turn {state['turn']} ends"
        state["turn"] += 1
        state["stage"] = "battles"
    state["picks"] = {}
    return title


def raiding(war: War) -> bool:
    return any(raids.committed(war, route) for route in raids.routes(war))


def verdict(war: War) -> str | None:
    """How the war ended, once it has."""
    beaten = war.tables.values("cohesion")["defeated_at"]
    standing = [war.names[side] for side in SIDES if war.state["cohesion"][side] > beaten]
    if len(standing) == len(SIDES):
        return None
    return f"Winner: {standing[0]}." if standing else "Both sides are spent, and nobody wins."


def resources(war: War, side: int) -> list[str]:
    return [k for k, r in war.regions.items() if r["owner"] == side and r["special"] == "resource"]


def usual_supply(war: War, side: int) -> str:
    """The weakest army has the best chance to gain."""
    return war.with_strength(side, min, list(war.zones))[0]


def _tally(war: War, journal: Journal) -> None:
    limits = war.tables.values("player-battle-points")
    for key, zone in war.zones.items():
        wins = war.state["wins"].get(key, [0, 0])
        for side in SIDES:
            gain = min(limits["max_gain"], max(0, wins[side] - wins[1 - side]))
            zone["pbp"][side] = min(limits["max_held"], zone["pbp"][side] + gain)
        if any(wins) or any(zone["pbp"]):
            held = war.pair([f"{points:g}" for points in zone["pbp"]])
            journal.say(war.name(key), f"PBP in hand: {held}.")
        zone["spend"] = [int(points) for points in zone["pbp"]]
        war.queue_fight(key)
    if not any(any(zone["pbp"]) for zone in war.zones.values()):
        journal.say("PBP", "No army has any.")
    war.state["wins"] = {}


def _close(war: War, journal: Journal) -> None:
    state, zones = war.state, list(war.zones)
    focus = state["focus"] = war.choose(journal, "focus", zones, "Focus", state["focus"] or "")
    if focus:
        usual = state["committed"] or ""
        picked = state["picks"].get("commit", usual)
        committed = state["committed"] = picked if picked in zones else focus
        journal.say("Focus", f"{war.name(focus)}. Your force is in {war.name(committed)}.")
    before, beaten = state["cohesion"], war.tables.values("cohesion")["defeated_at"]
    after = [max(beaten, before[side] - state["cohesion_loss"][side]) for side in SIDES]
    state["cohesion"], state["cohesion_loss"] = after, [0, 0]
    scores = [a if a == b else f"{b} → {a}" for b, a in zip(before, after, strict=True)]
    journal.say("Cohesion", f"{war.pair(scores)}.")
    if ending := verdict(war):
        journal.say("The war is over", ending)
        return
    for side in SIDES:
        if zones and resources(war, side) and state["picks"].get(f"supply-{side}") != NO_ROLL:
            _supply(war, journal, side)


def _supply(war: War, journal: Journal, side: int) -> None:
    values, label = war.tables.values("region-resource"), f"Resources, {war.names[side]}"
    usual = usual_supply(war, side)
    target = war.choose(journal, f"supply-{side}", list(war.zones), label, usual) or usual
    die = journal.roll(f"resource-{side}", values["dice"], label)
    gain = values["strength_gain"] if die >= war.strength(target, side) else 0
    words = f"Rolled {die} for {war.name(target)}. {war.change_one(target, side, gain)}"
    if die == values["exhausted_on"]:
        spent = resources(war, side)[0]
        war.make_special(spent, "")
        words += f" The Resource in {war.name(spent)} is used up."
    journal.say(label, words)
