"""The active unit's card: its orders, its target and its other actions."""

from collections.abc import Iterator

from tableside import bind, cards, counted, move, view
from tableside.games.tactics import units
from tableside.games.tactics.battle import passengers
from tableside.games.tactics.battle.moves import activations, tasks
from tableside.games.tactics.battle.parts import Active
from tableside.games.tactics.battle.rules import attacks, figures, phases
from tableside.games.tactics.battle.screens import attack, attack_result, hits
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.odds import battlefield
from tableside.games.tactics.solo import ai, plan_cards, troops
from tableside.games.tactics.solo.troops import ENEMY, Piece
from tableside.view import Node


def card(battle: Battle) -> Node | None:
    acting = battle.active
    if not acting:
        return None
    piece = battle.pieces[acting.piece]
    if piece.out and acting.target != piece.id and not (acting.attack and acting.attack.rolled):
        return None
    tables, advice = battle.tables, _advice(battle, piece, acting)
    sheet = battle.full_sheet(piece)
    kinds = [sheet.row, *(battle.full_sheet(one).row for one in battle.joined_to(piece))]
    profile, rules = units.card_parts(tables, sheet), advice.rules if advice else []
    return view.card(
        " with ".join(troops.names([piece, *battle.joined_to(piece)])),
        [
            *_immobilized(battle, piece, acting),
            *(advice.orders if advice else _plan_orders(battle, piece)),
            *(plan_cards.ignored_objectives(battle) if advice else ()),
            _suppression(battle, piece, acting),
            *_markers(battle, acting),
            *(cards.answer(row) for row in kinds if "suppression_removed" in row.values),
            *passengers.as_it_acts(battle, piece),
            *(() if battle.transport_of(piece) else hits.panel(battle, piece, acting)),
            *(advice.close_call if advice else ()),
            view.row(_actions(battle, piece, acting), key="actions"),
            *(() if acting.target == piece.id else hits.weapon_markers(battle, piece)),
            attack.tests(battle, piece, acting) if figures.standing(battle, piece) else None,
            *_with_other_units(battle, piece, acting),
            view.group("Profile and weapons", profile),
            _choices(battle, piece),
            view.group(
                "The rules behind its orders",
                [view.choice("Play it as", bind(piece, "role"), ai.ROLES), *rules],
            )
            if advice
            else None,
        ],
        note="acts now",
        tone="bad" if piece.side == ENEMY else None,
        key=f"active {piece.id}",
        reveal=True,
    )


def for_odds(battle: Battle) -> str:
    return battlefield.write(attacks.as_it_stands(battle))


def _actions(battle: Battle, piece: Piece, acting: Active) -> Iterator[Node]:
    if not battle.sheet(piece).missing:
        yield view.send("Odds", "tactics/odds", {"battle": for_odds(battle)})
    if acting.has_attacked or acting.task:
        return
    if not (is_aboard := battle.transport_of(piece)):
        yield view.toggle("On Overwatch", bind(piece, "overwatch").named("watch"))
    if piece.suppression and not is_aboard and not acting.regrouped:
        yield view.button(
            "It Regroups", move(activations.regroup, battle, piece, acting).named("regroup")
        )
    if phases.may_delay(battle, piece) and not (acting.repair or acting.heroic):
        yield view.button("Delay it", move(activations.delay, battle, piece).named("delay"))


def _choices(battle: Battle, piece: Piece) -> Node:
    names = ("vehicle-actions",) if piece.kind == "vehicle" else attack.INFANTRY_ACTIONS
    rules = map(battle.tables.entry, ("target-selection", *names))
    return view.group("Targets and actions", map(cards.answer, rules))


def _with_other_units(battle: Battle, piece: Piece, acting: Active) -> Iterator[Node]:
    def group(title: str, name: str, buttons: list[Node]) -> Node:
        rule = battle.tables.entry(name)
        return view.group(
            title, [cards.answer(rule), view.row(buttons), *cards.rulings(rule.rulings)]
        )

    if not acting.heroic and (partners := phases.partners(battle, piece)):
        buttons = [
            view.button(one.short_name, move(activations.together, battle, one)) for one in partners
        ]
        yield group("Mechanized: activate with it", "mechanized-infantry-activation", buttons)
    if squads := phases.commandable(battle, piece):
        buttons = [
            view.button(
                one.short_name,
                move(activations.command, battle, piece, one).named("command", piece=one.id),
            )
            for one in squads
        ]
        yield group("Direct Command: join a unit", "leader-direct-command", buttons)


