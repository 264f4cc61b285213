"""What a rolled attack did, where its misses land, and the further units that a blast catches."""

from collections.abc import Iterator
from dataclasses import replace

from tableside import cards, move, view
from tableside.games.tactics.battle.moves import combat
from tableside.games.tactics.battle.parts import Attack, Blast, Caught, Rolled
from tableside.games.tactics.battle.rules import blasts
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.odds.display import report
from tableside.games.tactics.odds.rules.weapons import weapon
from tableside.games.tactics.solo.troops import Piece
from tableside.view import Node

Nodes = Iterator[Node | None]


def result(battle: Battle, attack: Attack, rolled: Rolled, target: Piece) -> Nodes:
    yield view.text(rolled.words, tone="strong")
    missed, indoors = any(blast.inches for blast in attack.blasts), attack.facts.indoors
    if missed and not indoors:
        yield scatter_switch(battle, attack)
    for number, blast in enumerate(attack.blasts):
        yield from _blast(battle, attack, number, blast, target)
    if missed and (indoors or battle.rules.scatter):
        words = "The firer faces 12 o'clock. This stands in for the D10's tip."
        yield view.text(words + " A wall stops it." * indoors, tone="muted")
        acting = battle.active
        if battle.pieces[attack.by].suppression or (acting and acting.suppressed):
            yield from cards.rulings(battle.tables.entry("area-weapon-scatter").rulings)
    further = [one for blast in attack.blasts for one in blast.rolled.values()]
    thrown = [one for one in (attack.fear, rolled, *further) if one]
    yield view.group("The dice", [line for one in thrown for line in dice(one)])


def scatter_switch(battle: Battle, attack: Attack) -> Node:
    does = move(combat.scatter, battle, attack)
    return view.toggle("Misses scatter (optional rule)", battle.rules.scatter, does)


def dice(rolled: Rolled) -> list[Node]:
    return [view.roll(line.throw, means=line.means) for line in rolled.log]


def blast_faces(asked: blasts.InBlast) -> Node:
    [attack], guard = asked.fire.volley.attacks, asked.fire.volley.guards[0]
    faces = report.faces_line([replace(attack, need=attack.blast or 1)], guard)
    return view.text(faces, tone="strong")


def _blast(battle: Battle, attack: Attack, number: int, blast: Blast, target: Piece) -> Nodes:
    arm, same = (
        weapon(battle.tables, *blast.weapon.split("/")),
        [one.weapon for one in attack.blasts],
    )
    title = arm.title
    if same.count(blast.weapon) > 1:
        title += f" {same[: number + 1].count(blast.weapon)}"
    words = "It lands on target." if "trait-area" in arm.traits else "It Hits all along its line."
    if blast.inches:
        if not (battle.rules.scatter or attack.facts.indoors or blast.rolled):
            yield view.text("It misses, and does nothing.", label=title)
            return
        words = f"It misses, and explodes {blast.inches}\" away toward {blast.hour} o'clock."
    if "trait-area" in arm.traits:
        words += f' Its blast reaches {battle.tables.values("area-weapons")["radius"]}".'
    yield view.text(words, label=title)
    yield from (view.text(one.words, tone="strong") for one in blast.rolled.values())
    done = {*blast.rolled, *(() if blast.inches else [target.id])}
    others = blasts.may_catch(battle, done, battle.pieces[attack.by].side)
    caught = attack.caught
    chosen = caught.piece if caught and caught.blast == number and caught.piece in others else None
    if others:
        label = "Also catches" if done else "Catches"
        does = move(combat.catch, attack, number)
        yield view.choice(label, chosen, {None: "Nobody"} | others, does)
    if caught and chosen is not None:
        yield from _caught(battle, attack, blast, caught)


def _caught(battle: Battle, attack: Attack, blast: Blast, caught: Caught) -> Nodes:
    if not (asked := blasts.question(battle, blast.weapon, caught)):
        return
    volley, switches = asked.fire.volley, asked.switches()
    if battle.pieces[caught.piece].side == battle.pieces[attack.by].side and not blast.inches:
        yield cards.answer(battle.tables.entry("friendly-fire"))
    face = volley.attacks[0].blast or 1
    yield blast_faces(asked)
    yield asked.caught()
    shown = ("cover", "indoors") * (face > 1) + ("rear", "sergeant_nearest")
    yield view.row((switches[fact] for fact in shown), key="caught")
    yield view.button("Roll it and mark them", move(combat.blast, battle, attack, caught, asked))
