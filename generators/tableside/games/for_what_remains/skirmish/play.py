"""The screen during a skirmish."""

from tableside import joined, move, view
from tableside.games.for_what_remains import bag, bag_view
from tableside.games.for_what_remains.skirmish import (
    activation,
    battleground,
    card_editor,
    draws,
    setup,
    target_order,
    two_players,
)
from tableside.games.for_what_remains.skirmish.campaign import finish, restart
from tableside.games.for_what_remains.skirmish.state import Skirmish
from tableside.games.for_what_remains.teams import AI, RIVAL, YOU
from tableside.view import Node

RULE_LINKS = {
    YOU: {
        "movement": "Move",
        "ranged-combat": "Shoot",
        "close-combat": "Close Combat",
        "abilities": "Ability",
    },
    AI: {
        "closest-character": "Closest",
        "weakest-character": "Weakest",
        "highest-value-character": "Highest Value",
    },
}


def screen(skirmish: Skirmish) -> list[Node | None]:
    winner, two = battleground.winner(skirmish), skirmish.two_players
    if winner:
        title, tone = ("You have won", "good") if winner == YOU else ("The AI has won", "bad")
        if two:
            title, tone = f"{skirmish.player_names[winner]} has won", "good"
        ending = move(finish, skirmish, "won" if winner == YOU else "lost")
        wiped_out = not skirmish.bag.living(skirmish.opponent(winner))
        why = view.text("The whole other team is defeated.") if wiped_out else None
        lead: list[Node | None] = [
            view.card(title, [why], tone=tone, key="winner", reveal=True),
            view.button("Finish the skirmish", ending, main=True),
        ]
    else:
        lead = [
            _actor(skirmish),
            bag_view.progress(skirmish.bag),
            _next_tokens(skirmish),
            *draws.controls(skirmish),
        ]
    won, lost = (
        (f"{skirmish.player_names[s]} won" for s in (YOU, RIVAL)) if two else ("I won", "I lost")
    )
    endings = [
        view.button(won, move(finish, skirmish, "won"), tone="good"),
        view.button(lost, move(finish, skirmish, "lost"), tone="good" if two else "bad"),
        view.button("A draw", move(finish, skirmish, "drawn")) if two else None,
        view.button("Restart it", move(restart, skirmish)),
    ]
    sides = skirmish.sides if two else skirmish.sides[::-1]
    ruled = (
        [name for name in bag.USES if name != "ai-action-tokens"]
        if two
        else (*bag.USES, *activation.USES, *RULE_LINKS[AI])
    )
    return [
        *lead,
        battleground.scoreboard(skirmish),
        battleground.scavenge_tokens(skirmish),
        *(battleground.team(skirmish, side) for side in sides),
        bag_view.drawn_so_far(skirmish.bag),
        draws.extra_token(skirmish.bag),
        None if two else view.group("Settings", setup.settings(skirmish)),
        card_editor.panel(skirmish, sides),
        None if winner else view.group("End the skirmish", [view.row(endings)]),
        *bag_view.rulings(skirmish.tables, ruled),
    ]


def _next_tokens(skirmish: Skirmish) -> Node | None:
    if skirmish.two_players and not skirmish.bag.tokens.bag:
        return two_players.pass_the_phone(skirmish, "tokens")
    return bag_view.selection(skirmish.bag)


def _actor(skirmish: Skirmish) -> Node | None:
    # Once somebody has chosen for the next round, the last action of this one is over.
    if not skirmish.bag.tokens.draws or skirmish.ready:
        return None
    token, nodes = skirmish.bag.tokens.draws[-1].token, list[Node | None]()
    fighter = None if token in bag.FACTION.values() else skirmish.find(token)
    if fighter:
        nodes.append(view.text(fighter.health, tone="muted"))
        if skirmish.turn and not fighter.defeated:
            nodes += activation.Activation(skirmish, skirmish.turn).view()
        nodes.append(battleground.profile(fighter))
    side = skirmish.bag.side_of(token)
    rules = RULE_LINKS[AI if side == AI else YOU]
    links = (view.link(skirmish.tables.full_id(to), text) for to, text in rules.items())
    nodes.append(view.text(joined(links, " · "), label="Targets" if side == AI else "One action"))
    if fighter and side == AI and not fighter.defeated:
        nodes.append(target_order.panel(skirmish, fighter))
    # Beside the real bag's list of names, a second list would invite the wrong tap.
    if not skirmish.uses_real_bag:
        nodes += battleground.targets(skirmish, side)
    if fighter:
        nodes.append(battleground.carrying(skirmish, fighter, "Carries a scavenge token"))
    return bag_view.actor(skirmish.bag, nodes)
