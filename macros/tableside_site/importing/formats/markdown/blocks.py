"""Finds the tables and lists in Markdown, each with the headings above it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from tableside_site.importing.drafts import Line
from tableside_site.importing.formats.markdown.inline import from_markdown
from tableside_site.importing.repair.loose_markdown import (
    BLOCK_ID,
    BOLD_HEADING,
    as_strict_markdown,
)

# An indented table, or one in a <div>, is still a table. Inline markup is parsed cell by cell.
_PARSER = MarkdownIt("commonmark", {"maxNesting": 100}).enable("table")
_PARSER.disable(["code", "html_block", "reference", "inline", "text_join"])

# Obsidian's admonitions are fenced like code, and so is Markdown copied from a chat.
_HOLDS_MARKDOWN = re.compile(r"\s*(ad-[\w-]+|markdown|md)\s*")
_CONTAINER = re.compile(r" *:{3,} *[\w-]*(?:\{.*\})?(.*)")
"""The fence of a box such as `:::note Title`, which many site generators have."""
_COMMENT = re.compile(r"%%.*?%%|<!--.*?-->", re.DOTALL)
_CHECKBOX = re.compile(r"^\[[ xX]\](\s|$)")
_LISTS = ("bullet_list", "ordered_list")


@dataclass
class Block:
    """A table or list, with the headings and paragraph above it and the id below it.

    The cells are still Markdown. A list's rows have two: the item's marker and its text.
    """

    rows: list[Line]
    is_table: bool
    headings: list[str]
    lead: str
    start: int
    end: int
    """Its first and last lines."""
    block_id: str = ""

    @property
    def heading(self) -> str:
        return self.headings[-1] if self.headings else ""


@dataclass
class Outline:
    """`headings` has the level, last line and Markdown of each, by its first line."""

    blocks: list[Block] = field(default_factory=list)
    headings: dict[int, tuple[int, int, str]] = field(default_factory=dict)


def visible_lines(
    text: str, leave_out: Callable[[int, str], None]
) -> tuple[list[str], dict[int, tuple[str, str]]]:
    """With code and comments blanked, and fenced Markdown unwrapped. No line moves.

    Also the language and contents of each block of code, by its first line.
    """
    lines, code = text.split("\n"), {}
    has_fences = "```" in text or "~~~" in text
    while has_fences:
        has_fences = False
        for fence in _PARSER.parse("\n".join(lines) + "\n"):
            if fence.type == "fence" and fence.map:
                start, end = fence.map
                is_closed = fence.content.count("\n") < end - start - 1
                if is_closed and not _HOLDS_MARKDOWN.fullmatch(fence.info):
                    code[start + 1] = fence.info.strip().lower(), fence.content
                    lines[start:end] = [""] * (end - start)
                    continue
                for at in (start, end - 1) if is_closed else (start,):
                    lines[at], has_fences = "", True
                if fence.info.startswith("ad-"):
                    for at in range(start + 1, min(start + 4, end)):
                        title = re.sub(r"^title: *(.+)", r"**\1**", lines[at])
                        lines[at] = re.sub(r"^(collapse|icon|color):.*", "", title)
    for at, written in enumerate(lines):
        if container := _CONTAINER.fullmatch(written.rstrip()):
            title = container[1].strip("[] ")
            lines[at] = title and f"**{title}**"
    text, line, done = "\n".join(lines), 1, 0
    for comment in _COMMENT.finditer(text):
        line, done = line + text.count("\n", done, comment.start()), comment.start()
        leave_out(line, "A comment.")
    return _COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text).split("\n"), code


def read_outline(lines: list[str]) -> Outline:
    numbers, strict = zip(*as_strict_markdown(lines), strict=True)
    outline, headings = Outline(), dict[int, str]()
    lead: SyntaxTreeNode | None = None
    last: Block | None = None  # The block directly above, if there is one.

    def line_numbers(node: SyntaxTreeNode) -> tuple[int, ...]:
        return numbers[slice(*node.map or (0, 0))]

    def last_line(node: SyntaxTreeNode) -> int:
        return int(max(numbers[at] for at in range(*node.map or (0, 1)) if strict[at].strip()))

    for node in SyntaxTreeNode(_PARSER.parse("\n".join(strict))).children:
        text = node.children[0].content if node.type in ("heading", "paragraph") else ""
        if node.type == "table" or node.type in _LISTS:
            is_table = node.type == "table"
            rows = [Line(line_numbers(row)[0], cells) for row, cells in _rows(node)]
            if last and not last.is_table and not is_table:  # A list whose marker changes.
                last.rows += rows
                last.end = last_line(node)
            elif rows:
                above = list(headings.values()), _text(lead) if lead else ""
                last = Block(rows, is_table, *above, line_numbers(node)[0], last_line(node))
                outline.blocks.append(last)
            lead = None
            continue
        if block_id := BLOCK_ID.fullmatch(text):
            if last:
                last.block_id, last.end = block_id[1], last_line(node)
        elif node.type == "heading" or BOLD_HEADING.fullmatch(text):
            level = int(node.tag[1]) if node.type == "heading" else 7
            if level < 7 and "\n" not in text:  # Otherwise it is a paragraph with a rule under it.
                outline.headings[line_numbers(node)[0]] = level, last_line(node), text
            headings = {above: words for above, words in headings.items() if above < level}
            words = from_markdown(text if level < 7 else text.removesuffix(":"))
            headings[level], lead = words, None
        elif text:
            lead = node
        last = None
    return outline


def _rows(node: SyntaxTreeNode) -> Iterator[tuple[SyntaxTreeNode, list[str]]]:
    if node.type == "table":
        for row in (row for section in node.children for row in section.children):
            yield row, [cell.children[0].content for cell in row.children]
    else:
        for item in node.children:
            if text := _text(item):
                yield item, [item.info + item.markup, text]


def _text(parent: SyntaxTreeNode) -> str:
    """A nested item is part of its parent, not another result."""
    text = ""
    for node in parent.children:
        below = bool(node.map and parent.map and node.map[0] > parent.map[0])
        if node.type == "inline":
            words = re.sub(r"(?<=\w-)\n\s*", "", _CHECKBOX.sub("", node.content))
        elif node.type in _LISTS:
            words = "; ".join(filter(None, map(_text, node.children)))
            words = words if below else f"{node.children[0].info}{node.markup} {words}"
        else:  # In `- > 5 foes`, as in `- 2. Axe`, the second marker is part of the result.
            words = _text(node) if below else f"{node.markup} {_text(node)}"
        is_detail = node.type in _LISTS and text and not text.endswith(":")
        text = f"{text}{'; ' if is_detail else ' '}{words.strip()}".strip()
    return text
