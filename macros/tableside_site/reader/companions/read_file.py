"""Reads a file that has `state`."""

import re

from tableside.companions.rules import Deck, Phase, Rules
from tableside_site.faults import Faults
from tableside_site.model import YamlCompanion, YamlGenerator
from tableside_site.reader.companions.declarations import (
    CompanionFields,
    PhaseFields,
    PileFields,
    StateFieldFields,
)
from tableside_site.reader.companions.read_fields import FieldReader, as_meant
from tableside_site.reader.companions.read_steps import text_part, usable_name, whole_texts
from tableside_site.reader.fields import SWITCH_WORDS
from tableside_site.reader.kinds.yaml_generators import long_form, read_option, read_part
from tableside_site.reader.names import name_from, read_name, title_from
from tableside_site.reader.syntax.convert import as_pairs, as_text
from tableside_site.reader.syntax.nodes import Items, Node, Pairs, Text

_COPIES = re.compile(r"(.+?) \(?[x×] ?(\d+)\)?|(\d+) ?[x×] (.+)")


def read_companion(document: Pairs, game: str, name: str, faults: Faults) -> YamlCompanion:
    before = len(faults.found)
    file, reader = CompanionFields(document, "This file", faults), FieldReader(faults)
    piles = [_pile(key, node, reader) for key, node in file.piles.items()]
    phases = [_phase(key, node, reader) for key, node in _named(file.phases, faults).items()]
    rules = Rules(
        fields=reader.fields(file.state, StateFieldFields),
        piles={pile.name: pile for pile in piles},
        phases={phase.name: phase for phase in phases},
        actions=reader.actions(file.actions),
        setup=reader.steps(file.setup),
        ends=file.ends,
        result=reader.steps(file.result),
    )
    if len(faults.found) == before and not (rules.fields or piles or phases or rules.actions):
        faults.add(
            file.place, "This companion is empty. Add a field under “state:”, like “score: 0”."
        )
    if file.result and not file.ends:
        remedy = "Add a condition, like “ends: score >= 30”."
        faults.add(file.result.place, f"“result” is for when the game is over. {remedy}")
    title = file.title or title_from(name)
    generator = YamlGenerator(
        game=game,
        name=name,
        place=file.place,
        title=title,
        values=file.values,
        verb=file.verb or "Start",
        main_table="",
        result="",
        options=[
            read_option(k, as_meant(k, node, faults), faults) for k, node in file.options.items()
        ],
        parts=reader.parts,
    )
    companion = YamlCompanion(
        game=game,
        name=name,
        place=file.place,
        title=title,
        rules=rules,
        generator=generator,
        **file.shared(),
    )
    companion.label = companion.label or "Companion"
    return companion


def _named(phases: Node | None, faults: Faults) -> Pairs:
    """Phases that need only their headings can be a list."""
    if not isinstance(phases, Items):
        return as_pairs(phases, "“phases”", faults) if phases else Pairs()
    labels = (as_text(item, "Each item of “phases”", faults) for item in phases)
    return Pairs(
        (Text.at(one.place, name_from(one)), long_form(one, "label")) for one in labels if one
    )


def _pile(key: Text, node: Node, reader: FieldReader) -> Deck:
    """Its short form may be a mapping too, of cards and their copies."""
    faults, name = reader.faults, usable_name(key, reader.faults)
    is_long = isinstance(node, Pairs) and not node.keys().isdisjoint(PileFields.declared)
    written = node if is_long else Pairs({Text.at(key.place, "cards"): node})
    written.place = node.place
    own = PileFields(written, f"The pile “{key}”", faults)
    if own.cards:
        source = Pairs({Text.at(key.place, "deck"): _as_cards(own.cards, faults)})
        source.place = key.place
        part = read_part(name, source, faults)
    else:
        part = text_part(name, name, "")
        part.kind, part.cards = "deck", []
    word = as_text(own.reshuffle, "“reshuffle”", faults) if own.reshuffle else "true"
    if word.lower() not in SWITCH_WORDS:
        faults.add(key.place, f"“reshuffle” is “{word}”. Write true or false.")
    label, reshuffle = own.label or title_from(key), SWITCH_WORDS.get(word.lower(), True)
    return Deck(name, label, reader.add(part), own.open, own.hidden, reshuffle, own.was)


def _as_cards(cards: Node, faults: Faults) -> Node:
    """Reports copies and effects that are written as a rulebook lists them."""
    names: list[str] = []
    problem = ""
    if isinstance(cards, Text) and "," in cards:
        names, problem = cards.split(","), f"A list of cards needs brackets. Write [{cards}]"
    elif isinstance(cards, Pairs) and any(re.match(r"[^\W\d]+ ", str(n)) for n in cards.values()):
        names = list(cards)
        problem = (
            "After a card's colon comes its number of copies. For what it does, "
            "make the cards the rows of a stat list, and name that here."
        )
    for card in cards if isinstance(cards, Items) else ():
        if isinstance(card, Pairs):
            names += card
            problem = "Cards with their copies take no dashes. Write {Attack: 3, Rest: 1}."
        elif isinstance(card, Text) and (found := not card.style and _COPIES.fullmatch(card)):
            names.append(found[1] or found[4])
            example = f"{{{names[-1]}: {found[2] or found[3]}, …}}"
            problem = problem or f"“{card}” would be one card. For copies, write {example}."
        else:
            names.append(str(card))
    if not problem:
        return cards
    faults.add(cards.place, problem)
    meant = Items(Text.at(cards.place, name.strip()) for name in names)
    meant.place = cards.place
    return meant


def _phase(key: Text, node: Node, reader: FieldReader) -> Phase:
    pairs = whole_texts(long_form(node, "text"), reader.faults)
    own = PhaseFields(pairs, f"The phase “{key}”", reader.faults)
    return Phase(
        name=Text.at(key.place, read_name(key, reader.faults)),
        label=own.label or title_from(key),
        text=reader.text(own.text) if own.text else None,
        when=own.when,
        turns=own.turns,
        order=own.order,
        steps=reader.steps(own.do),
        next=own.next,
        was=own.was,
    )
