title: 'Arctic Scavengers: Recon'
short: Recon
about: Spies, bluffs and a solo mode for the deck-builder of tribes that fight over a frozen world.
designer: Robert K. Gabhart
publisher: Rio Grande Games
accent: '#0e7490'
order: 3
bundled_tools: true
warning: This is the expansion only; you need the base game's rules. Card values are players' transcriptions.
synonyms:
  contested resource: [CR, prize, loot]
  junkyard: [JY, junk pile, scrapyard]
  recon: [peek, spying, look at]
  cancel: [counter, interrupt, negate]
  hire: [buy, purchase, recruit]
  mercenary: [merc, kingdom card]
  skirmish: [battle, combat]
  fight: [strength, attack]
  tool: [equipment, weapon, gear]
  medicine: [meds]
  initiator: [first player, start player]
  solo: [solitaire, single player, one player]
at_hand: [cards, solo-fights, solo-attrition, recon-action, cancel-action, resolution-order, provocateur, rogue]
quick_reference:
  Core ideas: [recon-action, cancel-action, instant-cards, passive-abilities, resolution-order]
  Before the skirmish: [spy, binoculars, scouting-refugee, guard, assassin, map, courier, drill-sergeant]
  In the skirmish: [provocateur, rogue, tear-gas, combat-medics, portable-decoys, hardy-scavenger]
  Solo: [solo-setup, solo-attrition, solo-fights, solo-scoring]
