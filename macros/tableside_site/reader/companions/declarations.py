"""The fields of each mapping in a companion's file, for the reader and the schema."""

from typing import ClassVar

from tableside_site.reader import fields
from tableside_site.reader.fields import TEXT, TEXTS, WHOLE, Fields, any_of, list_of, mapping_of
from tableside_site.reader.kinds.entries import SharedFields
from tableside_site.reader.kinds.yaml_generators import OptionFields
from tableside_site.reader.syntax.nodes import Node, Text

_STEP = {"$ref": "#/definitions/step"}
_CARDS = any_of(TEXTS, mapping_of(WHOLE))
_WAS = "Its earlier names, so that games under way keep what it held."


def _condition(about: str) -> fields.Field[Text]:
    def read(mapping: Fields, name: str, node: Node | None) -> Text:
        if node is not None and not isinstance(node, Text):
            remedy = "Write it like hp == 0 or doom >= 6, with “and” or “or” between its parts."
            mapping.faults.add(node.place, f"“{name}” is one condition. {remedy}")
        return node if isinstance(node, Text) else Text.at(mapping.place, "")

    return fields.Field(about, TEXT, read)


class StepFields(Fields):
    schema_name = "step"
    hints: ClassVar = {
        "if": "Write “when”.",
        "else": "Write a second step, with the opposite “when”.",
        "then": "Write the step itself here, with its “when” beside it.",
        "ask": "Questions go beside the action's “do”, and are asked before its first step.",
        "text": "Write “say”.",
    }
    say = fields.node("Words for the player, with ${rolls} and {=names}.", TEXT)
    roll = fields.node("Dice or a sum, or a table's or generator's name.", TEXT)
    pick = fields.node("A list, results with weights, or a stat list's name.", _CARDS)
    set = fields.node("Fields, each with its new value.", mapping_of(TEXT))
    draw = fields.text("The pile to draw from.")
    shuffle = fields.text("The pile that gets its discards back.")
    move = fields.text("The pile to take one card, or all, from.")
    add = fields.text("The list that gets a new row.")
    remove = fields.text("The list of the row that goes, or the question that chose it.")
    each = fields.text("The list for each of whose rows the steps under “do” are done.")
    go = fields.text("A phase, or “next”.")
    when = _condition("The step is left out unless this holds.")
    as_ = fields.text("The name of what is rolled or drawn, for later steps.")
    label = fields.text("The words beside a roll.")
    count = fields.text("How many: a number, dice or a sum.")
    unique = fields.switch("No result comes twice.")
    modifier = fields.text("Added to the roll.")
    to = fields.text("The pile that the cards go to. Otherwise they are discarded.")
    card = fields.text("The card to move.")
    with_ = fields.pairs("Fields of the new row, each with its value.", TEXT)
    do = fields.node("Steps.", any_of(TEXT, _STEP, list_of(any_of(TEXT, _STEP))))


_STEPS = any_of(TEXT, StepFields, list_of(any_of(TEXT, StepFields)))


class ValueFields(Fields):
    hints: ClassVar = {
        "type": "Its kind comes from its default (0, false or ''), or from choices, boxes, clock, "
        "long, formula or each.",
        "value": "Write “default”, or “formula” for one that is worked out.",
        "title": "Write “label”.",
        "maximum": "Write “max”.",
        "minimum": "Write “min”.",
        "track": "Write “boxes”.",
        "each": "Only a field of “state” can be a list. Give this one a list of its own there.",
    }
    label = fields.text("The words beside it.")
    default = fields.node(
        "Its first value: true or false, a number, dice, a choice or text.", TEXTS
    )
    min = fields.text("The lowest number, or a sum that gives it.")
    max = fields.text("The highest number, or a sum that gives it.")
    choices = fields.node("What can be chosen.", any_of(TEXTS, mapping_of(TEXT)))
    boxes = fields.text("How many boxes there are to tick.")
    clock = fields.text("How many segments its clock has.")
    long = fields.switch("Notes of many lines.")


