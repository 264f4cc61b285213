"""The skirmish's screens: setup, play and aftermath, and each player's secret choices."""

from collections.abc import Sequence

from tableside import Dice, Option, Options, State, Tool
from tableside.games.for_what_remains import bag
from tableside.games.for_what_remains.skirmish import (
    activation,
    campaign,
    play,
    roster,
    setup,
    two_players,
)
from tableside.games.for_what_remains.skirmish.state import KILL_THEM_ALL, Skirmish
from tableside.games.for_what_remains.teams import AI, YOU
from tableside.view import Action, Node

_SCREENS = {"setup": setup.screen, "play": play.screen, "over": campaign.aftermath}


class SkirmishCompanion(Tool[Skirmish]):
    id = "for-what-remains/skirmish"
    title = "Skirmish"
    about = (
        "Runs the bag, injuries, victory points and experience, against the AI or for two players."
    )
    aliases = (
        *("solo skirmish", "solo companion", "play solitaire", "two players on one phone"),
        *("game tracker", "campaign tracker"),
    )
    kind = "companion"
    verb = "Set up"
    uses = (
        *bag.USES,
        *activation.USES,
        *roster.USES,
        *campaign.USES,
        KILL_THEM_ALL,
        *setup.USES,
        *play.RULE_LINKS[YOU],
        *play.RULE_LINKS[AI],
        "attack-roll",
        "scavenging",
        "skirmish-points",
    )

    def options(self) -> Sequence[Option]:
        return [Option("players", "Players", "1", choices={"1": "1, against the AI", "2": "2"})]

    def start(self, options: Options, dice: Dice) -> Skirmish:
        points = self.tables.values("skirmish-points")["sizes"]["first_game"]
        two = options["players"] == "2"
        return Skirmish(tables=self.tables, characters=[], points=points, two_players=two)

    def carry(self, skirmish: Skirmish) -> State:
        """The teams, typed cards and settings, without what a campaign gave them."""
        for fighter in skirmish.characters:
            fighter.heal()
            if skirmish.campaign:
                fighter.level, fighter.fielded = 1, True
        return {
            "characters": skirmish.characters,
            "difficulty": skirmish.difficulty,
            "die": skirmish.die,
            "player_names": skirmish.player_names,
            "real_bag": skirmish.real_bag,
        } | ({"left_campaign": True} if skirmish.campaign else {"points": skirmish.points})

    def step(self, skirmish: Skirmish, action: Action, dice: Dice) -> Skirmish:
        super().step(skirmish, action, dice)
        if skirmish.turn:
            activation.Activation(skirmish, skirmish.turn).resolve(dice)
        return skirmish

    def view(self, skirmish: Skirmish) -> Sequence[Node | None]:
        if skirmish.looking:
            return two_players.private_screen(skirmish, skirmish.looking)
        return [*_SCREENS[skirmish.phase](skirmish), campaign.start_over_warning(skirmish)]

    def private_to(self, skirmish: Skirmish) -> str | None:
        return skirmish.looking and skirmish.player_names[skirmish.looking]

    def data(self, skirmish: Skirmish) -> State:
        return {
            "phase": skirmish.phase,
            "players": len(skirmish.players),
            "round": skirmish.bag.tokens.round if skirmish.phase == "play" else None,
            "experience": skirmish.experience,
            "won": [result.won for result in skirmish.results],
        }
