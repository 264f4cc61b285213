title: Creatures
label: Creature
page: 168
aliases: [bestiary, monster stats, animal profiles, alien wildlife]
answer: Scores and points for wild and trained creatures. They are for scenarios, not pick-up armies.
columns:
  speed: {title: Speed, short: Spd, format: '{}"'}
  reactions: {title: Reactions, short: Rea}
  combat_skill: {title: Combat Skill, short: CS, signed: true}
  toughness: {title: Toughness, short: Tgh}
  kp: {title: Kill Points, short: KP}
  savvy: {title: Savvy, short: Sav, signed: true}
  training: {title: Training, short: Trn, signed: true}
  cost: {title: Points, short: Pts}
rows:
  swarm:
    name: Swarm
    page: 168
    aliases: [The Swarm, bugs, xenomorph, tyranids]
    terms: [Swarm]
    speed: 6
    reactions: 3
    combat_skill: 2
    toughness: 4
    kp: 1
    cost: 15
    values:
      attack: {name: Natural weapons, count: 1, damage: 1, traits: [trait-melee, trait-piercing]}
      rules: [swarm-murder-frenzy]
    answer: Its natural weapons do damage +{=attack.damage}, with Melee and Piercing.
    body: |
      Rule: [[swarm-murder-frenzy]].

      Scenario notes: [[chemical-avoidance|chemicals]], [[component-dangerous-terrain|dangerous terrain]], [[component-encounter-reactions|encounter reactions]], [[component-rivalries|rivalries]].

      These clawed horrors attack any life within miles, and no attempt to communicate works. An infestation runs from one creature to dozens.
    rulings:
      - printed: Savvy and Training are both "x".
        ruling: It has neither score. Count 0 wherever a sum needs one, as Morale does.
        reason: Murder Frenzy replaces them only for brute-force tasks.
        confidence: likely
  razor-lizard:
    name: Razor Lizard
    page: 169
    aliases: [rock lizard, razor, spiked lizard]
    terms: [Razor Lizard]
    speed: 6
    reactions: 2
    combat_skill: 1
    toughness: 3
    kp: 1
    savvy: 0
    training: 0
    cost: 8
    values:
      attack: {name: Needle fangs, count: 1, damage: 0, ignores_saves: true, traits: [trait-melee]}
      rules: [razor-lizard-spikes]
    answer: Its needle fangs do damage +{=attack.damage}, with Melee, and allow no Saving Throw.
    body: |
      Rule: [[razor-lizard-spikes]].

      A spiny predator of hot, dry worlds that hunts in packs of 4-8. It can seldom be trained, but its eggs are valuable.
  gene-dog:
    name: Gene-dog
    page: 169
    aliases: [dog, guard dog, war dog, K9]
    terms: [Gene-dog]
    speed: 6
    reactions: 2
    combat_skill: 0
    toughness: 4
    kp: 1
    savvy: 0
    training: 0
    cost: 6
    values:
      attack: {name: Bite, count: 1, damage: 0, traits: [trait-melee]}
      rules: [gene-dog-tracker, gene-dog-genetically-enhanced, gene-dog-good-boy]
      options:
        guard: {name: Guard breed, cost: 3, combat_skill_bonus: 1}
    answer: Its bite does damage +{=attack.damage}, with Melee. A guard breed has +{=options.guard.combat_skill_bonus} Combat Skill for +{=options.guard.cost} points.
    body: |
      Rules: [[gene-dog-tracker]], [[gene-dog-genetically-enhanced]], [[gene-dog-good-boy]].

      A dog engineered for sharper wits and senses.
    rulings:
      - printed: 6 points on page 169, but 14 on page 180.
        ruling: Use 6.
        reason: We follow the profile page, and comparable animals cost 8.
        confidence: likely
  sand-runner:
    name: Sand Runner
    page: 170
    aliases: [sandrunner, raptor, guard lizard]
    terms: [Sand Runner]
    speed: 7
    reactions: 2
    combat_skill: 0
    toughness: 3
    kp: 1
    savvy: 0
    training: 0
    cost: 8
    values:
      attack: {name: Fangs, count: 1, damage: 1, traits: [trait-melee]}
      rules: [sand-runner-leap]
    answer: Its fangs do damage +{=attack.damage}, with Melee.
    body: |
      Rule: [[sand-runner-leap]].

      A quick lizard that hunts in packs of 4-5. With constant training it obeys commands and makes a good perimeter guard.
  krorg:
    name: Krorg
    page: 170
    aliases: [Krog, space bear, bear]
    terms: [Krorg]
    speed: 5
    reactions: 2
    combat_skill: 2
    toughness: 5
    kp: 5
    savvy: 0
    training: 0
    cost: 25
    values:
      attack: {name: Raking claws, count: 2, damage: 2, traits: [trait-melee, trait-piercing]}
      rules: [krorg-smash, krorg-irritation]
    answer: Its raking claws make {=attack.count} attacks at damage +{=attack.damage}, with Melee and Piercing.
    body: |
      Rules: [[krorg-smash]], [[krorg-irritation]].

      A solitary, foul-tempered predator like a huge bear, shipped to many worlds for its fur.
    rulings:
      - printed: The claws have Piercing but not Melee.
        ruling: They have both.
        reason: Page 168 counts every creature as having Melee weapons.
        confidence: firm
      - printed: It has "extra attacks" x2.
        ruling: It makes 2 attacks in all.
        reason: That is how an Attack rating works on page 45.
        confidence: likely
  brute-lizard-large:
    name: Large Brute Lizard
    page: 171
    aliases: [large dinosaur, large bug]
    speed: 6
    reactions: 1
    combat_skill: 2
    toughness: 5
    kp: 5
    savvy: 0
    training: 0
    cost: 30
    values:
      attack: {name: Massive jaw, count: 3, damage: 3, traits: [trait-melee]}
      rules: [brute-lizard-made-of-meat, brute-lizard-very-big]
      options:
        flying: {name: Flying, cost: 10}
    answer: Its jaw makes {=attack.count} attacks at damage +{=attack.damage}, with Melee. Flight costs +{=options.flying.cost} points.
    body: 'Rules: [[brute-lizard-made-of-meat]], [[brute-lizard-very-big]]. See [[brute-lizard]] for flight, habits and our ruling on its [[multiple-attacks|attacks]].'
  brute-lizard-huge:
    name: Huge Brute Lizard
    page: 171
    aliases: [huge dinosaur, huge bug]
    speed: 5
    reactions: 1
    combat_skill: 2
    toughness: 6
    kp: 6
    savvy: -1
    training: 0
    cost: 40
    values:
      attack: {name: Massive jaw, count: 3, damage: 3, multiplier: 2, traits: [trait-melee]}
      rules: [brute-lizard-made-of-meat, brute-lizard-very-big]
      options:
        flying: {name: Flying, cost: 10}
    answer: Its jaw makes {=attack.count} attacks at damage +{=attack.damage} (x{=attack.multiplier}), with Melee. Flight costs +{=options.flying.cost} points.
    body: 'Rules: [[brute-lizard-made-of-meat]], [[brute-lizard-very-big]]. See [[brute-lizard]] for flight, habits and our ruling on its [[multiple-attacks|attacks]].'
  brute-lizard-massive:
    name: Massive Brute Lizard
    page: 171
    aliases: [massive dinosaur, massive bug]
    speed: 4
    reactions: 1
    combat_skill: 2
    toughness: 7
    kp: 8
    savvy: -1
    training: 0
    cost: 55
    values:
      attack: {name: Massive jaw, count: 3, damage: 3, multiplier: 3, traits: [trait-melee]}
      rules: [brute-lizard-made-of-meat, brute-lizard-very-big]
      options:
        flying: {name: Flying, cost: 10}
    answer: Its jaw makes {=attack.count} attacks at damage +{=attack.damage} (x{=attack.multiplier}), with Melee. Flight costs +{=options.flying.cost} points.
    body: 'Rules: [[brute-lizard-made-of-meat]], [[brute-lizard-very-big]]. See [[brute-lizard]] for flight, habits and our ruling on its [[multiple-attacks|attacks]].'
