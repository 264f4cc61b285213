"""The JSON Schema that gives editors completion. A test holds its fields to the reader's.

It requires no field, since a house rule gives only those that it changes.
"""

from tableside.tables import Json

# An editor gives `8` and `No` types of its own, where the reader takes all as text.
_TEXT = {"type": ["string", "number", "boolean", "null"]}
_TEXTS = {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]}
_WHOLE = {"type": ["integer", "string", "null"], "pattern": "^[+−–-]?[0-9]+$"}
_SWITCH = {"enum": [True, False, "yes", "no"]}


def _each(value: Json) -> Json:
    return {"type": "object", "additionalProperties": value}


def _one_of(*shapes: Json) -> Json:
    return {"anyOf": list(shapes)}


def _shape(name: str) -> Json:
    return {"$ref": f"#/definitions/{name}"}


def _fields(fields: dict[str, tuple[Json, str]], others: Json = False) -> Json:
    described = {name: {"description": about, **shape} for name, (shape, about) in fields.items()}
    return {"type": "object", "properties": described, "additionalProperties": others}


_RULINGS = _one_of(_shape("ruling"), {"type": "array", "items": _shape("ruling")})
_SUM = _one_of(_TEXTS, _each(_WHOLE))
_TITLE = {"title": (_TEXT, "The heading.")}
_OF_A_ROW = {
    "aliases": (_TEXTS, "Other words that a player might search for."),
    "values": ({"type": "object"}, "Data for generators; {=name} shows one in the text."),
    "rulings": (_RULINGS, "Where the book errs or is unclear."),
}
_SHARED = _OF_A_ROW | {
    "answer": (_TEXT, "One line with the number that a player came for."),
    "body": (_TEXT, "The whole rule, in Markdown."),
    "label": (_TEXT, "What kind of thing this is."),
    "page": (_WHOLE, "The page of the book."),
    "terms": (_TEXTS, "Phrases that link here by themselves."),
    "core": (_SWITCH, "The main rule on its subject, which search puts first."),
    "optional": (_SWITCH, "An optional rule."),
    "warning": (_TEXT, "A caution shown with it."),
    "credit": (_TEXT, "Who wrote it, and where it comes from."),
    "licence": (_TEXT, "The terms on which it may be shared."),
    "diagrams": (_each(_TEXT), "Each picture in diagrams/, and what it shows."),
}

_ROW = _one_of(_TEXT, _shape("row"))
_SHAPES = {
    "roll-table": _fields(
        _TITLE
        | {
            "dice": (_TEXT, "Such as d6, 2d6+1, 4d6kh3, d100 or d66."),
            "rows": (
                _one_of(_each(_ROW), {"type": "array", "items": _ROW}),
                "Each range and its result, or a list of equally likely results.",
            ),
            "columns": (_each(_TEXT), "The heading of each named column."),
        }
        | _SHARED
    ),
    "row": _fields(_OF_A_ROW, others=_TEXT),
    "topic": _fields(
        _TITLE
        | {
            "label": (_TEXT, "The label of each entry that has none."),
            "entries": (_each(_shape("entry")), "Rules, by name."),
        }
    ),
    # A house rule may give a stat row's columns here too.
    "entry": _fields(_TITLE | _SHARED, others=True),
    "ruling": _fields(
        {
            "printed": (_TEXT, "What the book says."),
            "ruling": (_TEXT, "How to play it."),
            "reason": (_TEXT, "Why."),
            "confidence": ({"enum": ["firm", "likely", "open"]}, "How sure that is."),
        }
    ),
    "stat-list": _fields(
        _TITLE
        | {
            "columns": (_each(_one_of(_TEXT, _shape("column"))), "Each column's heading."),
            "rows": (_each(_shape("stat-row")), "Weapons, units or the like, by name."),
        }
        | _SHARED
    ),
    "column": _fields(
        _TITLE
        | {
            "short": (_TEXT, "The heading on a narrow screen."),
            "type": ({"enum": ["number", "text", "link", "links"]}, "What it holds."),
            "format": (_TEXT, "How a cell reads; {} is the value."),
            "signed": (_SWITCH, "Write +1 and +0."),
            "joins": (_TEXT, "The column at the end of whose cell this one shows."),
        }
    ),
    "stat-row": _fields({"name": (_TEXT, "The row's title.")} | _SHARED, others=_TEXTS),
    "generator": _fields(
        _TITLE
        | {
            "parts": (_each(_one_of(_TEXTS, _shape("part"))), "What is rolled, in order."),
            "options": (_each(_one_of(_TEXTS, _shape("option"))), "What a player can set."),
            "result": (_TEXT, "A line that leads the result; {=name} is a part or option."),
            "verb": (_TEXT, "The words on the button."),
            "main_table": (_TEXT, "The table that --dice gives totals for."),
        }
        | _SHARED
    ),
    "option": _fields(
        {
            "label": (_TEXT, "The words beside it."),
            "default": (_TEXT, "true or false, a number, a choice or text."),
            "min": (_WHOLE, "The lowest number."),
            "max": (_WHOLE, "The highest number."),
            "choices": (_one_of(_TEXTS, _each(_TEXT)), "What can be chosen."),
        }
    ),
    "part": _fields(
        _TITLE
        | {
            "roll": (_TEXT, "Dice, or a table's name."),
            "pick": (_SUM, "A list, results with weights, or a stat list's name."),
            "deck": (_SUM, "A list, cards with their copies, or a table's name."),
            "text": (_TEXT, "Words, with ${rolls} and {=names}."),
            "count": (_SUM, "How many: a number, dice, an option or an earlier part."),
            "modifier": (_SUM, "Added to the roll: a number, an option or an earlier part."),
            "unique": (_SWITCH, "No result comes twice."),
            "when": (_each(_TEXTS), "What options and earlier parts must be."),
        }
    ),
    "game": _fields(
        _TITLE
        | {
            "short": (_TEXT, "The name in the bottom bar."),
            "about": (_TEXT, "One line on what the game is."),
            "designer": (_TEXT, "For the credit."),
            "publisher": (_TEXT, "For the credit."),
            "accent": ({"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"}, "Such as '#2f6fdd'."),
            "order": (_WHOLE, "Its place among the games; lowest first."),
            "warning": (_TEXT, "A caution shown on each of its pages."),
            "synonyms": (_each(_TEXTS), "The game's word, then what others call it."),
            "at_hand": (_TEXTS, "The entries that lead its home page."),
            "tool_order": (_TEXTS, "The generators and companions that are listed first."),
            "quick_reference": (_each(_TEXTS), "Each heading of the sheet, and its entries."),
            "bundled": (_SWITCH, "Include the bundled game that has this folder's name."),
            "bundled_tools": (_SWITCH, "Run the bundled game's Python tools on these tables."),
        }
    ),
}


def schema() -> Json:
    files = ("roll-table", "topic", "stat-list", "generator", "game")
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A file in a Tableside site's tables/",
        **_one_of(*map(_shape, files)),
        "definitions": _SHAPES,
    }
