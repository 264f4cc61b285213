"""Tables and lists in Markdown, with the dice forms of Obsidian's Dice Roller and Iron Vault."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath

from tableside.notation import looks_like_dice
from tableside_site.faults import Faults
from tableside_site.importing.drafts import Draft, roll_mark
from tableside_site.importing.grids import Line, read_grid
from tableside_site.importing.lists import BULLET, read_list
from tableside_site.importing.plain_text import from_markdown
from tableside_site.importing.spans import dice_in, is_range, without_dice
from tableside_site.reader import loading, nodes

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)---[ \t]*\n", re.DOTALL)
_RULE = re.compile(r"[\s>]*\|?(\s*:?-+:?\s*\|)+(\s*:?-+:?)?\s*")
_ITEM = re.compile(rf"{BULLET.pattern}|\s*\d+([-–]\d+)?[.)]\s+")
_BLOCK_ID = re.compile(r"\^([\w-]+)")
_BAR = re.compile(r"(\\\||`dice:[^`]*`|\[\[[^\[\]]*\]\])|\|")
_CALL = re.compile(
    r"(?P<count>[^\[]*)(?:\[\[|\[\]\()(?P<note>[^\^\])]*?)#?\^(?P<id>[\w-]+)[\])]+(?P<more>.*)"
)
_MOST_REPEATS = 20


@dataclass
class _Block:
    """A table or list, with the heading and paragraph above it and the id below it."""

    lines: list[tuple[int, str]]
    is_table: bool
    heading: str
    lead: str
    block_id: str = ""


def has_table(text: str) -> bool:
    return any(_RULE.fullmatch(line) for line in text.split("\n") if len(line) < 10_000)


def read_markdown(text: str, file: str) -> list[Draft]:
    front = _FRONT_MATTER.match(text)
    meta = _front_matter(front[1]) if front else {}
    skipped = front[0].count("\n") if front else 0
    blocks = list(_blocks(list(enumerate(text.split("\n"), 1))[skipped:]))
    # Among tables, a list is prose unless it has an id or its heading names dice.
    any_table = any(block.is_table for block in blocks)
    wanted = [b for b in blocks if b.is_table or b.block_id or dice_in(b.heading) or not any_table]
    drafts = [draft for block in wanted for draft in _read_block(block, file)]
    for draft in drafts:
        authors = meta.get("author") or meta.get("authors")
        draft.credit = ", ".join(filter(None, [authors, meta.get("source"), meta.get("url")]))
        draft.licence = meta.get("license") or meta.get("licence") or ""
        draft.title = draft.title or meta.get("name") or meta.get("title") or ""
    if drafts and (passed := [str(b.lines[0][0]) for b in blocks if b not in wanted]):
        drafts[0].note(
            f"Left out the prose, and with it the lists at line {', '.join(passed)}. "
            "To import a list, name its die in its heading or put a ^block-id under it."
        )
    return drafts


def _front_matter(text: str) -> dict[str, str]:
    found = loading.load(text.encode(), "", Faults())
    pairs = found.items() if isinstance(found, nodes.Pairs) else ()
    texts = {key.lower(): [v] if isinstance(v, str) else list(v) for key, v in pairs}
    return {key: ", ".join(t for t in items if isinstance(t, str)) for key, items in texts.items()}


def _blocks(lines: list[tuple[int, str]]) -> Iterator[_Block]:
    heading = lead = ""
    at = 0
    while at < len(lines):
        text, end = lines[at][1], at + 1
        is_table = "|" in text and end < len(lines) and has_table(lines[end][1])
        if is_table or _ITEM.match(text):
            while end < len(lines) and _continues(lines, end, is_table):
                end += 1
            after = next((words.strip() for _, words in lines[end : end + 3] if words.strip()), "")
            block_id = _BLOCK_ID.fullmatch(after)
            yield _Block(lines[at:end], is_table, heading, lead, block_id[1] if block_id else "")
            lead = ""
        elif found := re.fullmatch(r"#+\s+(.*)|(\*\*[^*]+\*\*):?", text.strip()):
            heading, lead = from_markdown((found[1] or found[2]).rstrip("# ")), ""
        elif text.strip() and not _BLOCK_ID.fullmatch(text.strip()):
            lead = f"{lead} {text}" if at and lines[at - 1][1].strip() else text
        at = end


def _continues(lines: list[tuple[int, str]], at: int, is_table: bool) -> bool:
    text = lines[at][1]
    following = lines[at + 1][1] if at + 1 < len(lines) else ""
    if not is_table:
        return bool(_ITEM.match(text if text.strip() else following) or re.match(r"\s+\S", text))
    if text.strip():
        return "|" in text and not has_table(following)
    # An empty line does not end a table whose rows go on after it.
    return "|" in following and not any(has_table(words) for _, words in lines[at + 2 : at + 3])


def _read_block(block: _Block, file: str) -> list[Draft]:
    notes: list[str] = []
    if block.is_table:
        head, _, *rows = [Line(number, _cells(text)) for number, text in block.lines]
        for line in (head, *rows):
            roll, *rest = line.cells
            is_dice = line is head and "dice:" in roll
            line.cells = [roll.strip("` ") if is_dice else _words(roll, file, notes)]
            line.cells += [_words(cell, file, notes) for cell in rest]
        headed = bool(head.filled) and not is_range(head.cells[0])
        drafts = read_grid([head, *rows], file, headed=headed)
    else:
        items = [Line(number, [_item(text, file, notes)]) for number, text in block.lines]
        drafts = read_list(items, file)
    for draft in drafts:
        draft.title = draft.title or without_dice(block.heading)
        draft.dice_hints += dice_in(block.heading) + dice_in(block.lead)
        draft.about[:0] = [from_markdown(block.lead)] if block.lead else []
        draft.keys += [block.block_id] if block.block_id else []
        draft.notes += dict.fromkeys(notes)
    return drafts


def _cells(text: str) -> list[str]:
    marked = _BAR.sub(lambda found: (found[1] or "\0").replace("\\|", "|"), text.strip("> \t"))
    return marked.removeprefix("\0").removesuffix("\0").split("\0")


def _item(text: str, file: str, notes: list[str]) -> str:
    start = _ITEM.match(text)
    return (start[0] if start else "") + _words(text[start.end() if start else 0 :], file, notes)


def _words(text: str, file: str, notes: list[str]) -> str:
    held: list[str] = []

    def hold(words: str) -> str:
        held.append(words)
        return f"\ue013{len(held) - 1}\ue014"

    text = re.sub(r"`dice(?:-mod|[+-])?:([^`]*)`", lambda m: hold(_call(m[1], file, notes)), text)
    text = re.sub(
        r"\[([^\[\]]+)\]\(oracle_rollable:([^()]+)\)",
        lambda m: hold(roll_mark(m[2].rpartition("/")[2], m[1])),
        text,
    )
    text = re.sub(r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]]+)\]\]", r"\1", text)
    return re.sub("\ue013(\\d+)\ue014", lambda m: held[int(m[1])], from_markdown(text))


def _call(written: str, file: str, notes: list[str]) -> str:
    """What a `dice:` call rolls: dice, or a table some number of times."""
    call = _CALL.fullmatch(written.strip())
    if not call:
        dice = written.partition("|")[0].strip()
        return roll_mark(dice_in(dice)[0] if looks_like_dice(dice) else dice)
    note, count = PurePath(call["note"]).stem, call["count"].strip()
    words = call["id"] if note in ("", PurePath(file).stem) else f"{call['id']} (in {note})"
    mark = roll_mark(call["id"], words)
    if call["more"].strip("| "):
        notes.append(f"“{written.strip()}” picks one column; here it gives the whole row.")
    if not count or (count.isdecimal() and len(count) < 3 and int(count) <= _MOST_REPEATS):
        return ", ".join([mark] * int(count or 1))
    notes.append(f"“{written.strip()}” rolls a table several times; here it shows that number.")
    return f"{roll_mark(count)} × {mark}"
