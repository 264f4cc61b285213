title: Encounter Reaction Roll
page: 124
dice: 2d6
aliases: [reaction table, reaction roll, friend or foe, hostile or friendly, NPC disposition]
answer: On 2D6, 2-3 is Hostile, 4-5 Aggravated, 6 Suspicious, 7-8 Neutral, 9-10 Cooperative and 11-12 Friendly.
body: Roll when infantry come within {=component-encounter-reactions:range}" and Line of Sight of a third party. [[component-encounter-reactions]] has the modifiers and the species that react differently.
rows:
  2-3:
    title: Hostile
    text: They attack at once.
    values: {key: hostile}
  4-5:
    title: Aggravated
    text: They attack if provoked. Roll again next round, when {=hostile_up_to} or less means Hostile.
    values: {key: aggravated, hostile_up_to: 6, kerin_result: hostile}
  6:
    title: Suspicious
    text: They keep away and will not cooperate.
    values: {key: suspicious, kerin_result: neutral}
  7-8:
    title: Neutral
    text: They keep away, and cooperate only if persuaded.
    values: {key: neutral}
  9-10:
    title: Cooperative
    text: They help, but fight only when it serves their own ends.
    values: {key: cooperative}
  11-12:
    title: Friendly
    text: They give all the help they can.
    values: {key: friendly}
