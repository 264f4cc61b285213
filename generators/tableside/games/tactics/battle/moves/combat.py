"""Rolling the active unit's attack, and marking what it did."""

from collections import Counter
from collections.abc import Iterable

from tableside import Dice, counted
from tableside.games.tactics.battle.moves import hits
from tableside.games.tactics.battle.moves.advantages import LUCK
from tableside.games.tactics.battle.parts import Attack, Caught, Rolled
from tableside.games.tactics.battle.rules import attacks, figures
from tableside.games.tactics.battle.rules.blasts import BlastRoller
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.odds.dice.rolling import Effects, Roller
from tableside.games.tactics.odds.questions.assault import Assault
from tableside.games.tactics.odds.questions.question import Outcome, Question
from tableside.games.tactics.odds.questions.shooting import Shooting
from tableside.games.tactics.odds.rules import assault
from tableside.games.tactics.odds.rules.facts import Facts
from tableside.games.tactics.odds.rules.weapons import Weapon
from tableside.games.tactics.solo.troops import MINE, Piece


def choose_weapon(battle: Battle, attack: Attack, weapon: str) -> None:
    attack.weapon = weapon
    attacks.bring_into_range(battle, attack)


def scatter(battle: Battle, attack: Attack, on: bool) -> None:
    battle.rules.scatter = attack.facts.scatter = on


def face_fear(battle: Battle, attack: Attack, asked: Question, dice: Dice) -> None:
    roller = Roller(dice.part("fear"))
    attack.frozen = [*roller.frozen(attacks.fear_faces(asked))]
    count, unit = len(attack.frozen), asked.unit.figures
    words = "Nobody freezes."
    if count == len(unit):
        words = "The whole unit freezes, and does not attack."
    elif count:
        words = f"{count} of {len(unit)} {'freezes' if count == 1 else 'freeze'}"
        sergeant = any(unit[n].role == "sergeant" for n in attack.frozen)
        words += (", the sergeant" + " among them" * (count > 1)) * sergeant + "."
    attack.fear = Rolled(words, roller.log)
    _use_action(battle, attack)
    attacks.bring_into_range(battle, attack)
    if attack.facts.overwatch and not attacks.question(battle, attack):
        battle.pieces[attack.by].overwatch = True


def fire(battle: Battle, attack: Attack, asked: Shooting, target: Piece, dice: Dice) -> None:
    roller = BlastRoller(dice.part("volley"), asked)
    _mark_volley(battle, attack, asked, target, roller, asked.resolve(roller))


def fire_with_luck(
    battle: Battle, attack: Attack, asked: Shooting, target: Piece, dice: Dice
) -> None:
    """Of two sets, keep the one that does more harm to the enemy, or less to the player.

    A set is Hit and damage rolls (page 108), so a failed Indirect Fire test stands, and costs none.
    """
    first = BlastRoller(dice.part("volley"), asked)
    outcome = asked.resolve(first)
    if first.failed_indirect_fire:
        _mark_volley(battle, attack, asked, target, first, outcome)
        return
    second = BlastRoller(dice.part("luck"), asked, cleared=True)
    kept, dropped = sorted(
        [(first, outcome), (second, asked.resolve(second))],
        key=lambda one: (-one[1].target.count(0), sum(one[1].target), -one[1].markers),
        reverse=target.side == MINE,
    )
    battle.use_advantage(LUCK)
    rolled = _mark_volley(battle, attack, asked, target, *kept)
    rolled.words += f" The set that was dropped: {_words(asked, *dropped)}."


def _mark_volley(
    battle: Battle,
    attack: Attack,
    asked: Shooting,
    target: Piece,
    roller: BlastRoller,
    outcome: Outcome,
) -> Rolled:
    shooter, arms = battle.pieces[attack.by], [shot.arm for shot in asked.fire.taken]
    words = [_words(asked, roller, outcome), *_shoot(battle, asked, target, roller, outcome)]
    roller.fire_the_rest()
    _use_action(battle, attack)
    if asked.fire.volley.most_kp and 0 < target.left < asked.target.figures[0].kp:
        hits.immobilize(battle, target, True)
    if any("trait-overheat" in arm.traits for arm in arms):
        hits.overheat(battle, shooter, not attack.facts.overheated)
        now = "loses its" if attack.facts.overheated else "takes an"
        words.append(f"The firer {now} Overheat marker")
    if roller.failed_indirect_fire:
        hits.targeting(battle, shooter, True)
        words.append("The Indirect Fire test fails: place a Targeting marker")
    for weapon, shots in Counter(arm.key.partition("/")[0] for arm in arms).items():
        words += _use_ammunition(battle, shooter, weapon, shots)
    attack.rolled, attack.blasts = Rolled(". ".join(words) + ".", roller.log), roller.blasts
    return attack.rolled


def catch(attack: Attack, blast: int, piece: int | None) -> None:
    attack.caught = (
        None
        if piece is None
        else Caught(blast, piece, Facts(caught=1, indoors=attack.facts.indoors))
    )


