"""HTML built so that text stays text: a plain string is always escaped."""

from collections.abc import Iterable
from html import escape

ROOT = "\ue000"
"""Stands for the way to the site's root, so that one rendering serves every page."""


class Html(str):
    """Markup that is safe as it is."""


Content = str | Iterable["Content"] | None

_VOID = ("img", "br")


def join(*content: Content) -> Html:
    parts = []
    for item in content:
        if isinstance(item, str):
            parts.append(item if isinstance(item, Html) else escape(item, quote=False))
        elif item is not None:
            parts.append(join(*item))
    return Html("".join(parts))


def tag(name: str, /, *content: Content, **attributes: str | int | bool | None) -> Html:
    """`tag("p.note", "Hi", data_id=1)`. Each class after a dot gains the prefix `ts-`."""
    name, *classes = name.split(".")
    attributes = {"class": " ".join(f"ts-{c}" for c in classes) or None, **attributes}
    written = "".join(
        f" {key.replace('_', '-')}" + ("" if value is True else f'="{escape(str(value))}"')
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    end = "" if name in _VOID else f"{join(*content)}</{name}>"
    return Html(f"<{name}{written}>{end}")


def label_of(words: str) -> str:
    return f"{words} " if words.endswith("?") else f"{words}: "


def icon(name: str) -> Html:
    """One of the page template's symbols."""
    return tag("svg.icon", tag("use", href=f"#ts-i-{name}"), aria_hidden="true")
