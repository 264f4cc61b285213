"""Tables and lists in Markdown, with the dice forms of Obsidian's Dice Roller and Iron Vault."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath

from tableside.notation import looks_like_dice
from tableside_site.faults import Faults
from tableside_site.importing.drafts import FACT, Draft, Line, roll_mark
from tableside_site.importing.grids import read_grid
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
    headings: list[str]
    lead: str
    block_id: str = ""

    @property
    def heading(self) -> str:
        return self.headings[-1] if self.headings else ""


def has_table(text: str) -> bool:
    return any(_RULE.fullmatch(line) for line in text.split("\n") if len(line) < 10_000)


def read_markdown(text: str, file: str) -> list[Draft]:
    front = _FRONT_MATTER.match(text)
    meta = _front_matter(front[1]) if front else {}
    skipped = front[0].count("\n") if front else 0
    lines = list(enumerate(_as_read(text).split("\n"), 1))[skipped:]
    blocks = list(_blocks(lines))
    facts = [words for _, line in lines if FACT.fullmatch(words := line.replace("*", "").strip())]
    # Among tables, a list is prose unless it has an id or its heading names dice.
    any_table = any(block.is_table for block in blocks)
    wanted = [b for b in blocks if b.is_table or b.block_id or dice_in(b.heading) or not any_table]
    drafts = [draft for block in wanted for draft in _read_block(block, file)]
    for draft in drafts:
        authors = meta.get("author") or meta.get("authors")
        draft.credit = ", ".join(filter(None, [authors, meta.get("source"), meta.get("url")]))
        draft.licence = meta.get("license") or meta.get("licence") or ""
        draft.title = draft.title or meta.get("name") or meta.get("title") or ""
        draft.about += [meta["description"]] if meta.get("description") else []
        # With several credits in a note, there is no telling whose each table is.
        draft.about += [from_markdown(fact) for fact in facts if fact[:5].lower() != "title"]
    if drafts and (passed := [str(b.lines[0][0]) for b in blocks if b not in wanted]):
        drafts[0].note(
            f"Left out the prose, and with it the lists at line {', '.join(passed)}. "
            "To import a list, name its die in its heading or put a ^block-id under it."
        )
    elif drafts and (left := _left_out(text, lines, blocks)):
        drafts[0].note(f"Left out prose, code or comments, first at line {left[0]}.")
    return drafts


def _left_out(text: str, lines: list[tuple[int, str]], blocks: list[_Block]) -> list[int]:
    written = text.split("\n")
    used = {number for block in blocks for number, _ in block.lines}
    leads = " ".join(block.lead for block in blocks)

    def is_lost(number: int, read: str) -> bool:
        if not read:
            return bool(re.search(r"\w", written[number - 1]))
        kept = read[0] in "#^*" or FACT.fullmatch(read) or number in used or read in leads
        return not kept

    return [number for number, read in lines if is_lost(number, read.strip())]


def _as_read(text: str) -> str:
    """Without comments, code and the marks of callouts, and with every line where it was."""
    # Obsidian's admonitions are fenced like code, and so is Markdown pasted from a chat.
    text = re.sub(r"^```(?:ad-\w+|markdown|md)(\n.*?^)```", r"\1", text, flags=re.M | re.S)
    unseen = r"^(```|~~~).*?^\1|%%.*?%%|<!--.*?-->"
    text = re.sub(unseen, lambda found: "\n" * found[0].count("\n"), text, flags=re.M | re.S)
    text = re.sub(r"^(?:> ?)+(?:\[![\w-]+\][+-]? *)?", "", text, flags=re.M)
    return re.sub(r"^(\w[^|\n]*)\n=+ *$", r"# \1\n", text, flags=re.M)


def _front_matter(text: str) -> dict[str, str]:
    found = loading.load(text.encode(), "", Faults())
    pairs = found.items() if isinstance(found, nodes.Pairs) else ()
    texts = {key.lower(): [v] if isinstance(v, str) else list(v) for key, v in pairs}
    return {key: ", ".join(t for t in items if isinstance(t, str)) for key, items in texts.items()}


def _blocks(lines: list[tuple[int, str]]) -> Iterator[_Block]:
    headings: dict[int, str] = {}
    lead = ""
    at = 0
    while at < len(lines):
        text, end = lines[at][1], at + 1
        is_table = "|" in text and end < len(lines) and has_table(lines[end][1])
        if is_table or _ITEM.match(text):
            while end < len(lines) and _continues(lines, end, is_table):
                end += 1
            after = next((words.strip() for _, words in lines[end : end + 3] if words.strip()), "")
            block_id = _BLOCK_ID.fullmatch(after)
            yield _Block(
                lines[at:end],
                is_table,
                list(headings.values()),
                lead,
                block_id[1] if block_id else "",
            )
            lead = ""
        elif found := re.fullmatch(r"#+\s+(.*)|(\*\*[^*]+\*\*):?", text.strip()):
            level = len(found[0]) - len(found[0].lstrip("#")) or 7
            headings = {above: words for above, words in headings.items() if above < level}
            headings[level], lead = from_markdown((found[1] or found[2]).rstrip("# ")), ""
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
        drafts = read_list(_with_details_joined(items), file)
    for draft in drafts:
        draft.title = draft.title or without_dice(block.heading)
        draft.groups = block.headings[:-1]
        draft.dice_hints += dice_in(block.heading) + dice_in(block.lead)
        draft.about[:0] = [from_markdown(block.lead)] if block.lead else []
        draft.keys += [block.block_id] if block.block_id else []
        draft.notes += dict.fromkeys(notes)
    return drafts


def _with_details_joined(items: list[Line]) -> list[Line]:
    """An item that is indented under another is part of it, not one more result."""
    texts = (line.cells[0].expandtabs() for line in items)
    indents = [len(text) - len(text.lstrip()) for text in texts]
    joined: list[Line] = []
    for line, indent in zip(items, indents, strict=True):
        start = _ITEM.match(line.cells[0])
        if start and indent >= indents[0] + 2:
            parent = next(item for item in reversed(joined) if item.cells[0])
            parent.cells[0] += f"; {line.cells[0][start.end() :]}"
        else:
            joined.append(line)
    return joined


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
        r"\[([^\[\]]+)\]\((?:datasworn:)?oracle_rollable:([^()]+)\)",
        lambda m: hold(roll_mark(m[2].rpartition("/")[2], m[1])),
        text,
    )
    text = re.sub(r"^\[[ xX]\] ", "", text)
    text = re.sub(r"==(\S[^=]*)==", r"\1", text)
    text = re.sub(r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]]+)\]\]", r"\1", text)
    return re.sub("\ue013(\\d+)\ue014", lambda m: held[int(m[1])], from_markdown(text))


def _call(written: str, file: str, notes: list[str]) -> str:
    """What a `dice:` call rolls: dice, or a table some number of times."""
    call = _CALL.fullmatch(written.strip())
    if not call:
        dice = written.partition("|")[0].strip()
        return roll_mark(dice_in(dice)[0] if looks_like_dice(dice) else dice)
    note, count = PurePath(call["note"]).stem, call["count"].strip()
    if note in ("", PurePath(file).stem):
        mark = roll_mark(call["id"])
    else:
        mark = roll_mark(f"{note}/{call['id']}", f"{call['id']} (in {note})")
    if call["more"].strip("| "):
        notes.append(f"“{written.strip()}” picks one column; here it gives the whole row.")
    if not count or (count.isdecimal() and len(count) < 3 and int(count) <= _MOST_REPEATS):
        return ", ".join([mark] * int(count or 1))
    notes.append(f"“{written.strip()}” rolls a table several times; here it shows that number.")
    return f"{roll_mark(count)} × {mark}"