def blast(battle: Battle, attack: Attack, caught: Caught, asked: Shooting, dice: Dice) -> None:
    roller, victim = Roller(dice.part("blast")), battle.pieces[caught.piece]
    before = [(one, one.marks) for one in (victim, *battle.joined_to(victim))]
    outcome = asked.resolve(roller)
    words = [outcome.words, *_shoot(battle, asked, victim, roller, outcome)]
    if victim.side != battle.pieces[attack.by].side:
        victim.mark("attacked")
    else:  # Only the enemy's fire calls for a Morale test (page 44), or draws the AI's focus.
        for one, marks in before:
            one.marks = marks
    said = f"{battle.label(victim)}: {'. '.join(words)}."
    attack.blasts[caught.blast].rolled[victim.id], attack.caught = Rolled(said, roller.log), None


def fight(battle: Battle, attack: Attack, asked: Assault, target: Piece, dice: Dice) -> None:
    roller, attacker = Roller(dice.part("assault")), battle.pieces[attack.by]
    outcome, tables = asked.resolve(roller, attack.frozen), battle.tables
    ours = assault.weapons_used(tables, asked.unit, asked.target)
    theirs = assault.weapons_used(tables, asked.target, asked.unit)
    words = [outcome.words, *_harm(battle, target, outcome.target, roller.effects[0], ours)]
    if target.kind != "vehicle":
        words += _harm(battle, attacker, outcome.unit, roller.effects[1], theirs)
        sides = {"attacker": (asked.unit, outcome.unit), "defender": (asked.target, outcome.target)}
        for who, (side, health) in sides.items():
            wounds = sum(one.kp - kp for one, kp in zip(side.figures, health, strict=True) if kp)
            if wounds and len(health) > 1:
                words.append(f"The {who}'s survivors lose {wounds} KP")
        recovered = tables.values("close-assault-recovery")["markers"]
        for piece in (attacker, target):
            piece.suppression = max(0, piece.suppression - recovered)
        if any(outcome.unit) and any(outcome.target):
            inches = tables.values("close-assault-ongoing")["step_back"]
            words.append(f'Figures still in contact each step back {inches}"')
    _use_action(battle, attack)
    attack.rolled = Rolled(". ".join(words) + ".", roller.log)


def _use_action(battle: Battle, attack: Attack) -> None:
    if battle.active and battle.active.piece == attack.by:
        battle.active.has_attacked = True


def _words(asked: Shooting, roller: BlastRoller, outcome: Outcome) -> str:
    """A volley that did nothing says where it failed."""
    if outcome.markers or outcome.target != [one.kp for one in asked.target.figures]:
        return outcome.words
    return "No damage" if roller.has_hit else "No Hits"


def _shoot(
    battle: Battle, asked: Shooting, target: Piece, roller: Roller, outcome: Outcome
) -> list[str]:
    whole, arms = [target, *battle.joined_to(target)], [shot.arm for shot in asked.fire.taken]
    words = _harm(battle, target, outcome.target, roller.effects[0], arms)
    # Whoever had joined a squad that is now gone is all that is left to take its markers.
    if left := next((one for one in whole if not one.out and one.can_be_suppressed), None):
        hits.suppression(battle, left, left.suppression + outcome.markers)
    return words


def _harm(
    battle: Battle, piece: Piece, health: list[int], did: Effects, arms: list[Weapon]
) -> list[str]:
    """Mark `health` on a unit and those in it. Gives any Knock Back and Stun in words."""
    whole = [piece, *(one for one in battle.joined_to(piece) if not battle.sheet(one).missing)]
    synthetic = battle.sheet(piece).value("synthetic")
    # From the last, since those who have joined are free once the unit is gone.
    for one in reversed(whole):
        count = 1 if one.single else one.left
        health, own = health[:-count], health[-count:]
        hits.set_health(battle, one, own)
    whole = [one for one in whole if not one.out]
    if not whole or piece.kind == "vehicle":
        return []
    piece, words = whole[0], []

    def having(trait: str, names: Iterable[str]) -> int:
        keys = {arm.key for arm in arms if trait in arm.traits}
        return min(
            battle.figures(piece), sum(name.removesuffix(" killer") in keys for name in names)
        )

    if pushed := having("trait-knock-back", did.survivors.elements()):
        inches = battle.tables.values("trait-knock-back")["distance"]
        who = "" if piece.single and len(whole) == 1 else f"{counted(pushed, 'figure')} of "
        words.append(f'Knock Back: push {who}{piece.short_name} {inches}" away')
    if synthetic:
        return words
    if having("trait-burn", did.killers):
        piece.mark("burn")
    if stunned := having("trait-stun", did.survivors.elements()):
        stunned = min(battle.figures(piece), battle.markers_on(piece).stunned + stunned)
        hits.stun(battle, piece, stunned)
        words.append(f"{piece.short_name} has {stunned} Stunned")
    return words


def _use_ammunition(battle: Battle, shooter: Piece, weapon: str, shots: int) -> list[str]:
    remaining = []
    for piece in (shooter, *battle.joined_to(shooter)):
        if left := figures.uses_left(battle, piece).get(weapon):
            used = min(shots, left, figures.carried(battle, piece, weapon))
            hits.ammo(battle, piece, weapon, left - used)
            shots -= used
            remaining.append(left - used)
    title = battle.tables.entry(weapon).title
    return [f"{title}: {counted(sum(remaining), 'use')} left"] if remaining else []
