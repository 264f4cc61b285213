title: Objective Examples
page: 117
dice: d10
aliases: [objective ideas, random goal, mission prompt, scenario inspiration]
answer: Roll a D10 or pick, then supply the details yourself.
body: Use it when you need an idea for [[gm-objectives|an objective]] or a [[gm-side-plots|side plot]].
rows:
  1: {text: Capture a target, values: {key: capture}}
  2: {text: Steal an item, values: {key: steal}}
  3: {text: Secure a place, values: {key: secure}}
  4: {text: Blow up a target, values: {key: blow-up}}
  5: {text: Uncover information, values: {key: find-out}}
  6: {text: Eliminate a person, values: {key: eliminate}}
  7: {text: Get to a place, values: {key: reach}}
  8: {text: Carry out a task at a given place, values: {key: task}}
  9: {text: Make a repair, values: {key: repair}}
  10: {text: Rescue a person, values: {key: rescue}}
