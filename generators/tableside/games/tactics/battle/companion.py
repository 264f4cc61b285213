"""The battle companion: one game that uses all of the solo generators."""

from collections.abc import Callable, Iterable, Sequence

from tableside import Dice, Option, Options, State, Tool, view
from tableside.games.tactics import units
from tableside.games.tactics.battle import components, passengers, setup, wrecks
from tableside.games.tactics.battle.moves import reserves
from tableside.games.tactics.battle.moves.advantages import ALL as ADVANTAGES
from tableside.games.tactics.battle.parts import SIDES
from tableside.games.tactics.battle.rules import scoring
from tableside.games.tactics.battle.screens import (
    active_unit,
    advantages,
    attack,
    phase,
    result,
    roster,
    round_report,
    stages,
)
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.campaign import ticket
from tableside.games.tactics.odds import calculator
from tableside.games.tactics.scenarios import briefing
from tableside.games.tactics.solo import ai, arrivals, enemy_table, placeholders, plans
from tableside.games.tactics.solo.troops import ENEMY, MINE
from tableside.view import Node

_SCREENS: dict[str, Callable[[Battle], Iterable[Node | None]]] = {
    "deploy": stages.deploy,
    "report": stages.report,
    "phase": phase.screen,
    "clock": advantages.clock_choice,
    "morale": stages.failed_morale,
    "losses": stages.losses,
}
_BY_HAND = "It can fight on, but you must test its Morale and take off its Suppression yourself."


class BattleCompanion(Tool[Battle]):
    id = "tactics/battle"
    title = "Battle tracker"
    about = "A whole battle, from deployment to the final score: solo, or for two on one phone."
    aliases = (
        *("solo battle", "round tracker", "play solo", "unit tracker", "solo companion"),
        *("two players", "pick-up game tracker", "play against a friend"),
    )
    kind = "companion"
    verb = "Set up a battle"
    version = 2
    main_table = enemy_table.TABLE
    uses = (
        *(*briefing.USES, *arrivals.USES, *plans.USES, *ai.USES, *attack.USES, *calculator.USES),
        *("calling-support", "support-availability", "support-types"),
        *("initiative", "delaying", "mechanized-infantry-activation", "action-regroup"),
        *("suppressed-fire", "morale", "leader-inspiration", "leader-morale-reroll", "trait-burn"),
        *("component-clock", "story-points", "spending-story-points", "difficulty-morale-cap"),
        *("difficulty-heroic-activation", "difficulty-free-targeting"),
        *("leader-direct-command", "swift-bonds-of-inspiration", *ADVANTAGES, *reserves.USES),
        *(*passengers.USES, wrecks.RULE, round_report.HORDE),
    )

    def also_uses(self) -> Sequence[str]:
        support = self.tables.values("support-types")["options"]
        return [*units.also_uses(self.tables), *support, *components.uses(self.tables)]

    def options(self) -> Sequence[Option]:
        return setup.options(self.tables)

    def start(self, options: Options, dice: Dice) -> Battle:
        return setup.start(self.tables, options, dice, self.game_id)

    def step(self, battle: Battle, action: view.Action, dice: Dice) -> Battle:
        # A Secondary Objective pays its story point on completion (page 54).
        before = scoring.story_points_earned(battle)
        super().step(battle, action, dice)
        battle.story_points += scoring.story_points_earned(battle) - before
        return battle

    def view(self, battle: Battle) -> Sequence[Node | None]:
        stage, species = battle.stage, placeholders.species_card(battle)
        if stage in ("clock", "morale"):
            return [stages.status(battle), species, *_SCREENS[stage](battle)]
        return [
            stages.status(battle) if stage != "deploy" else None,
            species,
            *placeholders.groups(battle, battle.pieces, _BY_HAND),
            *(
                result.screen(battle, self.other_tags)
                if stage == "over"
                else _SCREENS[stage](battle)
            ),
            *stages.pinned(battle),
            *(roster.army(battle, side) for side in (SIDES if battle.two else (ENEMY, MINE))),
        ]

    def handoff(self, battle: Battle) -> str:
        return active_unit.for_odds(battle)

    def game_name(self, battle: Battle) -> str | None:
        return " v ".join(map(battle.who, SIDES)) if battle.two else None

    def tags(self, battle: Battle) -> Sequence[str]:
        return [ticket.battle_tag(battle.ticket)] if battle.ticket else []

    def upgrade(self, state: State, version: int) -> State:
        """Version 2 added the id."""
        return {**state, "game_id": self.game_id}

    def data(self, battle: Battle) -> State:
        score = scoring.score(battle)
        kept = ("side", "name", "left", "suppression", "out")
        return {
            **{name: getattr(battle, name) for name in ("stage", "round", "clock", "story_points")},
            "vp": score.vp,
            **({"second_vp": scoring.score(battle, ENEMY).vp} if battle.two else {}),
            "result": score.result if battle.stage == "over" else None,
            "units": [{name: getattr(piece, name) for name in kept} for piece in battle.pieces],
        }
