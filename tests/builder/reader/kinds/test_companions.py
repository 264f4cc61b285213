"""What `check` says of a companion's mistakes. Each is on the line that ends in a comment."""

import re

import pytest
import yaml
from jsonschema import Draft7Validator

from tableside_site.reader.schema import schema
from tests.support.companions import PAGE
from tests.support.reading import check, faults
from tests.support.sites import tableside, write_site

STATE = """\
state:
  gold: 0
  name: ''
  hurt: false
  mood: [Calm, Wary]
  worth: {formula: gold * 2}
  crew: {each: {pay: 1, rank: [Mate, Cook]}}
"""
ORDERS = "columns: {vp: VP, act: {type: text}}\nrows: {toll: {name: Toll, vp: 1, act: Pay}}"

STEPS = {
    "set: {gold: glod + 1}": "Nothing here is called “glod”. Did you mean “gold”?",
    "set: {golf: 1}": "Did you mean “gold”?",
    "set: {gold: gold-1}": "A minus after a name needs spaces",
    "set: {gold: +1}": "write gold: gold + 1",
    "set: {gold: -1}": "write gold: gold - 1",
    "set: {gold: name}": "“gold” holds a number, but “name” is words.",
    "set: {gold: gold + name}": "“name” holds words, not a number.",
    "set: {gold: card.act}": "“gold” holds a number, but “card.act” is words.",
    "set: {gold: card.pv}": "“card” has no “pv”.",
    "set: {hurt: 3}": "“hurt” holds true or false, but “3” is a number.",
    "set: {mood: Wery}": "“Wery” is not a choice of “mood”. Did you mean “Wary”?",
    "set: {worth: 3}": "“worth” is worked out, so it cannot be set.",
    "set: {pay: 3}": "Each row of “crew” has one.",
    "set: {crew.pay: 3}": "within “each: crew”",
    "set: {gold: max(0, gold)}": "Put it in quotes: gold: 'max(0, gold)'",
    "set: gold = 3": "Write “set” like {score: score + 1}",
    "set: {gold: }": "“gold” needs a value",
    "say: You have {=glod}.": "Did you mean “gold”?",
    "say: You have {gold}.": "Write {=gold}",
    "say: You have ${gold}.": "Write {=gold}",
    "gold = gold + 1": "write set: {gold: gold + 1}",
    "gold += 2": "write set: {gold: gold + 2}",
    "gold - 1": "write set: {gold: gold - 1}",
    "add: {gold: 2}": "write set: {gold: gold + 2}",
    '{say: Hi, when: mood == "Calm" or "Wary"}': 'or name == "Wary"',
    "{say: Hi, when: gold == 4 or 5}": "After “or”, 5 is no condition.",
    "{say: Hi, when: gold == 4-6}": "write gold >= 4 and gold <= 6",
    "{say: Hi, when: gold < 0}": "never holds, since it stops at 0. Write gold == 0",
    "{say: Hi, when: gold => 4}": "write >= in place of “=>”",
    "{say: Hi, when: gold 4+}": "write >= 4 in place of “4+”",
    "{say: Hi, when: deck is empty}": "write == 0 in place of “is empty”",
    "shuffle deck": "“shuffle: deck”",
    "gold: gold + 1": "Write “set: {gold: gold + 1}”",
    "set: {gold: sum(crew.pay)}": "Write crew.pay",
    "set: {gold: max(crew.pay)}": "Write crew.pay.highest",
    "{say: Hi, when: {hurt: true}}": "“when” is one condition.",
    "{say: Well, now}": "YAML ends “say” at its first comma.",
    "{say: Hi, when: mood == Wary}": 'Words need quotes: "Wary".',
    '{say: Hi, when: mood == "Wery"}': "“mood” is never “Wery”.",
    '{say: Hi, when: card == "Tol"}': "“card” is never “Tol”.",
    "{say: Hi, when: mood}": "would always hold",
    "{say: Hi, when: 1d6 > 3}": "“when” cannot roll dice",
    "{say: Hi, if: hurt}": "“if”. Write “when”.",
    "{say: Hi, roll: 1d6}": "Give each a dash of its own",
    "{say: Hi, as: x}": "“say” takes no “as”.",
    "{when: hurt}": "This step does nothing.",
    "{roll: 1d6, as: gold}": "“gold” is already a field.",
    "{roll: ordres}": "Did you mean “orders”?",
    "{draw: dek}": "There is no pile called “dek”. Did you mean “deck”?",
    "{draw: hand}": "The pile “hand” is always empty.",
    "{move: deck, card: Tol}": "“deck” has no card “Tol”.",
    "{go: battle}": "There is no phase called “battle”.",
    "{each: gold, do: Hi}": "There is no list called “gold”. Write one of: crew.",
    '{each: crew, when: rank == "Cok", do: Hi}': "“rank” is never “Cok”.",
    "{remove: crew}": "which row of “crew”",
    "{add: crew, with: {pays: 1}}": "Did you mean “pay”?",
}
FILES = {
    "state:\n  hp: {default: 12, max: 10} #": "must lie from 0 to 10",
    "state:\n  hp: {min: 5, max: 1} #": "Swap them",
    "state:\n  hp: 1.5 #": "Write a whole number",
    "state:\n  hp: {boxes: 100} #": "from 1 to 60",
    "state:\n  hp: {boxes: 5, max: 3} #": "“hp” has “boxes”, so it takes no “max”.",
    "state:\n  hp: {type: number} #": "Its kind comes from",
    "state:\n  stats: {edge: 1} #": "give each “group: Stats”",
    "state:\n  doom: {clock: true} #": "This needs a number, not “true”.",
    "state:\n  a: {default: 1, was: b} #\n  b: 2": "“b” is still a field.",
    "state:\n  a: {from: orders, each: {act: 0}} #": "has words in that column",
    "state:\n  - hp #": "Write “hp: …” on a line of its own",
    "actions:\n  a:\n    - set: #\n      hp: 1": "must be indented further",
    "state:\n  Hit Points: 3 #": "hit-points",
    "state:\n  tide: Low, High #": "For a choice, write [Low, High]",
    "state: {a: 1}\noptions:\n  level: Easy / Very hard #": "write [Easy, Very hard]",
    "state:\n  alarm: 2/10 #": "write {default: 2, max: 10}",
    "state:\n  alarm: 1-6 #": "write {min: 1, max: 6}",
    "state: {a: {boxes: 10}}\nends: a > 10 #": "stops at 10. Write a == 10",
    "state: {a: 1}\ndecks: {d: [X]} #": "Write piles:",
    "piles:\n  d: [Sail x3, Rest] #": "write {Sail: 3, …}",
    "piles:\n  d: [2x Sail, Rest] #": "write {Sail: 2, …}",
    "piles:\n  d: Sail, Rest #": "Write [Sail, Rest]",
    "piles:\n  d:\n    - Sail: 3 #": "take no dashes",
    "piles:\n  d:\n    Sail: Move one space #": "rows of a stat list",
    "state:\n  d6: 3 #": "would not read “d6” as a name",
    "state:\n  a: 1\n  b: a + 1 #": "{formula: a + 1}",
    "state:\n  a: {formula: a + 1} #": "“a” is worked out from itself.",
    "state:\n  a: {formula: 1d6} #": "“formula” cannot roll dice",
    "state:\n  a: {text: '${1d6}'} #": "“text” cannot roll anything.",
    "state:\n  a: {default: b, min: 0} #\n  b: 3d6": "Move “b” above it.",
    "state:\n  a: {from: orders, default: [Tol]} #": "Did you mean “Toll”?",
    "state: {a: 1}\npiles:\n  a: [X] #": "“a” is already a field.",
    "state: {a: 1}\nends: a #": "“ends” is a number.",
    "state: {a: 1}\nends: a > 1\nresult:\n  - set: {a: 0} #": "“result” can only say things",
    "actions:\n  undo: [Hi] #": "Every tool has an action “undo” already.",
    "actions:\n  a: {label: A} #": "has no steps",
    "actions:\n  a:\n    roll: 1d6 #": "Put it under “do:”",
    "actions:\n  a: {phase: x, do: Hi} #": "There is no phase called “x”.",
    "actions:\n  a: {ask: {n: {from: x}}, do: Hi} #": "“n” cannot be chosen from “x”.",
    "phases:\n  a: A\n  b: {next: none} #": "The phase “b” has no way out.",
    "phases:\n  a: {next: a} #\n  b: B\nends: round > 3": "The phase “a” has no way out.",
    "phases:\n  a: {next: c}\n  b: B #\n  c: C": "Play never reaches the phase “b”.",
    "phases:\n  a: {next: bb} #\n  b: B": "There is no phase called “bb”.",
    "phases:\n  a: '{=turn} goes' #": "only in a phase that has “turns”",
}


