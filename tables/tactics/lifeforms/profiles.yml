title: Species profiles
label: Profile
page: 153
core: true
aliases: [stat lines, unit stats, infantry stats, figure costs, points per figure]
answer: Scores and points for one figure of each species and tier, before equipment. A minor character uses the sergeant profile.
columns:
  species: {title: Species, type: link}
  tier: {title: Tier, type: text}
  speed: {title: Speed, short: Spd, format: '{}"'}
  reactions: {title: Reactions, short: Rea}
  combat_skill: {title: Combat Skill, short: CS, signed: true}
  toughness: {title: Toughness, short: Tgh}
  kp: {title: Kill Points, short: KP}
  savvy: {title: Savvy, short: Sav, signed: true}
  training: {title: Training, short: Trn, signed: true}
  cost: {title: Points, short: Pts}
rows:
  human-civilian:
    name: Human civilian
    page: 153
    species: human
    tier: civilian
    speed: 4
    reactions: 1
    combat_skill: 0
    toughness: 3
    kp: 1
    savvy: 0
    training: 0
    cost: 5
  human-military:
    name: Human military
    page: 153
    aliases: [Human soldier, Human trooper]
    core: true
    species: human
    tier: military
    speed: 4
    reactions: 2
    combat_skill: 1
    toughness: 3
    kp: 1
    savvy: 0
    training: 1
    cost: 10
  human-sergeant:
    name: Human sergeant
    page: 153
    aliases: [Human minor character, Human NCO]
    species: human
    tier: sergeant
    speed: 4
    reactions: 2
    combat_skill: 1
    toughness: 3
    kp: 2
    savvy: 0
    training: 1
    cost: 15
  human-major:
    name: Human major character
    page: 153
    species: human
    tier: major
    speed: 4
    reactions: 2
    combat_skill: 2
    toughness: 3
    kp: 2
    savvy: 0
    training: 2
    cost: 20
  human-epic:
    name: Human epic character
    page: 153
    species: human
    tier: epic
    speed: 5
    reactions: 3
    combat_skill: 2
    toughness: 4
    kp: 3
    savvy: 1
    training: 2
    cost: 30
  feral-civilian:
    name: Feral civilian
    page: 154
    species: feral
    tier: civilian
    speed: 4
    reactions: 1
    combat_skill: 0
    toughness: 3
    kp: 1
    savvy: 0
    training: 0
    cost: 6
  feral-military:
    name: Feral military
    page: 154
    aliases: [Feral soldier, Feral trooper]
    core: true
    species: feral
    tier: military
    speed: 4
    reactions: 2
    combat_skill: 1
    toughness: 4
    kp: 1
    savvy: 0
    training: 1
    cost: 12
  feral-sergeant:
    name: Feral sergeant
    page: 154
    aliases: [Feral minor character, Feral NCO]
    species: feral
    tier: sergeant
    speed: 4
    reactions: 2
    combat_skill: 1
    toughness: 4
    kp: 2
    savvy: 0
    training: 1
    cost: 17
  feral-major:
    name: Feral major character
    page: 154
    species: feral
    tier: major
    speed: 5
    reactions: 2
    combat_skill: 2
    toughness: 4
    kp: 2
    savvy: 0
    training: 1
    cost: 22
  feral-epic:
    name: Feral epic character
    page: 154
    species: feral
    tier: epic
    speed: 5
    reactions: 3
    combat_skill: 2
    toughness: 5
    kp: 3
    savvy: 1
    training: 2
    cost: 32
  hulker-military:
    name: Hulker Standard
    page: 155
    aliases: [Hulker soldier, Hulker trooper, Hulker military]
    core: true
    species: hulker
    tier: military
    speed: 5
    reactions: 1
    combat_skill: 1
    toughness: 5
    kp: 2
    savvy: 0
    training: 0
    cost: 15
  hulker-sergeant:
    name: Hulker sergeant
    page: 155
    aliases: [Hulker minor character, Hulker NCO]
    species: hulker
    tier: sergeant
    speed: 5
    reactions: 1
    combat_skill: 1
    toughness: 5
    kp: 3
    savvy: 0
    training: 0
    cost: 20
  hulker-major:
    name: Hulker major character
    page: 155
    species: hulker
    tier: major
    speed: 5
    reactions: 2
    combat_skill: 2
    toughness: 5
    kp: 3
    savvy: 0
    training: 0
    cost: 25
  hulker-epic:
    name: Hulker epic character
    page: 155
    species: hulker
    tier: epic
    speed: 6
    reactions: 2
    combat_skill: 2
    toughness: 6
    kp: 4
    savvy: 1
    training: 1
    cost: 40
  erekish-civilian:
    name: Erekish civilian
    page: 156
    aliases: [Precursor civilian]
    species: erekish
    tier: civilian
    speed: 5
    reactions: 2
    combat_skill: 0
    toughness: 3
    kp: 1
    savvy: 1
    training: 0
    cost: 6
  erekish-military:
    name: Erekish military
    page: 156
    aliases: [Erekish soldier, Erekish trooper, Precursor military]
    core: true
    species: erekish
    tier: military
    speed: 5
    reactions: 3
    combat_skill: 1
    toughness: 3
    kp: 1
    savvy: 1
    training: 1
    cost: 12
  erekish-sergeant:
    name: Erekish sergeant
    page: 156
    aliases: [Erekish minor character, Erekish NCO, Precursor sergeant]
    species: erekish
    tier: sergeant
    speed: 5
    reactions: 3
    combat_skill: 1
    toughness: 3
    kp: 2
    savvy: 1
    training: 1
    cost: 18
  erekish-major:
    name: Erekish major character
    page: 156
    aliases: [Precursor major character]
    species: erekish
    tier: major
    speed: 5
    reactions: 4
    combat_skill: 2
    toughness: 3
    kp: 2
    savvy: 1
    training: 1
    cost: 25
  erekish-epic:
    name: Erekish epic character
    page: 156
    aliases: [Precursor epic character]
    species: erekish
    tier: epic
    speed: 6
    reactions: 4
    combat_skill: 2
    toughness: 4
    kp: 3
    savvy: 1
    training: 1
    cost: 35
  kerin-civilian:
    name: K'Erin civilian
    page: 157
    aliases: [Kerin civilian]
    species: kerin
    tier: civilian
    speed: 4
    reactions: 1
    combat_skill: 1
    toughness: 4
    kp: 1
    savvy: 0
    training: 0
    cost: 6
    rulings:
      - printed: 6 points on page 157, but 8 on page 178.
        ruling: Use 6.
        reason: We follow the profile page over the master list, although 8 would suit these scores.
        confidence: open
  kerin-military:
    name: K'Erin military
    page: 157
    aliases: [K'Erin soldier, K'Erin trooper, Kerin military]
    core: true
    species: kerin
    tier: military
    speed: 4
    reactions: 2
    combat_skill: 1
    toughness: 4
    kp: 1
    savvy: 0
    training: 1
    cost: 13
  kerin-sergeant:
    name: K'Erin sergeant
    page: 157
    aliases: [K'Erin minor character, K'Erin NCO, Kerin sergeant]
    species: kerin
    tier: sergeant
    speed: 4
    reactions: 2
    combat_skill: 1
    toughness: 4
    kp: 2
    savvy: 0
    training: 1
    cost: 20
  kerin-major:
    name: K'Erin major character
    page: 157
    aliases: [Kerin major character]
    species: kerin
    tier: major
    speed: 4
    reactions: 2
    combat_skill: 2
    toughness: 5
    kp: 2
    savvy: 0
    training: 1
    cost: 25
  kerin-epic:
    name: K'Erin epic character
    page: 157
    aliases: [Kerin epic character]
    species: kerin
    tier: epic
    speed: 5
    reactions: 3
    combat_skill: 2
    toughness: 5
    kp: 3
    savvy: 1
    training: 2
    cost: 35
    rulings:
      - printed: 35 points on page 157, but 32 on page 178.
        ruling: Use 35.
        reason: Most epic characters cost 10 more than their species' major, which here is 25.
        confidence: likely
  soulless-military:
    name: Soulless Standard
    page: 158
    aliases: [Soulless soldier, Soulless trooper, Soulless military, Soulless sergeant, Soulless character, Soulless civilian]
    core: true
    species: soulless
    tier: military
    speed: 4
    reactions: 2
    combat_skill: 2
    toughness: 4
    kp: 2
    savvy: 2
    training: 1
    cost: 20
    answer: Every Soulless figure uses this profile, civilians, sergeants and characters included.
  converted-civilian:
    name: Converted Worker (civilian)
    page: 159
    species: converted
    tier: civilian
    speed: 4
    reactions: 1
    combat_skill: 0
    toughness: 4
    kp: 1
    savvy: 0
    training: 0
    cost: 10
  converted-military:
    name: Converted military
    page: 159
    aliases: [Converted soldier, Converted trooper]
    core: true
    species: converted
    tier: military
    speed: 4
    reactions: 2
    combat_skill: 1
    toughness: 4
    kp: 1
    savvy: 0
    training: 0
    cost: 15
  converted-sergeant:
    name: Converted sergeant
    page: 159
    aliases: [Converted minor character, Converted NCO]
    species: converted
    tier: sergeant
    speed: 4
    reactions: 2
    combat_skill: 1
    toughness: 4
    kp: 2
    savvy: 0
    training: 1
    cost: 20
  converted-major:
    name: Converted major character
    page: 159
    species: converted
    tier: major
    speed: 4
    reactions: 2
    combat_skill: 1
    toughness: 5
    kp: 3
    savvy: 0
    training: 1
    cost: 25
  converted-epic:
    name: Converted epic character
    page: 159
    species: converted
    tier: epic
    speed: 5
    reactions: 3
    combat_skill: 2
    toughness: 5
    kp: 3
    savvy: 1
    training: 2
    cost: 35
    rulings:
      - printed: 35 points on page 159, but 36 on page 178.
        ruling: Use 35.
        reason: Most epic characters cost 10 more than their species' major, which here is 25.
        confidence: likely
  horde-civilian:
    name: Horde Worker (civilian)
    page: 160
    species: horde
    tier: civilian
    speed: 4
    reactions: 1
    combat_skill: 0
    toughness: 3
    kp: 1
    savvy: 0
    training: 0
    cost: 6
  horde-military:
    name: Horde military
    page: 160
    aliases: [Horde soldier, Horde trooper]
    core: true
    species: horde
    tier: military
    speed: 4
    reactions: 2
    combat_skill: 0
    toughness: 4
    kp: 1
    savvy: 0
    training: 0
    cost: 10
  horde-sergeant:
    name: Horde sergeant
    page: 160
    aliases: [Horde minor character, Horde NCO]
    species: horde
    tier: sergeant
    speed: 4
    reactions: 2
    combat_skill: 0
    toughness: 4
    kp: 2
    savvy: 0
    training: 0
    cost: 15
  horde-major:
    name: Horde major character
    page: 160
    species: horde
    tier: major
    speed: 4
    reactions: 2
    combat_skill: 1
    toughness: 5
    kp: 2
    savvy: 0
    training: 0
    cost: 20
  horde-epic:
    name: Horde epic character
    page: 160
    species: horde
    tier: epic
    speed: 5
    reactions: 3
    combat_skill: 1
    toughness: 5
    kp: 3
    savvy: 1
    training: 1
    cost: 30
  serian-civilian:
    name: Serian civilian
    page: 161
    aliases: [Engineer civilian]
    species: serian
    tier: civilian
    speed: 4
    reactions: 1
    combat_skill: 0
    toughness: 3
    kp: 1
    savvy: 2
    training: 1
    cost: 7
  serian-military:
    name: Serian military
    page: 161
    aliases: [Serian soldier, Serian trooper, Engineer military]
    core: true
    species: serian
    tier: military
    speed: 4
    reactions: 2
    combat_skill: 1
    toughness: 3
    kp: 1
    savvy: 2
    training: 1
    cost: 11
  serian-sergeant:
    name: Serian sergeant
    page: 161
    aliases: [Serian minor character, Serian NCO, Engineer sergeant]
    species: serian
    tier: sergeant
    speed: 4
    reactions: 2
    combat_skill: 1
    toughness: 3
    kp: 2
    savvy: 2
    training: 1
    cost: 16
  serian-major:
    name: Serian major character
    page: 161
    aliases: [Engineer major character]
    species: serian
    tier: major
    speed: 4
    reactions: 3
    combat_skill: 2
    toughness: 3
    kp: 2
    savvy: 2
    training: 1
    cost: 22
  serian-epic:
    name: Serian epic character
    page: 161
    aliases: [Engineer epic character]
    species: serian
    tier: epic
    speed: 5
    reactions: 3
    combat_skill: 2
    toughness: 4
    kp: 3
    savvy: 3
    training: 2
    cost: 32
  swift-civilian:
    name: Swift civilian
    page: 162
    species: swift
    tier: civilian
    speed: 5
    reactions: 1
    combat_skill: 0
    toughness: 3
    kp: 1
    savvy: 0
    training: 0
    cost: 6
  swift-military:
    name: Swift military
    page: 162
    aliases: [Swift soldier, Swift trooper]
    core: true
    species: swift
    tier: military
    speed: 5
    reactions: 2
    combat_skill: 1
    toughness: 3
    kp: 1
    savvy: 0
    training: 1
    cost: 12
  swift-sergeant:
    name: Swift sergeant
    page: 162
    aliases: [Swift minor character, Swift NCO]
    species: swift
    tier: sergeant
    speed: 5
    reactions: 2
    combat_skill: 1
    toughness: 3
    kp: 2
    savvy: 0
    training: 1
    cost: 17
  swift-major:
    name: Swift major character
    page: 162
    species: swift
    tier: major
    speed: 5
    reactions: 3
    combat_skill: 1
    toughness: 3
    kp: 2
    savvy: 1
    training: 1
    cost: 22
    rulings:
      - printed: Reactions 32.
        ruling: Use 3.
        reason: Every other major profile betters its sergeant in exactly two scores, and Savvy is the only other gain here.
        confidence: likely
  swift-epic:
    name: Swift epic character
    page: 162
    species: swift
    tier: epic
    speed: 6
    reactions: 3
    combat_skill: 2
    toughness: 4
    kp: 3
    savvy: 1
    training: 2
    cost: 32
  keltrin-civilian:
    name: Keltrin civilian
    page: 163
    aliases: [Skulker civilian]
    species: keltrin
    tier: civilian
    speed: 6
    reactions: 1
    combat_skill: 0
    toughness: 3
    kp: 1
    savvy: 1
    training: 0
    cost: 6
  keltrin-military:
    name: Keltrin military
    page: 163
    aliases: [Keltrin soldier, Keltrin trooper, Skulker military]
    core: true
    species: keltrin
    tier: military
    speed: 6
    reactions: 2
    combat_skill: 1
    toughness: 3
    kp: 1
    savvy: 1
    training: 1
    cost: 12
  keltrin-sergeant:
    name: Keltrin sergeant
    page: 163
    aliases: [Keltrin minor character, Keltrin NCO, Skulker sergeant]
    species: keltrin
    tier: sergeant
    speed: 6
    reactions: 2
    combat_skill: 1
    toughness: 3
    kp: 2
    savvy: 1
    training: 1
    cost: 17
  keltrin-major:
    name: Keltrin major character
    page: 163
    aliases: [Skulker major character]
    species: keltrin
    tier: major
    speed: 6
    reactions: 2
    combat_skill: 2
    toughness: 4
    kp: 2
    savvy: 1
    training: 1
    cost: 22
  keltrin-epic:
    name: Keltrin epic character
    page: 163
    aliases: [Skulker epic character]
    species: keltrin
    tier: epic
    speed: 7
    reactions: 3
    combat_skill: 2
    toughness: 4
    kp: 3
    savvy: 2
    training: 2
    cost: 32
  hakshan-civilian:
    name: Hakshan civilian
    page: 164
    species: hakshan
    tier: civilian
    speed: 4
    reactions: 1
    combat_skill: 0
    toughness: 3
    kp: 1
    savvy: 1
    training: 0
    cost: 5
    rulings:
      - printed: Savvy +1, which is higher than the military profile's.
        ruling: Keep it.
        reason: Civilian vehicle crews also have more Savvy than military ones (page 142).
        confidence: likely
  hakshan-military:
    name: Hakshan military
    page: 164
    aliases: [Hakshan soldier, Hakshan trooper]
    core: true
    species: hakshan
    tier: military
    speed: 4
    reactions: 2
    combat_skill: 1
    toughness: 3
    kp: 1
    savvy: 0
    training: 1
    cost: 10
  hakshan-sergeant:
    name: Hakshan sergeant
    page: 164
    aliases: [Hakshan minor character, Hakshan NCO]
    species: hakshan
    tier: sergeant
    speed: 4
    reactions: 2
    combat_skill: 1
    toughness: 3
    kp: 2
    savvy: 0
    training: 1
    cost: 15
  hakshan-major:
    name: Hakshan major character
    page: 164
    species: hakshan
    tier: major
    speed: 4
    reactions: 2
    combat_skill: 2
    toughness: 3
    kp: 2
    savvy: 0
    training: 2
    cost: 20
  hakshan-epic:
    name: Hakshan epic character
    page: 164
    species: hakshan
    tier: epic
    speed: 5
    reactions: 3
    combat_skill: 2
    toughness: 4
    kp: 3
    savvy: 1
    training: 2
    cost: 30
  clones-civilian:
    name: Clone civilian
    page: 165
    aliases: [The Many civilian]
    species: clones
    tier: civilian
    speed: 4
    reactions: 2
    combat_skill: 0
    toughness: 3
    kp: 1
    cost: 8
    answer: By One Mind, its Savvy/Training is +{=clones-one-mind:scores.otherwise.savvy}/+{=clones-one-mind:scores.otherwise.training}, rising to +{=clones-one-mind:scores.major.savvy}/+{=clones-one-mind:scores.major.training} with a major clone on the table and +{=clones-one-mind:scores.epic.savvy}/+{=clones-one-mind:scores.epic.training} with an epic one.
  clones-military:
    name: Clone military
    page: 165
    aliases: [Clone soldier, Clone trooper, The Many military]
    core: true
    species: clones
    tier: military
    speed: 4
    reactions: 3
    combat_skill: 1
    toughness: 3
    kp: 1
    cost: 15
    answer: By One Mind, its Savvy/Training is +{=clones-one-mind:scores.otherwise.savvy}/+{=clones-one-mind:scores.otherwise.training}, rising to +{=clones-one-mind:scores.major.savvy}/+{=clones-one-mind:scores.major.training} with a major clone on the table and +{=clones-one-mind:scores.epic.savvy}/+{=clones-one-mind:scores.epic.training} with an epic one.
  clones-sergeant:
    name: Clone sergeant
    page: 165
    aliases: [Clone minor character, Clone NCO, The Many sergeant]
    species: clones
    tier: sergeant
    speed: 4
    reactions: 3
    combat_skill: 1
    toughness: 3
    kp: 2
    cost: 20
    answer: By One Mind, its Savvy/Training is +{=clones-one-mind:scores.otherwise.savvy}/+{=clones-one-mind:scores.otherwise.training}, rising to +{=clones-one-mind:scores.major.savvy}/+{=clones-one-mind:scores.major.training} with a major clone on the table and +{=clones-one-mind:scores.epic.savvy}/+{=clones-one-mind:scores.epic.training} with an epic one.
  clones-major:
    name: Clone major character
    page: 165
    aliases: [The Many major character]
    species: clones
    tier: major
    speed: 4
    reactions: 4
    combat_skill: 2
    toughness: 3
    kp: 2
    cost: 30
    answer: By One Mind, it and every other clone have Savvy/Training +{=clones-one-mind:scores.major.savvy}/+{=clones-one-mind:scores.major.training}, or +{=clones-one-mind:scores.epic.savvy}/+{=clones-one-mind:scores.epic.training} with an epic clone on the table.
  clones-epic:
    name: Clone epic character
    page: 165
    aliases: [The Many epic character]
    species: clones
    tier: epic
    speed: 5
    reactions: 4
    combat_skill: 2
    toughness: 4
    kp: 3
    cost: 40
    answer: By One Mind, it and every other clone have Savvy/Training +{=clones-one-mind:scores.epic.savvy}/+{=clones-one-mind:scores.epic.training} while it is on the table.
  ystrik-civilian:
    name: Ystrik civilian
    page: 166
    aliases: [Manipulator civilian]
    species: ystrik
    tier: civilian
    speed: 4
    reactions: 1
    combat_skill: 0
    toughness: 1
    kp: 1
    savvy: 1
    training: 0
    cost: 5
    warning: Toughness is as printed, but looks like a copy of the Kill Points row. The Ystrik entry has a house fix.
  ystrik-military:
    name: Ystrik military
    page: 166
    aliases: [Ystrik soldier, Ystrik trooper, Manipulator military]
    core: true
    species: ystrik
    tier: military
    speed: 4
    reactions: 2
    combat_skill: 1
    toughness: 1
    kp: 1
    savvy: 1
    training: 1
    cost: 8
    warning: Toughness is as printed, but looks like a copy of the Kill Points row. The Ystrik entry has a house fix.
  ystrik-sergeant:
    name: Ystrik sergeant
    page: 166
    aliases: [Ystrik minor character, Ystrik NCO, Manipulator sergeant]
    species: ystrik
    tier: sergeant
    speed: 4
    reactions: 2
    combat_skill: 1
    toughness: 2
    kp: 2
    savvy: 1
    training: 1
    cost: 13
    warning: Toughness is as printed, but looks like a copy of the Kill Points row. The Ystrik entry has a house fix.
  ystrik-major:
    name: Ystrik major character
    page: 166
    aliases: [Manipulator major character]
    species: ystrik
    tier: major
    speed: 4
    reactions: 3
    combat_skill: 2
    toughness: 2
    kp: 2
    savvy: 1
    training: 1
    cost: 18
    warning: Toughness is as printed, but looks like a copy of the Kill Points row. The Ystrik entry has a house fix.
  ystrik-epic:
    name: Ystrik epic character
    page: 166
    aliases: [Manipulator epic character]
    species: ystrik
    tier: epic
    speed: 5
    reactions: 3
    combat_skill: 2
    toughness: 3
    kp: 3
    savvy: 2
    training: 2
    cost: 27
    warning: Toughness is as printed, but looks like a copy of the Kill Points row. The Ystrik entry has a house fix.
  krag-civilian:
    name: Krag civilian
    page: 167
    aliases: [Dwarf civilian]
    species: krag
    tier: civilian
    speed: 3
    reactions: 1
    combat_skill: 0
    toughness: 4
    kp: 1
    savvy: 1
    training: 0
    cost: 5
    rulings:
      - printed: Savvy +1, which is higher than the military profile's.
        ruling: Keep it.
        reason: Civilian vehicle crews also have more Savvy than military ones (page 142).
        confidence: likely
  krag-military:
    name: Krag military
    page: 167
    aliases: [Krag soldier, Krag trooper, Dwarf military]
    core: true
    species: krag
    tier: military
    speed: 3
    reactions: 2
    combat_skill: 1
    toughness: 4
    kp: 1
    savvy: 0
    training: 1
    cost: 10
  krag-sergeant:
    name: Krag sergeant
    page: 167
    aliases: [Krag minor character, Krag NCO, Dwarf sergeant]
    species: krag
    tier: sergeant
    speed: 3
    reactions: 2
    combat_skill: 1
    toughness: 4
    kp: 2
    savvy: 0
    training: 1
    cost: 15
  krag-major:
    name: Krag major character
    page: 167
    aliases: [Dwarf major character]
    species: krag
    tier: major
    speed: 3
    reactions: 2
    combat_skill: 2
    toughness: 5
    kp: 2
    savvy: 0
    training: 1
    cost: 20
  krag-epic:
    name: Krag epic character
    page: 167
    aliases: [Dwarf epic character]
    species: krag
    tier: epic
    speed: 4
    reactions: 3
    combat_skill: 2
    toughness: 5
    kp: 3
    savvy: 1
    training: 2
    cost: 30