def _advice(battle: Battle, piece: Piece, acting: Active) -> ai.Advice | None:
    """None for the player's units, and for one that a Battle Plan has given orders."""
    if not acting.ai_roll or piece.order or "await-orders" in piece.marks:
        return None
    advice = ai.advice(battle.tables, piece.role, acting.facts, acting.ai_roll)
    if attacks.is_immobilized(battle, piece):
        advice.orders[:] = _orders_in_place(battle, piece, acting)
    if piece.role in ("loaded", "empty"):
        does = move(activations.aboard, piece).named("aboard")
        advice.orders.insert(0, view.toggle("Its squad is aboard", piece.role == "loaded", does))
    return advice


def _orders_in_place(battle: Battle, piece: Piece, acting: Active) -> Iterator[Node]:
    """What is left of a vehicle's orders when it cannot move. It has been fired on by now."""
    if piece.role in ("loaded", "empty"):
        first = "Unloads its squad" if piece.role == "loaded" else "Stays put"
        yield view.text(f"{first}, and fires at whatever threatens its squad.", tone="strong")
        return
    target = "whoever attacked it" if "attacked" in acting.facts else "its priority target"
    yield view.text(f"Stays put and fires at {target}.", tone="strong")
    yield cards.answer(battle.tables.entry("ai-target-priority"))


def _immobilized(battle: Battle, piece: Piece, acting: Active) -> Iterator[Node]:
    if acting.repair:
        yield view.text(acting.repair.words, tone="strong")
        yield from attack_result.dice(acting.repair)
    if piece.out or not attacks.is_immobilized(battle, piece):
        return
    yield view.text("It cannot move, but can still fire.", label="Immobilized", tone="warning")
    skilled = tasks.DAMAGE_CONTROL in piece.unit.skills and not battle.sheet(piece).missing
    if skilled and acting.markers.immobilized and not acting.repair:
        yield view.button("Roll for Damage control", move(tasks.repair, battle, acting))
    yield from cards.rulings(battle.tables.entry("target-the-tracks").rulings)


def _plan_orders(battle: Battle, piece: Piece) -> Iterator[Node]:
    if "await-orders" in piece.marks:
        yield plan_cards.order_text(battle.tables, "await-orders")
    elif piece.order:
        yield plan_cards.order_text(battle.tables, piece.order)
        yield view.button("Order done: it acts normally", piece.order_done)


def _markers(battle: Battle, acting: Active) -> Iterator[Node]:
    """Those that it began with. Its activation has taken them off."""
    had, tables = acting.markers, battle.tables
    if had.stunned:
        words = f"Half Speed and no attack for {counted(had.stunned, 'figure')}."
        yield view.text(words, label="Stunned", tone="warning")
    if had.overheated:
        lost = counted(tables.values("trait-overheat")["shots_lost"], "shot")
        words = f"That weapon has {lost} fewer, and takes no new marker."
        yield view.text(words, label="Overheated", tone="warning")
    if had.targeting:
        words = "It can fire at its marker with no Indirect Fire test."
        yield view.text(words, label="Targeting", tone="warning")


def _suppression(battle: Battle, piece: Piece, acting: Active) -> Node | None:
    if not (markers := phases.suppression_as_it_acts(battle, acting)):
        return None
    natural = battle.tables.values("suppressed-fire")["hit_natural"]
    heroes = sum(not leader.can_be_suppressed for leader in battle.joined_to(piece))
    count = min(markers, battle.figures(piece) - heroes)
    some = "1 figure Hits" if count == 1 else f"{count} figures Hit"
    who = "It Hits" if count == battle.figures(piece) else some
    words = f"{who} only on a natural {natural}."
    if markers > piece.suppression:
        words += f" Its markers then go from {markers} to {piece.suppression}."
    return view.text(words, label="Suppressed", tone="warning")
