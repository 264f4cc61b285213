"""A small companion, and a generator that works with it. Tests use this file as a site's own."""

from tableside import Option, Tool, view


class Bag(Tool):
    id, title, kind, verb = "g/bag", "Bag", "companion", "Fill the bag"

    def options(self):
        return [Option("size", "Tokens", 9, low=1, high=200)]

    def start(self, options, dice):
        return {"bag": list(range(1, options["size"] + 1)), "out": [], "note": ""}

    def step(self, state, action, dice):
        if action["do"] == "note":
            return {**state, "note": action["value"]}
        if action["do"] == "add":
            return {**state, "bag": [*state["bag"], 0]}
        drawn, rest = dice.draw(state["bag"], 1, "Token")
        return {**state, "bag": rest, "out": state["out"] + drawn}

    def view(self, state):
        return [
            view.text(f"{len(state['bag'])} left"),
            view.text(self.handoff(state) or "none", label="Out"),
            view.field("Note", state["note"], view.action("note")),
            view.group("Small print", [view.text("No peeking")]),
            view.button("Add a blank", view.action("add")) if not state["out"] else None,
            view.button("Draw", view.action("draw"), main=True) if state["bag"] else None,
            view.copy("Copy the note", state["note"]),
            view.share("Share a bag", self.id, {"size": 4}),
            view.print_page(),
        ]

    def game_name(self, state):
        return state["note"].partition("Call it ")[2]

    def carry(self, state):
        return {"note": state["note"]} if state["note"].startswith("Keep") else {}

    def handoff(self, state):
        return " ".join(map(str, state["out"])) or None


class Tally(Tool):
    id, title = "g/tally", "Tally"

    def options(self):
        return [Option("tokens", "From", "", source="g/bag")]

    def start(self, options, dice):
        return {"tokens": options["tokens"]}

    def view(self, state):
        return [
            view.text(state["tokens"] or "nothing", label="Got"),
            view.send("New bag", "g/bag", {"size": 3}),
            view.send("Give a blank", "g/bag", {}, view.action("add")),
        ]
