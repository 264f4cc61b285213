title: Armor
label: Armor
page: 177
aliases: [armour, armor suits, body armor, armor cost]
core: true
answer: Powered armor saves on {=powered-armor:save}+ for {=powered-armor:cost} points a figure, breach armor on {=breach-armor:save}+ for {=breach-armor:cost}.
body: Ordinary body armor gives no Saving Throw, because Toughness already allows for it. See [[buying-armor]] for who can wear a suit, and [[multiple-saving-throws]] for a wearer with another save.
columns:
  save: {title: Saving Throw, short: Save, format: '{}+'}
  cost: {title: Points, short: Pts}
rows:
  powered-armor:
    name: Powered armor
    aliases: [power armor, powered armour, exosuit]
    terms: [powered armor]
    save: 6
    cost: 2
    answer: A {=save}+ Saving Throw, for {=cost} points a figure.
  breach-armor:
    name: Breach armor
    aliases: [breach armour, breacher suit, terminator armor]
    terms: [breach armor]
    save: 5
    cost: 4
    answer: A {=save}+ Saving Throw, for {=cost} points a figure.
