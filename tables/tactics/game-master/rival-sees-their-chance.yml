title: Rival Sees Their Chance
page: 130
dice: 2d6
aliases: [betrayal, backstab, treachery, fragging, murder a rival]
answer: Once per game, the GM may roll 2D6 for a ruthless character. On 10-12 they try to be rid of their rival for good.
body: Only the GM calls for this roll, and only when the character believes that nobody would see. It is part of [[component-rivalries]].
rows:
  2-9:
    title: Loyal
    text: The character stays true until the mission ends.
    values: {key: loyal}
  10-12:
    title: Betrayal
    text: The character seizes the moment to dispose of the rival. The GM decides how.
    values: {key: betrayal}
