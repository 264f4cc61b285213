"""The browser's one door into Python: JSON text in, JSON text out, and no session kept between."""

import json
from collections.abc import Callable

from tableside import markup, save, share
from tableside.dice import summary
from tableside.errors import Refusal
from tableside.screen import screen
from tableside.session import Session
from tableside.tables import Json, Tables
from tableside.toolbox import Toolbox


class Bridge:
    """`read(name)` gives the text of `tools.json` or `games/<game>.json`, as the build wrote it."""

    def __init__(self, read: Callable[[str], str]) -> None:
        index = json.loads(read("tools.json"))

        def load(game: str) -> Json:
            return json.loads(read(f"games/{game}.json")) if game in index["games"] else None

        self.toolbox = Toolbox(Tables(load), index["classes"])

    def __call__(self, request: str) -> str:
        """Answer one request.

        `{"rows": table}` gives `{"rows": [[lowest total, range, words]]}`. Otherwise it holds
        `tool`, a fresh `seed`, the `save` if there is one, and an `action`, a `link` or neither;
        the answer holds the new `save`, whose `screen` is what to draw, and perhaps a `notice`.
        A refusal is `{"error", "option", "bad_save"}`.
        """
        try:
            return json.dumps(self._answer(json.loads(request)))
        except Refusal as refusal:
            return json.dumps({"error": str(refusal), "option": refusal.option})
        except Exception as fault:  # A faulty tool must not take the page or the save with it.
            message = f"This tool hit a fault, and nothing was changed: {fault!r}"
            return json.dumps({"error": message})

    def _answer(self, request: dict[str, Json]) -> dict[str, Json]:
        if "rows" in request:
            rows = self.toolbox.tables.table(request["rows"]).rows
            return {"rows": [[r.min, r.range, markup.plain(summary(r.cells))] for r in rows]}
        tool, notice = self.toolbox[request["tool"]], None
        try:
            session = (
                Session(tool) if request.get("save") is None else save.read(tool, request["save"])
            )
        except Refusal as refusal:
            return {"error": str(refusal), "bad_save": True}
        if request.get("link"):
            notice = share.follow(session, request["link"], request["seed"])
        elif action := request.get("action"):
            if action["do"] == "start":
                session.start(request["seed"])
            else:
                session.do(action)
        return {"save": save.write(session, screen(session)), "notice": notice}
