"""The one-line answer of an imported rule, which is its text's own opening."""

import re

from tableside_site.importing.drafts import EMBED, IMAGE, LINK, without_marks
from tableside_site.importing.formats.markdown.inline import from_markdown

_LONGEST = 200
_SHORTEST = 40
_NOT_PROSE = re.compile(r"#|\||    |\*\*[^*]+\*\*:?$")
_MARKS = re.compile(f"{LINK.pattern}|{EMBED.pattern}")
_MARKER = re.compile(r"(?:> ?)*(?:[-*+] |\d+\. )?(?:[☐☑] )?")
_WEB_LINK = re.compile(r"\[([^\[\]]*)\]\((?:<[^<>]*>|[^()]*)\)")
_SENTENCE_END = re.compile(r"[.!?][”\"')]?(?= [^a-z])|[。！？]")


def opening(body: str) -> str:
    """Its first sentence or two, cut short only where the first is very long."""
    # The first item of a list under a subheading is about that, and not about the entry.
    for line in re.split(r"^#.*\n+\d+\. ", body, flags=re.MULTILINE)[0].split("\n"):
        if _NOT_PROSE.match(line.removeprefix("> ")) or not re.search(r"\w", _MARKS.sub("", line)):
            continue
        line = _WEB_LINK.sub(r"\1", without_marks(IMAGE.sub("", line)))
        if re.search(r"\w", text := from_markdown(_MARKER.sub("", line, count=1))):
            break
    else:
        return ""
    if line.startswith("- ") and "\n- " in body and len(text) < _SHORTEST and text[-1] not in ".!?":
        return f"{text}…"  # The first of several things.
    ends = [*(found.end() for found in _SENTENCE_END.finditer(text, 0, _LONGEST + 2)), len(text)]
    end = next((end for end in ends if end >= _SHORTEST), len(text))
    end = end if end <= _LONGEST else max((end for end in ends if end <= _LONGEST), default=0)
    return text[:end] if end else text[:_LONGEST].rsplit(" ", 1)[0] + "…"
