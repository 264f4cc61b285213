"""Blasts that no unit fires: Fire Support (page 67) and mines (page 127)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from tableside import Dice, Tables, bind, cards, move, view
from tableside.games.tactics.battle.moves import combat
from tableside.games.tactics.battle.parts import Attack, Blast, Caught, Strike
from tableside.games.tactics.battle.rules import blasts
from tableside.games.tactics.battle.screens import attack_result
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.odds.rules import shooting
from tableside.games.tactics.odds.rules.facts import Facts
from tableside.games.tactics.odds.rules.weapons import Weapon, arsenal, weapon
from tableside.games.tactics.solo.troops import Side
from tableside.view import Node

FIRE_SUPPORT, MINES, USUAL_MINE = "support-fire-support", "component-landmines", "frag-grenade"


def kinds(tables: Tables) -> dict[str, str]:
    return {key: one["name"] for key, one in tables.values(FIRE_SUPPORT)["strikes"].items()}


class _InStrike(blasts.InBlast):
    @cached_property
    def arm(self) -> Weapon:
        own = self.tables.values(FIRE_SUPPORT)["strikes"][self.state.weapon]
        return Weapon(
            key=self.state.weapon,
            title=own["name"],
            group="",
            range=0,
            shots=1,
            damage=own["damage"],
            rolls=own["multiplier"],
            vehicle_rolls=own["multiplier"],
            traits={"trait-area": {}},
        )

    @cached_property
    def fire(self) -> shooting.Fire:
        fire, own = super().fire, self.tables.values(FIRE_SUPPORT)["strikes"][self.state.weapon]
        [attack] = fire.volley.attacks
        attack = replace(attack, blast=attack.blast and attack.blast - own["hit_modifier"])
        return replace(fire, volley=replace(fire.volley, attacks=(attack,)))


def set_off_mine(battle: Battle) -> None:
    battle.mine = Strike(battle.mine.kind if battle.mine else USUAL_MINE)


def catch(strike: Strike, piece: int | None) -> None:
    strike.caught = None if piece is None else Caught(0, piece, Facts(caught=1))


def land(
    battle: Battle, strike: Strike, caller: Side | None, asked: blasts.InBlast, dice: Dice
) -> None:
    """A mine has no `caller`. Like a side's own blast, it calls for no Morale test (page 44)."""
    assert strike.caught
    by = battle.of(caller)[0].id if caller else strike.caught.piece
    blast = Blast(strike.kind, rolled=strike.rolled)
    attack = Attack(by=by, facts=Facts(), blasts=[blast])
    combat.blast(battle, attack, strike.caught, asked, dice)
    victim = battle.pieces[strike.caught.piece]
    if not caller and victim.out and battle.passengers(victim):
        battle.mined.append(victim.id)
    strike.caught = None


def fire_support(battle: Battle, strike: Strike) -> Iterator[Node | None]:
    tables = battle.tables
    if own := tables.values(FIRE_SUPPORT)["strikes"].get(strike.kind):
        words = f'It catches every figure within {own["blast"]}".'
        yield view.text(words, label=f"{own['name']} strike")
        yield from _victims(battle, strike, battle.current_phase.side)


def mine(battle: Battle) -> Iterator[Node | None]:
    """For the Landmines component."""
    tables, strike = battle.tables, battle.mine
    if strike:
        rows = tables.stat_list("weapons").rows.values()
        names = tuple(row.name for row in rows if row.stats["group"] == "Grenade")
        grenades = {arm.key: arm.title for arm in arsenal(tables, names)}
        lines: list[Node | None] = [
            view.choice("It works as", bind(strike, "kind").named("mine-kind"), grenades)
        ]
        if strike.kind in grenades:
            is_area = "trait-area" in weapon(tables, strike.kind).traits
            radius = tables.values("area-weapons")["radius"]
            caught = f'every figure within {radius}"' if is_area else "the figure that set it off"
            lines.append(view.text(f"It catches {caught}."))
            lines += _victims(battle, strike, None, has_more=is_area or not strike.rolled)
        lines += cards.rulings(tables.entry(MINES).rulings)
        yield view.card("The mine", lines, key="mine", reveal=True)
    yield view.button("A mine goes off: roll its Hits", move(set_off_mine, battle))


def _victims(
    battle: Battle, strike: Strike, caller: Side | None, *, has_more: bool = True
) -> Iterator[Node | None]:
    name, caught = "strike" if caller else "mine", strike.caught
    yield from (view.text(one.words, tone="strong") for one in strike.rolled.values())
    others = blasts.may_catch(battle, strike.rolled, caller)
    chosen = caught.piece if has_more and caught and caught.piece in others else None
    label, does = "Also catches" if strike.rolled else "Catches", move(catch, strike)
    if has_more:
        yield view.choice(label, chosen, {None: "Nobody"} | others, does.named(f"{name}-catches"))
    kind = _InStrike if caller else blasts.InBlast
    if (
        caught
        and chosen is not None
        and (asked := blasts.question(battle, strike.kind, caught, kind))
    ):
        yield from _facts(asked, caught.facts, name)
        does_roll = move(land, battle, strike, caller, asked).named(f"{name}-hits")
        yield view.button("Roll it and mark them", does_roll)
    if thrown := [line for one in strike.rolled.values() for line in attack_result.dice(one)]:
        yield view.group("The dice", thrown)


def _facts(asked: blasts.InBlast, facts: Facts, name: str) -> Iterator[Node]:
    """Its own actions, since an attack's controls can be on the same screen."""
    [attack], count = asked.fire.volley.attacks, len(asked.target.figures)
    yield attack_result.blast_faces(asked)
    if attack.blast and count > 1:
        does = bind(facts, "caught").named(f"{name}-figures")
        yield view.counter("Figures caught", does, low=1, high=count)
    if attack.blast:
        labels = {"cover": "Cover", "indoors": "Blast indoors"}
        yield view.row(
            view.toggle(label, bind(facts, fact).named(f"{name}-{fact}"))
            for fact, label in labels.items()
        )