class QuestionFields(ValueFields):
    schema_name = "question"
    from_ = fields.texts("A pile, a list, or some fields, to choose one of.")


class ActionFields(Fields):
    schema_name = "action"
    hints: ClassVar = {"if": "Write “when”.", "steps": "Write “do”.", "title": "Write “label”."}
    label = fields.text("The words on its button.")
    when = _condition("It is offered only while this holds.")
    phase = fields.texts("The phases in which it is offered.")
    ask = fields.pairs("Questions to answer first.", any_of(TEXTS, QuestionFields))
    do = fields.node("Its steps, in order.", _STEPS)
    main = fields.switch("Put it on the main button.")
    confirm = fields.text("A yes-or-no question to ask first.")


_ACTION = any_of(ActionFields, TEXT, list_of(any_of(TEXT, StepFields)))


class RowFieldFields(ValueFields):
    schema_name = "row-field"
    formula = fields.text("A sum or condition that gives its value.")
    text = fields.text("A line to read, with {=names}.")
    when = _condition("It is shown only while this holds.")
    hidden = fields.switch("It is never shown.")
    group = fields.text("The heading of the fold that it stands in.")
    was = fields.texts(_WAS)
    carry = fields.text("true to keep it for the next game, or a sum that gives its value there.")


class StateFieldFields(RowFieldFields):
    schema_name = "field"
    each = fields.pairs("Makes it a list: the fields of each row.", any_of(TEXTS, RowFieldFields))
    from_ = fields.text("The stat list, table or generator that new rows come from.")
    one = fields.text("What one row is called.")
    actions = fields.pairs("Buttons on each row.", _ACTION)


class PileFields(Fields):
    schema_name = "pile"
    label = fields.text("The words beside it.")
    cards = fields.node("A list, cards with their copies, or a table or stat list.", _CARDS)
    open = fields.switch("Show its cards, and not just their number.")
    hidden = fields.switch("It is never shown.")
    reshuffle = fields.node("false if it stays empty when it runs out.", TEXT)
    was = fields.texts(_WAS)


class PhaseFields(Fields):
    schema_name = "phase"
    label = fields.text("Its heading.")
    text = fields.text("What to do in it, with {=names}.")
    when = _condition("It is passed over unless this holds.")
    turns = fields.text("The list whose rows each take a turn in it.")
    order = fields.text("A sum whose highest goes first, or “rotate”.")
    do = fields.node("Steps for when it begins, or for when each turn does.", _STEPS)
    next = fields.text("The phase after it, or “none” if only an action leads on.")
    was = fields.texts(_WAS)


class CompanionFields(SharedFields):
    schema_name = "companion"
    hints: ClassVar = {
        **dict.fromkeys(
            ("deck", "decks", "cards", "bag"), "Write piles: {deck: {Attack: 3, Rest: 1}}."
        ),
        **dict.fromkeys(
            ("track", "tracks", "counters", "fields"), "Write state: {alarm: {boxes: 6}}."
        ),
        "difficulty": "Write options: {difficulty: [Easy, Hard]}.",
        "turns": "It belongs to a phase, as in phases: {play: {turns: players}}.",
        "parts": "Keep the generator in a file of its own, and name it in a “roll” step.",
    }
    title = fields.text("The heading.")
    options = fields.pairs("What is chosen before the game.", any_of(TEXTS, OptionFields))
    state = fields.pairs("What changes during the game.", any_of(TEXTS, StateFieldFields))
    piles = fields.pairs("Decks, bags and hands.", any_of(PileFields, _CARDS))
    phases = fields.node(
        "The parts of a round, in order.",
        any_of(list_of(TEXT), mapping_of(any_of(TEXT, PhaseFields))),
    )
    actions = fields.pairs("Buttons, each with its steps.", _ACTION)
    setup = fields.node("Steps for when a game starts.", _STEPS)
    ends = _condition("The game is over while this holds.")
    result = fields.node("What to say when it is over.", _STEPS)
    verb = fields.text("The words on the button that starts a game.")
