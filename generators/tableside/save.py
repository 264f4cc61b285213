"""The versioned save: state and not a replay, so a corrected table cannot rewrite a game."""

import hashlib
import itertools
import json
from contextlib import suppress

from tableside import limits, patch
from tableside.errors import Refusal
from tableside.options import Options
from tableside.session import Moment, Session
from tableside.tables import Json
from tableside.tool import Tool

FORMAT = 1


def write(session: Session, screen: Json = None) -> str:
    """The session as text. `screen` lets a page paint before Python is up, and is disposable."""
    kept = {"now": session.now, "undo": session.history}
    head = {"tableside": "save", "format": FORMAT, "tool": session.tool.id}
    head |= {"version": session.tool.version, "check": _checksum(kept)}
    return json.dumps(head | kept | {"screen": screen}, separators=(",", ":"))


def read(tool: Tool, text: str) -> Session:
    """Open a save, or refuse it with the reason."""
    save = _parse(text)
    if save.get("tool") != tool.id:
        raise Refusal(f"This save is for {save.get('tool')}, not {tool.id}. Open it there.")
    numbers = [save.get("format"), save.get("version")]
    if all(isinstance(number, int) for number in numbers) and (
        save["format"] > FORMAT or save["version"] > tool.version
    ):
        raise Refusal("This save was made by a newer Tableside. Update the site to open it.")
    kept = {"now": save.get("now"), "undo": save.get("undo")}
    sound = all(isinstance(number, int) and number >= 1 for number in numbers)
    if not sound or save.get("check") != _checksum(kept):
        raise Refusal("This save is damaged: it is not as it was written. Open another copy.")
    session = Session(tool)
    session.now, session.history = save["now"], save["undo"]
    if save["version"] < tool.version:
        _upgrade(session, save["version"])
    session.now["options"] = _still_valid(tool, session.now["options"])
    return session


def _parse(text: str) -> dict[str, Json]:
    if len(text) > limits.SAVE_SIZE:
        raise Refusal(f"This file is past the limit of {limits.SAVE_SIZE:,} characters for a save.")
    text = text.lstrip("\ufeff")
    try:
        save = json.loads(text)
    except (ValueError, RecursionError):
        if '"tableside"' in text[:40]:
            raise Refusal("This save is damaged or cut short. Open another copy.") from None
        save = None
    if not isinstance(save, dict) or save.get("tableside") != "save":
        raise Refusal("This is not a Tableside save. Choose a file that Tableside wrote.")
    return save


def _checksum(kept: Json) -> str:
    return hashlib.sha256(json.dumps(kept, sort_keys=True).encode()).hexdigest()[:16]


def _still_valid(tool: Tool, saved: Options) -> Options:
    """The saved options, where the tool still takes them; the defaults for the rest."""
    options: Options = {}
    for option in tool.options():
        options[option.name] = option.default
        with suppress(Refusal, KeyError):
            options[option.name] = option.read(saved[option.name])
    return options


def _upgrade(session: Session, version: int) -> None:
    """Bring every moment up to date, so that undo survives too."""
    moments: list[Moment] = list(
        itertools.accumulate(reversed(session.history), patch.apply, initial=session.now)
    )
    for moment in moments:
        moment["options"] = _still_valid(session.tool, moment["options"])
        if game := moment["game"]:
            for older in range(version, session.tool.version):
                game["state"] = session.tool.upgrade(game["state"], older)
            game["last"] = None
    session.now = moments[0]
    session.history = [patch.difference(a, b) for a, b in itertools.pairwise(moments)][::-1]
