title: Scenario tracker
page: 119
aliases: [GM tracker, run the clock, research tracker, construction tracker, demolition timer,
  search for an item, cross a minefield, roll for clouds, roll for reinforcements, tame a beast]
answer: Keeps the totals, timers and rolls of the [[scenario-components]], alone or inside a battle.
verb: Begin
# A battle plays this file too. It supplies round, clock, minutes, how and the uses- switches.
state:
  round: {default: 1, min: 1}
  clock: {label: Clock, default: component-clock.start, min: 0}
  timed: {formula: uses-events or uses-demolition, hidden: true}

  events:
    label: Timed events
    one: Event
    when: uses-events
    each:
      minute: {label: Due at minute, default: 0}
      happened: false

  research:
    label: Research
    one: Problem
    when: uses-research
    each:
      total: 0
      difficulty: {default: component-research.typical, min: 1}
      savvy: {default: 0, min: -3, group: Researcher}
      expert: {default: false, group: Researcher}
      assistants: {default: false, group: Researcher}
      serian: {label: 'Serian: best of two dice', default: false, group: Researcher}
      hint: {text: 'For a complex problem, make it {=component-research:complex} or {=component-research:very_complex}.', when: total == 0}
      solved: {text: Solved., when: total >= difficulty}
    actions:
      study:
        label: Research for a round
        when: total < difficulty
        do:
          - {roll: component-research.die, as: die, label: Research, when: not serian}
          - {roll: 2d6kh1, as: die, label: Research, when: serian}
          - when: die > 1
            set:
              total: >-
                total + max(0, die + savvy + expert * component-research.skilled_bonus
                + assistants * component-research.assistant_bonus)
          - {set: {total: total + component-research.natural_six_bonus}, when: die == 6}
          - {set: {total: total + component-research.natural_one_scores}, when: die == 1}
          - {say: 'A natural 1: no progress, and no bonuses.', when: die == 1}
          - {say: 'A natural 6 adds {=component-research:natural_six_bonus} more.', when: die == 6}
      unqualified:
        label: Does an untrained figure know the field?
        when: total == 0
        do:
          - {roll: 1d6, as: die, label: Studied it}
          - {say: 'Yes, so they may try.', when: die >= component-research.unqualified_target}
          - {say: 'No.', when: die < component-research.unqualified_target}

  builds:
    label: Construction
    one: Build
    when: uses-construction
    each:
      total: 0
      difficulty: {default: component-construction.assemble, min: 1}
      trained: {label: Engineering or a fitting skill, default: false}
      serian: {label: 'Serian: best of two dice', default: false}
      hint: {text: 'From parts that need adapting, make it {=component-construction:from_parts}.', when: total == 0}
      built: {text: Built., when: total >= difficulty}
    actions:
      build:
        label: Build for a round
        when: total < difficulty
        do:
          - {roll: component-construction.die, as: die, label: Construction, when: not serian}
          - {roll: 2d6kh1, as: die, label: Construction, when: serian}
          - {say: 'Our ruling: building counts as a [[serian-tech-savvy|technology test]].', when: serian}
          - set: {total: total + die + trained * component-construction.skilled_bonus}

  demolitions:
    label: Demolition
    one: Structure
    when: uses-demolition
    each:
      inches: {label: Longest side in inches, default: 1, min: 1}
      charges: {label: Charges set, default: 0}
      needed: {label: Charges needed, formula: ceil(inches / component-demolition.inches_per_charge)}
      rounded: {text: 'Our ruling: a part length takes a whole charge.', when: inches > 1 and needed * component-demolition.inches_per_charge > inches}
      timer: {label: Minutes on the timer, default: 0, when: not destroyed}
      waiting: {text: Set the timer once the charges are primed. It runs as each round ends., when: timer == 0 and not destroyed}
      destroyed: {default: false, hidden: true}
      rubble: {text: Destroyed., when: destroyed}
    actions:
      defuse:
        label: Defuse a charge
        when: charges > 0
        ask:
          savvy: {default: 0, min: -3}
          serian: {label: 'Serian: best of two dice', default: false}
        do:
          - {roll: 1d6, as: die, label: Defusing, when: not serian}
          - {roll: 2d6kh1, as: die, label: Defusing, when: serian}
          - {say: 'Our ruling: defusing counts as a [[serian-tech-savvy|technology test]].', when: serian}
          - {roll: die + savvy >= component-demolition.defuse_target, as: passed, label: Defused}
          - {set: {charges: charges - 1}, when: passed}

  items:
    label: Searching
    one: Hidden item
    when: uses-searching
    each:
      target: {label: Target number, default: 2d6kh1, min: 1}
      found: false
      hint: {text: 'A searcher covers {=component-searching:base_range}" plus Savvy, and neither moves nor fires.', when: not found}
    actions:
      search:
        when: not found
        ask:
          several: {label: Several search one spot, default: false}
          investigator: {label: 'Detective, investigator or bounty hunter', default: false}
          feral: false
        do:
          - {roll: 1d6, as: die, label: Search}
          - set:
              found: >-
                die + several * component-searching.helpers_bonus + feral * component-searching.feral_bonus
                + investigator * component-searching.investigator_bonus >= target
          - {say: Found., when: found}
          - {say: Not found., when: not found}
      hide:
        label: Hide it during the battle
        do:
          - {roll: 1d6, as: die, label: Hiding}
          - set: {target: 'max(die, component-searching.lowest_hiding_target)', found: false}

  minefields:
    label: Landmines
    one: Minefield
    when: uses-mines
    each:
      detected: false
      aerial: {label: 'Aerial: always detected', default: false}
      hint: {text: Roll once the unit has finished its move., when: not detected and not aerial}
      needs: {default: 0, hidden: true}
    actions:
      cross:
        label: A unit crosses it
        ask: {unit: [Lone figure, Squad, Walker, Grav vehicle, Other vehicle]}
        do:
          - {set: {detected: true}, when: aerial}
          - set: {needs: 0}
          - when: unit == "Lone figure"
            set: {needs: detected * mine-avoidance.single_figure.detected + (not detected) * mine-avoidance.single_figure.undetected}
          - when: unit == "Squad"
            set: {needs: detected * mine-avoidance.infantry_squad.detected + (not detected) * mine-avoidance.infantry_squad.undetected}
          - when: unit == "Walker"
            set: {needs: detected * mine-avoidance.walker.detected + (not detected) * mine-avoidance.walker.undetected}
          - when: unit == "Other vehicle" or (unit == "Grav vehicle" and aerial)
            set: {needs: detected * mine-avoidance.other_vehicle.detected + (not detected) * mine-avoidance.other_vehicle.undetected}
          - {say: Only aerial mines threaten it., when: needs == 0}
          - {roll: 1d6, as: die, label: Avoidance, when: needs > 0}
          - {say: 'It gets through, needing {=needs}+.', when: needs > 0 and die >= needs}
          - {say: 'A mine goes off: it needed {=needs}+. Resolve it as the chosen grenade.', when: die < needs}
          - {set: {detected: true}, when: needs > 0}

  confused:
    label: Confusion
    one: Confused unit
    when: uses-confusion
    each:
      training: {default: 0, min: -3}
      hint: {text: 'A character who moves within {=component-confusion:help_range}" can help, once a round.'}
    actions:
      activate:
        label: It activates
        do:
          - {roll: 1d6, as: die, label: Training test}
          - {say: '{=name} recovers, and acts at once.', when: die + training >= component-confusion.training_target}
          - {say: '{=name} stays put and does nothing.', when: die + training < component-confusion.training_target}
          - {remove: confused, when: die + training >= component-confusion.training_target}
      help:
        label: A character helps
        ask: {helper: {label: The character's Training, default: 0, min: -3}}
        do:
          - {roll: 1d6, as: die, label: Training test}
          - {say: '{=name} recovers.', when: die + helper >= component-confusion.training_target}
          - {say: No use. Nobody else may help it this round., when: die + helper < component-confusion.training_target}
          - {remove: confused, when: die + helper >= component-confusion.training_target}
      startle:
        label: Shot at, or sees an enemy close by
        do:
          - say: '{=name} recovers, if it was shot at or the enemy is within {=component-confusion:enemy_range}".'
          - remove: confused

  wind:
    label: Wind blows toward
    choices: [Not rolled yet, Your edge, The far edge, The left edge, The right edge]
    when: uses-clouds and wind != "Not rolled yet"
  clouds:
    label: Clouds, from left to right
    one: Cloud
    when: uses-clouds
    each:
      indoors: false
      anti-gas: {label: Anti-gas systems, default: false, when: indoors}

  piecemeal: {label: 'Piecemeal arrival: one unit a round', default: false, when: uses-reinforcements}
  arrived: {default: false, hidden: true}
  reserves:
    label: Reinforcements
    one: Reserve
    when: uses-reinforcements
    each:
      rolling: {label: Roll for it, default: true, when: minute == 0}
      begun: {default: false, hidden: true}
      must: {text: 'It has been rolled for, so it rolls every round regardless.', when: begun and not rolling and minute == 0}
      minute: {label: Or it arrives at minute, default: 0, when: not begun}
    actions:
      later:
        label: Roll for it last
        when: piecemeal and minute == 0 and reserves > 1
        do:
          - {remove: reserves}
          - {add: reserves, with: {name: '{=name}', rolling: rolling, begun: begun}}

  beasts:
    label: Beasts
    one: Beast
    when: uses-beasts
    each:
      temper: [Wild, Halted, Friendly, Loyal, Berserk]
      attacked: {default: false, when: temper == "Loyal"}
      hit: {default: false, when: temper == "Loyal"}
      killed: {label: Killed someone, default: false, when: temper == "Loyal"}
      wild: {text: 'A character within {=component-taming-beasts:range}" and Line of Sight may try to halt it.', when: temper == "Wild"}
      halted: {text: It does not attack. Move into contact to befriend it., when: temper == "Halted"}
      friendly: {text: It follows and defends the character. Spend an activation to make it loyal., when: temper == "Friendly"}
      needs:
        hidden: true
        formula: >-
          (temper == "Wild") * component-taming-beasts.halt_target
          + (temper == "Halted") * component-taming-beasts.friendly_target
          + (temper == "Friendly") * component-taming-beasts.loyal_target
    actions:
      tame:
        label: Try to tame it
        when: needs > 0
        ask: {savvy: {default: 0, min: -3}}
        do:
          - {roll: 1d6, as: die, label: Savvy test}
          - {roll: die + savvy >= needs, as: passed, label: Passed}
          - {set: {temper: Loyal}, when: passed and temper == "Friendly"}
          - {set: {temper: Friendly}, when: passed and temper == "Halted"}
          - {set: {temper: Halted}, when: passed and temper == "Wild"}

  weapons:
    label: Weapons
    one: Weapon
    when: uses-weapons
    each:
      dwindling: {label: Dwindling Ammo, default: false}
      unreliable: false
      attacks: {label: Attacks made, boxes: component-dwindling-ammo.attacks, when: dwindling}
      defective: {default: false, when: unreliable}
      spent: {formula: (unreliable and defective) or (dwindling and attacks >= component-dwindling-ammo.attacks), hidden: true}
      useless: {text: It cannot attack again in this battle., when: spent}
    actions:
      fire:
        label: It attacks
        when: (dwindling or unreliable) and not spent
        do:
          - {set: {attacks: attacks + 1}, when: dwindling}
          - {roll: 1d6, as: die, label: Malfunction die, when: unreliable}
          - {set: {defective: die <= component-unreliable-weapons.fails_on}, when: unreliable}
          - {say: 'This attack counts in full, and then it is defective.', when: unreliable and defective}

  how:
    text: Switch on what your scenario uses under Components, then add each problem, cloud or unit.
    when: round == 1
  uses-events: {label: Timed events, default: false, group: Components}
  uses-research: {label: Research, default: false, group: Components}
  uses-construction: {label: Construction, default: false, group: Components}
  uses-demolition: {label: Demolition, default: false, group: Components}
  uses-searching: {label: Searching, default: false, group: Components}
  uses-mines: {label: Landmines, default: false, group: Components}
  uses-confusion: {label: Confusion, default: false, group: Components}
  uses-clouds: {label: Clouds, default: false, group: Components}
  uses-reinforcements: {label: Reinforcements, default: false, group: Components}
  uses-beasts: {label: Beasts, default: false, group: Components}
  uses-weapons: {label: Ammo and prototypes, default: false, group: Components}

actions:
  end-round:
    label: End the round
    do:
      - {roll: component-clock.minutes_per_round, as: minutes, label: Minutes}
      - set: {clock: clock + minutes, arrived: false}
      - each: events
        when: uses-events and not happened and minute > 0 and clock >= minute
        do:
          - say: '{=name} happens now.'
          - set: {happened: true}
      - each: demolitions
        when: uses-demolition and timer > 0
        do:
          - set: {timer: timer - minutes}
          - when: timer == 0 and charges >= needed
            say: '{=name} is destroyed. Everyone in it, on it or next to it is a casualty.'
          - when: timer == 0 and charges < needed
            say: 'Time is up at {=name}, with {=charges} of the {=needed} charges that it needs. Our ruling: it stands.'
          - {set: {destroyed: charges >= needed, charges: 0}, when: timer == 0}
      - each: clouds
        when: uses-clouds
        do:
          - {roll: cloud-drift, as: drift}
          - when: drift.key == "drifts" and not indoors and wind == "Not rolled yet"
            set: {wind: '${[Your edge, The far edge, The left edge, The right edge]}'}
          - when: drift.key == "drifts" and not indoors
            say: '{=name} moves {=cloud-drift:drift}" toward {=wind|lower}.'
          - when: drift.key == "stays" or (drift.key == "drifts" and indoors and not anti-gas)
            say: '{=name} stays.'
          - when: drift.key == "clears" or (drift.key == "drifts" and indoors and anti-gas)
            say: '{=name} clears.'
          - when: drift.key == "clears" or (drift.key == "drifts" and indoors and anti-gas)
            remove: clouds
      - each: reserves
        when: uses-reinforcements and minute > 0 and clock >= minute
        do:
          - say: '{=name} arrives, and can act from the next round.'
          - remove: reserves
      - each: reserves
        when: uses-reinforcements and minute == 0 and (rolling or begun) and not (piecemeal and arrived)
        do:
          - {roll: component-reinforcements.die, as: die, label: Arrival}
          - {roll: die < round + component-reinforcements.arrives_on_equal, as: comes, label: Arrives}
          - set: {begun: true, arrived: arrived or comes}
          - {say: '{=name} arrives, and can act from the next round.', when: comes}
          - {remove: reserves, when: comes}
      - each: beasts
        when: uses-beasts and temper == "Loyal"
        do:
          - roll: berserk-beasts.dice
            modifier: (attacked or hit) * berserk-beasts.attacked + hit * berserk-beasts.hit + killed * berserk-beasts.killed
            as: calm
            label: Berserk test
          - {say: '{=name} goes berserk, and attacks whatever it sees.', when: calm <= berserk-beasts.berserk_up_to}
          - {set: {temper: Berserk}, when: calm <= berserk-beasts.berserk_up_to}
          - set: {attacked: false, hit: false, killed: false}
      - set: {round: round + 1}