def only_fault(folder, text):
    fault, *others = faults(folder, c=text, orders=ORDERS)
    assert others == [], fault
    [line] = [n for n, line in enumerate(text.splitlines(), 1) if line.endswith(" #")]
    assert fault.startswith(f"tables/g/c.yml:{line}: "), fault
    return fault


@pytest.mark.parametrize(("step", "message"), STEPS.items())
def test_a_faulty_step(tmp_path, step, message):
    above = "piles: {deck: orders, hand: []}\nactions:\n  act:\n    - {draw: deck, as: card}\n"
    assert message in only_fault(tmp_path, f"{STATE}{above}    - {step} #\n")


@pytest.mark.parametrize(("text", "message"), FILES.items())
def test_a_faulty_file(tmp_path, text, message):
    assert message in only_fault(tmp_path, text)


def test_what_only_looks_like_those_mistakes_passes(tmp_path):
    text = """\
state: {cry: 'Up, up', luck: {default: 0, min: -2, max: 2}}
piles: {deck: ['Gold x2', Rest]}
setup:
  - {say: Low, when: luck < 0 or luck >= 2 or luck == -1}
  - 'luck = fate'
  - mark-2
"""
    assert tableside("check", cwd=write_site(tmp_path, {"tables/g/c.yml": text})).status == 0


@pytest.mark.parametrize("words", ["{=gold} left", "Left: {=gold}"])
def test_the_quotes_that_a_step_lacks_go_round_its_words(tmp_path, words):
    said = check(tmp_path, f"state: {{gold: 1}}\nsetup:\n  - say: {words}")
    assert f"Write:\n  - say: '{words}'\n" in said


def test_the_manual_names_every_field_that_the_schema_has():
    written = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", PAGE))))
    found = schema()["definitions"]
    kinds = ("companion", "field", "question", "pile", "action", "step", "phase")
    fields = {name for kind in kinds for name in found[kind]["properties"]}
    assert fields - written <= set(found["entry"]["properties"])


@pytest.mark.parametrize(
    "text", ["state: {a: {boxs: 3}}", "actions: {a: {do: [{each: b, do: [{sey: Hi}]}]}}"]
)
def test_the_schema_marks_a_mistake(text):
    fits = Draft7Validator(schema()).is_valid
    assert not fits(yaml.safe_load(text))
    assert fits(yaml.safe_load(text.replace("boxs", "boxes").replace("sey", "say")))
