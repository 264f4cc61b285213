"""Text files as people save them."""

import codecs
import re
import unicodedata

from tableside_site.faults import Faults, Place

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Western words have few accents in a row. Cyrillic or Japanese read as Windows-1252 is all accents.
_GARBLED = re.compile(r"[\xc0-\xff]{4}|[^\x00-\x7f\xa0]{6}|\ufffd")
_FENCED = re.compile(r"\A(\s*)```\w*(\n.*\n)```\s*\Z", re.DOTALL)


def decode(contents: bytes, file: str, faults: Faults) -> str:
    """UTF-8, -16 or -32, or Windows-1252. Lines end in a line feed, and accents are composed."""
    marked = next((name for mark, name in _MARKS.items() if contents.startswith(mark)), None)
    if not marked and contents[:200].count(0) > len(contents[:200]) // 4:
        marked = (
            "utf-16-le" if contents[1:200:2].count(0) > contents[:200:2].count(0) else "utf-16-be"
        )
    try:
        text = contents.decode(marked or "utf-8", errors="replace" if marked else "strict")
    except UnicodeDecodeError:
        text = _by_line(contents, file, faults)
    # Files that were joined have a byte order mark in the middle.
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text.rstrip("\x1a\0"))


def unfenced(text: str) -> str:
    """Without the code fence that it was copied with from a chat. Lines keep their numbers."""
    return _FENCED.sub(r"\1\2", text)


def _by_line(contents: bytes, file: str, faults: Faults) -> str:
    """A line that was pasted in from elsewhere may be the only one that is not UTF-8."""
    lines, garbled = [], []
    for number, line in enumerate(contents.splitlines(keepends=True), 1):
        try:
            lines.append(line.decode("utf-8"))
        except UnicodeDecodeError:
            lines.append(line.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace"))
            garbled += [number] if _GARBLED.search(lines[-1]) else []
    if garbled:
        message = "This line is neither UTF-8 nor Windows-1252. Save the file as UTF-8."
        faults.add(Place(file, garbled[0]), message)
    return "".join(lines)
