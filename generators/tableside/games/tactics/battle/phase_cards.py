"""The phase under way on the screen: its dice, who can act, and the active unit's orders."""

from collections.abc import Iterator
from itertools import groupby

from tableside import cards, view
from tableside.games.tactics import units
from tableside.games.tactics.battle import phases
from tableside.games.tactics.battle.model import Battle, other
from tableside.games.tactics.battle.phases import EXTRA, Active
from tableside.games.tactics.odds import battlefield
from tableside.games.tactics.solo import ai, plan_cards, troops
from tableside.games.tactics.solo.troops import ENEMY, MINE, Piece
from tableside.view import Node


def phase(battle: Battle) -> Node:
    now, rules = phases.current(battle), battle.state["rules"]
    mine = now["side"] == MINE
    hidden = mine and rules["free_first"] and bool(now["dice"]) and phases.free_left(battle) > 0
    buttons = [
        view.button(
            piece["name"] + (" (Delayed)" if "delayed" in piece["marks"] else ""),
            view.action("activate", piece=piece["id"]),
        )
        for piece in phases.able(battle)
    ]
    thrown = " · ".join(str(throw["value"]) for throw in now["dice"])
    return view.card(
        "Your phase" if mine else "Enemy phase",
        [
            view.text(_prompt(battle), tone="strong"),
            view.row(buttons, key="able") if buttons else None,
            *(() if hidden else _dice(battle)),
            cards.answer(battle.tables.entry("difficulty-free-targeting"))
            if mine and rules["free_targeting"]
            else None,
            *(_heroic(battle) if mine and rules["heroic"] else ()),
        ],
        note=f"dice {thrown}" if thrown and not hidden else None,
        tone="strong" if mine else "bad",
        key="phase",
    )


def active(battle: Battle) -> Node | None:
    acting: Active | None = battle.state["active"]
    piece = acting and battle.pieces[acting["piece"]]
    if not acting or not piece or piece["out"]:
        return None
    sheet = troops.sheet(battle.tables, battle.pieces, piece)
    regroup = piece["suppression"] and not acting["regrouped"]
    reach = battle.tables.values("mechanized-infantry-activation")["max_distance"]
    together = [
        view.button(one["name"], view.action("together", piece=one["id"]))
        for one in phases.partners(battle, piece)
    ]
    return view.card(
        piece["name"],
        [
            *(_orders(battle, piece, acting) if piece["side"] == ENEMY else ()),
            _suppression(battle, piece, acting),
            view.row(
                [
                    view.send("Odds", "tactics/odds", {"battle": for_odds(battle)}),
                    view.toggle("On Overwatch", piece["overwatch"], view.action("watch")),
                    view.button("It Regroups", view.action("regroup")) if regroup else None,
                    view.button("Delay it", view.action("delay"))
                    if phases.may_delay(battle, piece)
                    else None,
                ],
                key="actions",
            ),
            view.group(f'Mechanized: within {reach}", it activates with', [view.row(together)])
            if together
            else None,
            view.group("Profile and weapons", units.card_parts(battle.tables, sheet)),
        ],
        note="acts now",
        key="active",
    )


def for_odds(battle: Battle) -> str:
    """The active unit fires with the markers that it had before its activation shed any."""
    acting: Active | None = battle.state["active"]
    pieces = list(battle.pieces)
    if acting:
        pieces[acting["piece"]] = {**pieces[acting["piece"]], "suppression": acting["suppressed"]}
    return battlefield.write(pieces, acting["piece"] if acting else None)


def _prompt(battle: Battle) -> str:
    now = phases.current(battle)
    if not phases.able(battle):
        return "Nobody else can act in this phase."
    if now["side"] == ENEMY:
        activated = sum(spent["slot"] != EXTRA for spent in now["spent"])
        return f"Tap the one {ai.turn(battle.tables, activated)}."
    if not now["dice"]:
        return "Activate all the rest, in any order."
    return "Take your free activation." if phases.free_left(battle) > 0 else "Use your dice."


def _dice(battle: Battle) -> Iterator[Node]:
    now = phases.current(battle)
    if not now["dice"]:
        spent = "You have" if other(now["side"]) == MINE else "The enemy has"
        yield view.text(f"{spent} no Ready unit, so no dice are needed.", tone="muted")
        return
    ready, lines = battle.ready(now["side"]), []
    left = sorted(phases.dice_left(battle).values())
    for who, values in groupby(left, lambda value: _fitting(ready, value)):
        lines.append(f"{', '.join(map(str, values))} for {who}")
    if lines:
        yield view.text("; ".join(lines) + ".", label="Dice left")
    yield view.group("Initiative dice", map(view.roll, now["dice"]))


def _fitting(ready: list[Piece], die: int) -> str:
    fits = troops.names(piece for piece in ready if piece["reactions"] >= die)
    return "nobody" if not fits else "anyone" if len(fits) == len(ready) else ", ".join(fits)


def _heroic(battle: Battle) -> Iterator[Node]:
    entry = battle.tables.entry("difficulty-heroic-activation")
    buttons = [
        view.button(piece["name"], view.action("heroic", piece=piece["id"]))
        for piece in troops.in_play(battle.pieces, MINE)
        if piece["single"] and piece["kind"] != "vehicle"
        if piece["kind"] == "individual" or battle.terms["skirmish"]
    ]
    if battle.state["heroic_used"] >= entry.values["per_round"]:
        yield view.text(f"{entry.title} is used for this round.", tone="muted")
    elif buttons:
        yield view.group(entry.title, [cards.answer(entry), view.row(buttons)])


def _orders(battle: Battle, piece: Piece, acting: Active) -> Iterator[Node | None]:
    tables = battle.tables
    if "await-orders" in piece["marks"]:
        yield plan_cards.order_text(tables, "await-orders")
    elif piece["order"]:
        yield plan_cards.order_text(tables, piece["order"])
        yield view.button("Order done: it acts normally", view.action("order-done"))
    elif acting["ai_roll"]:
        role = view.choice("It is", piece["role"], ai.ROLES, view.action("role"))
        carries = piece["role"] in ("loaded", "empty")
        yield role if carries else None
        yield from ai.advice(
            tables,
            piece["role"],
            acting["facts"],
            acting["ai_roll"],
            lambda name: view.action("fact", name=name),
            None if carries else role,
        )
        for plan in battle.state["plans"]:
            settled = plan["picks"] and not plan["question"]
            if settled and plan["result"]["values"].get("lasts") == "battle":
                yield view.text(plan["picks"][0]["name"], label="Ignores", tone="warning")


def _suppression(battle: Battle, piece: Piece, acting: Active) -> Node | None:
    if not acting["suppressed"]:
        return None
    natural = battle.tables.values("suppressed-fire")["hit_natural"]
    figures = min(acting["suppressed"], troops.figures_left(piece))
    return view.text(
        f"{figures} of its figures Hit only on a natural {natural}. Its markers then go from "
        f"{acting['suppressed']} to {piece['suppression']}.",
        label="Suppressed",
        tone="warning",
    )
