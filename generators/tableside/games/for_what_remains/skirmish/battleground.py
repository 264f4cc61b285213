"""The characters in play: injuries, scavenge tokens and victory points."""

from tableside import bind, cards, move, view
from tableside.games.for_what_remains.skirmish.activation import order_words
from tableside.games.for_what_remains.skirmish.state import KILL_THEM_ALL, Fighter, Skirmish
from tableside.games.for_what_remains.teams import AI, YOU, Side
from tableside.view import Node


def set_engaged(skirmish: Skirmish, who: Fighter, engaged: bool) -> None:
    who.engaged = engaged
    if engaged:
        skirmish.end_order(who)


def set_injuries(skirmish: Skirmish, who: Fighter, injuries: int) -> None:
    if injuries > who.injuries:
        skirmish.end_order(who)
    who.injuries, skirmish.struck = injuries, ""
    if who.defeated:
        who.carrying = False
        skirmish.bag.remove_defeated(who)
        skirmish.ready = [side for side in skirmish.ready if side != who.side]


def hit(skirmish: Skirmish, who: Fighter) -> None:
    dealt = skirmish.tables.values("attack-roll")["injuries_per_attack"]
    set_injuries(skirmish, who, who.injuries + dealt)
    skirmish.struck = who.id


def targets(skirmish: Skirmish, side: Side) -> list[Node | None]:
    """Whom `side` can injure, so that a hit needs no scrolling to the target's row."""
    buttons = []
    for fighter in skirmish.fielded(skirmish.opponent(side)):
        if not fighter.defeated:
            label = skirmish.names[fighter.id] + (f": {fighter.health}" if fighter.injuries else "")
            buttons.append(view.button(label, move(hit, skirmish, fighter)))
    attack = view.link(skirmish.tables.full_id("attack-roll"), "attack")
    asked = view.text(["Tap anyone its ", attack, " injures:"], tone="muted")
    return [asked, view.row(buttons, key="targets"), _after_hit(skirmish)] if buttons else []


def _after_hit(skirmish: Skirmish) -> Node | None:
    """What to do with the target's counters."""
    if not skirmish.struck:
        return None
    who = skirmish.find(skirmish.struck)
    if who.defeated:
        words = "defeated. Remove its counter, and leave any scavenge token in its space."
    elif who.injured:
        words = "flip its top counter."
    else:
        words = f"remove its top counter. It is now {who.health}."
    return view.text(f"{skirmish.bag.name_with_side(who.id)}: {words}", tone="warning")


def victory_points(skirmish: Skirmish, side: Side) -> int:
    if skirmish.scenario != KILL_THEM_ALL:
        return skirmish.victory_points[side]
    rule = skirmish.tables.values(KILL_THEM_ALL)
    defeated = sum(f.defeated for f in skirmish.fielded(skirmish.opponent(side)))
    carried = sum(fighter.carrying for fighter in skirmish.fielded(side))
    return int(defeated * rule["per_defeated"] + carried * rule["per_scavenge_token"])


def winner(skirmish: Skirmish) -> Side | None:
    """Who has won Kill Them All. Other scenarios' terms are not in the rulebook."""
    if skirmish.scenario != KILL_THEM_ALL:
        return None
    needed = skirmish.tables.values(KILL_THEM_ALL)["points_to_win"]
    for side, opponent in (skirmish.sides, skirmish.sides[::-1]):
        if victory_points(skirmish, side) >= needed or not skirmish.bag.living(opponent):
            return side
    return None


def score(skirmish: Skirmish) -> str:
    points = {side: victory_points(skirmish, side) for side in skirmish.sides}
    if not skirmish.two_players:
        return f"you {points[YOU]}, AI {points[AI]}"
    # A name may end in a number, as "Player 1" does.
    return ", ".join(f"{n} for {skirmish.player_names[side]}" for side, n in points.items())


def scoreboard(skirmish: Skirmish) -> Node:
    if skirmish.scenario == KILL_THEM_ALL:
        needed = skirmish.tables.values(KILL_THEM_ALL)["points_to_win"]
        return view.text(f"{score(skirmish)}; first to {needed}", label="Victory points")
    labels = {side: f"{skirmish.whose(side)} victory points" for side in skirmish.sides}
    return view.row(
        view.counter(label, bind(skirmish.victory_points, side).named("victory-points", side=side))
        for side, label in labels.items()
    )


def team(skirmish: Skirmish, side: Side) -> Node:
    rows = [_fighter_card(skirmish, fighter) for fighter in skirmish.fielded(side)]
    return view.group(f"{skirmish.whose(side)} team", rows, folded=False, key=f"fielded {side}")


def profile(fighter: Fighter) -> Node | None:
    """The attributes of its top counter, if the player typed them in."""
    typed = "" if fighter.defeated else fighter.cards.profiles[fighter.level_now - 1]
    headings = fighter.tables.values("attributes")["headings"]
    return view.table(headings, [typed.split()]) if typed else None


def _fighter_card(skirmish: Skirmish, fighter: Fighter) -> Node:
    who, name, order = fighter.id, skirmish.names[fighter.id], fighter.order
    if fighter.defeated:
        return view.card(name, [], note=fighter.health, tone="muted", key=who)
    injure = move(set_injuries, skirmish, fighter).named("injuries", who=who)
    fatal = fighter.level * fighter.injuries_per_level
    controls = [view.counter("Injuries", fighter.injuries, injure, high=fatal, repeats=False)]
    if fighter.side == AI:
        engage = move(set_engaged, skirmish, fighter).named("engaged", who=who)
        controls.append(view.toggle("Engaged", fighter.engaged, engage))
    if order and not (order.result or order.note):
        order = None  # The player rolled it and made no note, so there is nothing to show.
    return view.card(
        name,
        [
            view.text(order_words(fighter, order), label="Order") if order else None,
            profile(fighter),
            view.row(controls),
        ],
        note=fighter.health + (", has a scavenge token" if fighter.carrying else ""),
        tone="warning" if fighter.injured else None,
        key=who,
    )


def carrying(skirmish: Skirmish, fighter: Fighter, label: str) -> Node | None:
    """A switch, if the character carries a scavenge token or could pick one up."""
    placed = skirmish.tables.values(KILL_THEM_ALL)["tokens_per_player"] * len(skirmish.sides)
    free = skirmish.scenario != KILL_THEM_ALL or _carried(skirmish) < placed
    if fighter.carrying or (free and not fighter.defeated):
        return view.toggle(label, bind(fighter, "carrying", who=fighter.id))
    return None


def scavenge_tokens(skirmish: Skirmish) -> Node:
    switches = (
        carrying(skirmish, f, skirmish.bag.name_with_side(f.id)) for f in skirmish.fielded()
    )
    inside = [view.row(switches), cards.answer(skirmish.tables.entry("scavenging"))]
    return view.group(f"Scavenge tokens: {_carried(skirmish)} carried", inside, key="scavenge")


def _carried(skirmish: Skirmish) -> int:
    return sum(fighter.carrying for fighter in skirmish.fielded())
