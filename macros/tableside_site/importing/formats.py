"""Tells a file's format from its contents first and its name second, and reads it."""

import json
import re
from pathlib import Path

from tableside.tables import Json
from tableside_site.faults import Faults, SiteError
from tableside_site.importing import datasworn, foundry, markdown_tables, spreadsheets
from tableside_site.importing.drafts import Draft, Line
from tableside_site.importing.lists import read_list
from tableside_site.reader import loading, nodes
from tableside_site.reader.encoding import decode

MAX_FILE_SIZE = 20_000_000
FORMATS = "CSV, TSV, xlsx, Markdown, a plain list, a Foundry RollTable or Datasworn"


def read_drafts(path: Path) -> list[Draft]:
    file, suffix = str(path), path.suffix.lower()
    if path.stat().st_size > MAX_FILE_SIZE:
        raise SiteError(f"{file}: This is past the limit of {MAX_FILE_SIZE:,} bytes. Split it.")
    contents = path.read_bytes()
    if contents.startswith(b"PK\3\4") or suffix == ".xlsx":
        drafts = spreadsheets.read_workbook(contents, file)
    else:
        drafts = _read_text(_text_of(contents, file), suffix, file)
    if not drafts:
        raise SiteError(f"{file}: There is no table in this. Give {FORMATS}.")
    return drafts


def _text_of(contents: bytes, file: str) -> str:
    faults = Faults()
    text = decode(contents, file, faults)
    if "\0" in text or text.startswith("%PDF"):
        raise SiteError(f"{file}: This is not text. Save it as UTF-8, in one of: {FORMATS}.")
    faults.stop_if_any()
    # Our own marks for rolls come from the private use area, so the file's own have to go.
    return re.sub("[\ue010-\ue014]", "\ufffd", text)


def _read_text(text: str, suffix: str, file: str) -> list[Draft]:
    if suffix in (".json", ".db") or re.match(r'\s*\[?\s*\{\s*"', text):
        return _read_data(_json(text, file), file)
    if suffix in (".yml", ".yaml"):
        faults = Faults()
        found = loading.load(_with_plain_anchors(text).encode(), file, faults)
        faults.stop_if_any()
        return _read_data(_plain(found), file)
    if suffix in (".csv", ".tsv") or (suffix != ".md" and "\t" in text):
        drafts = spreadsheets.read_delimited(text, file)
        if drafts is not None:
            return drafts
    if suffix in (".md", ".markdown") or markdown_tables.has_table(text):
        return markdown_tables.read_markdown(text, file)
    if re.search(r"^\$?output\b.*\n?\s*.*\[\w", text, re.MULTILINE):
        raise SiteError(f"{file}: Perchance generators cannot be imported. Give {FORMATS}.")
    if suffix == ".csv":
        return read_list(spreadsheets.lone_cells(text, file), file)
    return read_list([Line(n, [line]) for n, line in enumerate(text.split("\n"), 1)], file)


def _with_plain_anchors(text: str) -> str:
    """Datasworn's sources have anchors such as `&Table.Name`, which PyYAML cannot read."""
    named = set(re.findall(r"[:-] +&(\S+)", text))
    used = named & set(re.findall(r"[ \[]\*([^\s,\[\]{}]+)", text))

    def plain(found: re.Match[str]) -> str:
        if found[2] in used:
            return found[1] + re.sub(r"[^A-Za-z0-9_-]", "__", found[2])
        return found[0]

    # Our reader takes an anchor that nothing uses for a slip.
    text = re.sub(r"(?<=[:-] )&(\S+) ?", lambda m: m[0] if m[1] in used else "", text)
    return re.sub(r"(?<=[ \[])([&*])([^\s,\[\]{}]+)", plain, text)


def _json(text: str, file: str) -> Json:
    """One value, or one a line as in Foundry's older packs."""
    try:
        try:
            return json.loads(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data" or not text.lstrip().partition("\n")[0].endswith("}"):
                raise
            return [json.loads(line) for line in text.split("\n") if line.strip()]
    except json.JSONDecodeError as error:
        raise SiteError(
            f"{file}:{error.lineno}: This is not valid JSON: {error.msg}. Export it again."
        ) from None
    except (RecursionError, ValueError):
        raise SiteError(
            f"{file}: This JSON is nested too deep, or has too long a number."
        ) from None


def _plain(node: nodes.Node | None) -> Json:
    if isinstance(node, nodes.Items):
        return [_plain(item) for item in node]
    if isinstance(node, nodes.Pairs):
        pairs = {str(key): _plain(value) for key, value in node.items()}
        merged = pairs.pop("<<", [])
        for other in merged if isinstance(merged, list) else [merged]:
            pairs = {**other, **pairs} if isinstance(other, dict) else pairs
        return pairs
    return None if node is None or (node in ("", "~", "null") and not node.style) else str(node)


def _read_data(data: Json, file: str) -> list[Draft]:
    if isinstance(data, dict) and isinstance(data.get("tables"), list):
        data = data["tables"]  # A Foundry adventure.
    tables = data if isinstance(data, list) else [data]
    try:
        found = [foundry.read_roll_table(t, file) for t in tables if foundry.is_roll_table(t)]
        return found or datasworn.read_oracles(data, file)
    except (AttributeError, KeyError, IndexError, TypeError, ValueError, RecursionError) as error:
        raise SiteError(
            f"{file}: This looks like Foundry or Datasworn, but a field is not as they write it "
            f"({error}). Export it again."
        ) from None
