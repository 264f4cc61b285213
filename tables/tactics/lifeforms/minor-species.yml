title: Minor Powers
entries:
  serian:
    title: Serian
    label: Species
    page: 161
    aliases: [Engineer, Engineers, engineer aliens]
    terms: [Serian]
    values:
      power: minor
      rules: [serian-tech-savvy, serian-enviro-suits]
    answer: Also called Engineers. They roll technology tests twice, their gear never malfunctions, and their suits keep out gas and toxins.
    body: |
      Rules: [[serian-tech-savvy]], [[serian-enviro-suits]].

      Scenario notes: [[chemical-avoidance|chemicals]].

      A Minor Power of slim, suited humanoids whose gift for machinery keeps them in demand as hired hands.
  serian-tech-savvy:
    title: Tech-savvy
    label: Serian rule
    page: 161
    aliases: [engineer reroll, engineer repair, never jams, advantage on tech tests]
    terms: [Tech-savvy]
    values: {technology_rolls: 2, equipment_malfunctions: false}
    answer: Roll any technology test {=technology_rolls} times and keep the result you prefer. A Serian's personal equipment never jams or malfunctions.
    body: Using, applying, researching, modifying and repairing technology all count. Attacking with a weapon does not.
    rulings:
      - printed: Tests that involve technology get two rolls, but neither building nor defusing is named.
        ruling: A Serian rolls twice for [[component-construction]], and to defuse a [[component-demolition|demolition charge]].
        reason: Both are work on devices, and neither is a weapon attack.
        confidence: likely
  serian-enviro-suits:
    title: Enviro-suits
    label: Serian rule
    page: 161
    aliases: [engineer gas immunity, sealed suit, hazmat suit]
    terms: [Enviro-suit]
    values: {immune_to_environment: true}
    answer: Immune to environmental hazards such as gas and toxins, unless a dart, claw or the like carries them through the suit.
    rulings:
      - printed: Page 120 gives Engineers a 1+ roll to avoid chemicals, while page 161 makes them immune.
        ruling: They are immune and do not roll.
        reason: The species' own rule is the more specific. The two differ only when the roll has a penalty.
        confidence: likely
  swift:
    title: Swift
    label: Species
    page: 162
    aliases: [The Swift, winged lizards, lizard people, lizardmen]
    terms: [Swift]
    values:
      power: minor
      rules: [swift-bonds-of-inspiration, swift-winged]
    answer: Each initiative die showing {=swift-bonds-of-inspiration:initiative_roll} clears a Suppression marker from a Swift unit, and they glide down from any height unhurt.
    body: |
      Rules: [[swift-bonds-of-inspiration]], [[swift-winged]].

      Scenario notes: [[communication-species|communications]], [[component-negotiating|negotiating]].

      A Minor Power of small winged reptiles, whose speech and reasons for fighting baffle nearly everyone.
  swift-bonds-of-inspiration:
    title: Bonds of Inspiration
    label: Swift rule
    page: 162
    aliases: [swift suppression, swift initiative sixes, swift rally]
    terms: [Bonds of Inspiration]
    values: {initiative_roll: 6, markers_removed: 1}
    answer: For each {=initiative_roll} among the initiative dice, take {=markers_removed} Suppression marker off any Swift unit.
    body: When both sides have Swift and yours have no marker to lose, you have to take it off an enemy unit.
  swift-winged:
    title: Winged
    label: Swift rule
    page: 162
    aliases: [glide, can swift fly, swift jump down, wings]
    terms: [Winged]
    values: {glides: true}
    situations: [aliens that glide down from heights]
    answer: A Swift can dive from any height unhurt, landing up to as many inches away as the feature is tall.
    body: Landing ends its movement, but it may still act. It cannot truly fly.
  keltrin:
    title: Keltrin
    label: Species
    page: 163
    aliases: [Skulker, Skulkers, rat people, skaven, ratmen]
    terms: [Keltrin, Skulker]
    values:
      power: minor
      rules: [keltrin-agile, keltrin-resilient]
    answer: Also called Skulkers. Area features do not slow them, other movement penalties are {=keltrin-agile:movement_penalty_reduction}" less, and they save on {=keltrin-resilient:toxin_save}+ against toxins, viruses and gas.
    body: |
      Rules: [[keltrin-agile]], [[keltrin-resilient]].

      A Minor Power of hardy rodent folk, no kin to Ferals, who will soldier or crew for any employer.
  keltrin-agile:
    title: Agile
    label: Keltrin rule
    page: 163
    aliases: [skulker movement, skulker terrain, move through cover, pathfinder]
    values: {ignores_area_terrain: true, movement_penalty_reduction: 1}
    answer: No movement penalty in Area features or Difficult terrain. Any other, such as for a door or Linear obstacle, is {=movement_penalty_reduction}" smaller.
    rulings:
      - printed: The rule mentions Difficult terrain, which the book never defines.
        ruling: Treat it as an Area feature, with no further penalty unless your scenario sets one.
        reason: Area features are the nearest terrain type on page 31.
        confidence: open
  keltrin-resilient:
    title: Resilient
    label: Keltrin rule
    page: 163
    aliases: [skulker poison save, skulker gas, skulker disease resistance]
    values: {toxin_save: 3}
    answer: A {=toxin_save}+ Saving Throw against every toxin, virus and gas.
  hakshan:
    title: Hakshan
    label: Species
    page: 164
    aliases: [Hakshans, void travelers, searching aliens]
    terms: [Hakshan]
    values:
      power: minor
      rules: [hakshan-determined]
    answer: +{=hakshan-determined:objective_morale_bonus} Morale while they hold, carry or defend an objective.
    body: |
      Rule: [[hakshan-determined]].

      A Minor Power of brightly clad, high-tech humanoids from deep space. They are fairly peaceful, but fight when their mysterious search demands it.
  hakshan-determined:
    title: Determined
    label: Hakshan rule
    page: 164
    aliases: [hakshan morale, hakshan objective bonus, hakshan leadership]
    values: {objective_morale_bonus: 1}
    answer: +{=objective_morale_bonus} Morale while the unit holds, carries or defends an objective of any kind.
    rulings:
      - printed: The bonus is given to Morale tests, where a high roll is bad.
        ruling: Add it to the unit's Morale value, never to the dice.
        reason: The example on page 45 applies a bonus that way.
        confidence: firm
  clones:
    title: Clone
    label: Species
    page: 165
    aliases: [Clones, The Many, clone army, psionic hive mind]
    terms: [Clone, The Many]
    values:
      power: minor
      rules: [clones-one-mind, clones-group-tactics]
    answer: Also called The Many. The best clone character present sets everyone's Savvy and Training, and Morale losses can come from any clone unit.
    body: |
      Rules: [[clones-one-mind]], [[clones-group-tactics]].

      A Minor Power of identical pale figures sharing a single psionic mind. They come of human stock but count as a species apart, and their alliances are brief.
  clones-one-mind:
    title: One Mind
    label: Clone rule
    page: 165
    aliases: [clone savvy, clone training, x in the clone profile]
    terms: [One Mind]
    values:
      scores:
        epic: {savvy: 2, training: 2}
        major: {savvy: 1, training: 2}
        otherwise: {savvy: 1, training: 1}
    answer: Every clone's Savvy/Training is +{=scores.epic.savvy}/+{=scores.epic.training} with an epic clone on the table, +{=scores.major.savvy}/+{=scores.major.training} with a major one, and otherwise +{=scores.otherwise.savvy}/+{=scores.otherwise.training}.
    body: This is why clone profiles have no Savvy or Training of their own.
  clones-group-tactics:
    title: Group Tactics
    label: Clone rule
    page: 165
    aliases: [clone morale, clones fail morale, share morale losses]
    terms: [Group Tactics]
    values: {pools_morale_losses: true}
    situations: [a clone squad breaks and I choose the losses]
    answer: Clone units that fail Morale do not simply leave. Total their KP, then remove that many KP from whichever clone units you choose.
    body: |
      1. Roll every Morale test that your clone units owe.
      2. Add up the KP of the figures in those that failed.
      3. Take that many KP from any of your clones.

      So a broken squad of three 1-KP clones costs you 3 KP, from anywhere.
  ystrik:
    title: Ystrik
    label: Species
    page: 166
    aliases: [Manipulator, Manipulators, tentacle aliens]
    terms: [Ystrik, Manipulator]
    values:
      power: minor
      rules: [ystrik-dislike-of-physical-combat, ystrik-rapid-analysis]
    answer: Also called Manipulators. A natural {=ystrik-rapid-analysis:natural_roll} on a Savvy roll counts as {=ystrik-rapid-analysis:counts_as}, but they need {=ystrik-dislike-of-physical-combat:assault_target}+ with Melee weapons and Fear anything with more KP.
    body: |
      Rules: [[ystrik-dislike-of-physical-combat]], [[ystrik-rapid-analysis]].

      Scenario notes: [[component-negotiating|negotiating]].

      A Minor Power of many-tentacled travelers, who enjoy their name for intrigue and run a spy network to match.
    warning: Their printed Toughness is probably a misprint.
    rulings:
      - printed: Toughness runs 1, 1, 2, 2, 3 from civilian to epic, exactly like the Kill Points row.
        ruling: We keep the printed scores. If you want a house fix, agree on 3, 3, 3, 3, 4.
        reason: No other species drops below 3, but the book offers no replacement. The fix is the row of the Serian, whose Speed, Reactions and Combat Skill the Ystrik share.
        confidence: open
  ystrik-dislike-of-physical-combat:
    title: Dislike of Physical Combat
    label: Ystrik rule
    page: 166
    aliases: [manipulator melee, manipulator fear, ystrik close combat]
    terms: [Dislike of Physical Combat]
    values: {assault_target: 5, fears_higher_kp: true}
    answer: Ystrik need {=assault_target}+ to Hit with a Melee weapon or when assaulting a vehicle. Any figure with more KP causes Fear in them.
  ystrik-rapid-analysis:
    title: Rapid Analysis
    label: Ystrik rule
    page: 166
    aliases: [manipulator savvy, ones count as sixes, ystrik savvy test]
    terms: [Rapid Analysis]
    values: {natural_roll: 1, counts_as: 6}
    answer: On any roll that uses Savvy, a natural {=natural_roll} counts as a {=counts_as}.
  krag:
    title: Krag
    label: Species
    page: 167
    aliases: [Dwarves, Dwarf, space dwarfs, squats]
    terms: [Krag]
    values:
      power: minor
      rules: [krag-rivalry]
    answer: Also called Dwarves. Slow but tough, and their individuals get +{=krag-rivalry:attack_bonus} to attack enemy individuals.
    body: |
      Rule: [[krag-rivalry]].

      A Minor Power of short, quarrelsome humanoids without a homeworld, found among adventurers, mercenaries and pirates.
  krag-rivalry:
    title: Rivalry
    label: Krag rule
    page: 167
    aliases: [dwarf grudge, krag against characters, krag duel bonus]
    values: {attack_bonus: 1, individuals_only: true}
    answer: A Krag individual gets +{=attack_bonus} on every attack roll against an enemy individual, whether shooting or in close assault.
