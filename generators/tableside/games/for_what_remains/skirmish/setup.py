"""The screen before a skirmish: teams, settings, the scenario and how to lay out the table."""

from tableside import cards, move, view
from tableside.games.for_what_remains.bag import new_tokens
from tableside.games.for_what_remains.bag_view import difficulty_choice, setting
from tableside.games.for_what_remains.skirmish import campaign, card_editor, roster, two_players
from tableside.games.for_what_remains.skirmish.state import KILL_THEM_ALL, Skirmish
from tableside.games.for_what_remains.teams import AI, YOU
from tableside.view import Node

_DICE = {"": "I roll my own"} | {str(sides): f"D{sides}" for sides in (4, 6, 8, 10, 12, 20)}
_LEFT_CAMPAIGN = (
    "The last game's campaign is not carried over: everyone is a Recruit, with no experience. "
    "If you tapped Start over, Undo brings it back."
)
USES = (
    "battleground",
    "placing-scavenge-tokens",
    "starting-areas",
    "character-selection",
    "character-placement",
)
"""The steps of laying out the table, in order."""


def set_campaign(skirmish: Skirmish, on: bool) -> None:
    skirmish.campaign = on
    if on:  # The campaign guide's scenarios have victory terms of their own.
        skirmish.scenario = "other"


def begin(skirmish: Skirmish) -> None:
    skirmish.tokens = new_tokens(skirmish.tables, skirmish.fielded())
    skirmish.phase, skirmish.victory_points = "play", dict.fromkeys(skirmish.sides, 0)
    skirmish.left_campaign, skirmish.ready = False, []


def screen(skirmish: Skirmish) -> list[Node | None]:
    scenarios = {KILL_THEM_ALL: skirmish.tables.entry(KILL_THEM_ALL).title, "other": "Another"}
    saved = " and ".join(str(skirmish.experience_of(side)) for side in skirmish.players)
    progress = f"scenario {skirmish.scenario_number}, {saved} experience saved"
    two = skirmish.two_players
    campaigning = move(set_campaign, skirmish).named("set", name="campaign")
    return [
        view.heading("Set up the skirmish"),
        view.text(_LEFT_CAMPAIGN, tone="warning") if skirmish.left_campaign else None,
        _promotions(skirmish),
        *(two_players.name_fields(skirmish) if two else _solo_teams(skirmish)),
        view.toggle("Campaign: earn experience", skirmish.campaign, campaigning),
        view.text(progress, label="Campaign") if skirmish.campaign else None,
        view.choice("Scenario", setting(skirmish, "scenario"), scenarios),
        view.counter("Skirmish points", setting(skirmish, "points"), low=1),
        _laying_out(skirmish),
        two_players.pass_the_phone(skirmish, "team") if two else None,
        None if two else card_editor.panel(skirmish, [AI, YOU]),
        campaign.history(skirmish),
        view.button(
            "Begin the skirmish", move(begin, skirmish), main=not two_players.waiting(skirmish)
        ),
    ]


def _solo_teams(skirmish: Skirmish) -> list[Node | None]:
    teams = [roster.team(skirmish, side) for side in skirmish.sides]
    return [*teams, *roster.warnings(skirmish, YOU), *settings(skirmish)]


def _promotions(skirmish: Skirmish) -> Node | None:
    """Unfolded after a skipped scenario, which pays on the way to this screen."""
    if not (skirmish.campaign and any(map(skirmish.experience_of, skirmish.players))):
        return None
    latest = skirmish.results[-1]
    skipped = bool(latest.earned) and not (latest.won or skirmish.two_players)
    nodes = campaign.promotions(skirmish)
    return view.group("Promotions", nodes, folded=not skipped, key=f"promotions {skipped}")


def _laying_out(skirmish: Skirmish) -> Node:
    rules = (cards.answer(skirmish.tables.entry(name))["text"] for name in USES)
    steps = view.items(rules, numbered=True)
    if skirmish.scenario != KILL_THEM_ALL:
        first = view.text("The scenario's own instructions come first.", tone="muted")
        return view.group("Lay out the table", [first, steps])
    each = skirmish.tables.values(KILL_THEM_ALL)["tokens_per_player"]
    scavenge = view.text(f"{each} placed by each side", label="Scavenge tokens")
    terms = cards.answer(skirmish.tables.entry(KILL_THEM_ALL))
    return view.group("Lay out the table", [steps, scavenge, terms])


def settings(skirmish: Skirmish) -> list[Node | None]:
    offer = "Pick the die, and the phone rolls and remembers the AI's orders."
    return [
        difficulty_choice(skirmish.tables, setting(skirmish, "difficulty")),
        view.choice("The die in your box", setting(skirmish, "die"), _DICE),
        None if skirmish.die else view.text(offer, tone="muted"),
        view.toggle("I draw from the real bag", setting(skirmish, "real_bag")),
    ]
