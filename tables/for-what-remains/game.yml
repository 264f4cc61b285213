title: For What Remains
short: Remains
about: Post-apocalyptic skirmishes on a grid, where tokens drawn from a bag decide who acts. Covers Streets of Ruin.
designer: David Thompson, Paul Low and Ricardo Tomas
publisher: Dan Verssen Games
accent: '#b45309'
order: 2
bundled_tools: true
synonyms:
  character: [unit, model, figure, mini]
  action token: [chit, order die, activation token]
  Defense: [defence, armor, AC]
  Ranged Combat: [shoot, shooting, fire]
  Close Combat: [melee, hand to hand, assault]
  line of sight: [LOS, visibility]
  Difficult Terrain: [cover, rough ground, rubble]
  Elevated Terrain: [high ground, roof, height]
  injured: [wounded, damaged, hurt]
  defeated: [killed, dead, eliminated]
  scavenge token: [loot, objective marker]
  battleground: [board, map]
  solitaire: [solo, single player]
  AI: [bot, automa]
  victory points: [VP]
  experience: [XP]
at_hand: [round-sequence, attack-roll, defense-modifiers, terrain-types, line-of-sight, health, withdrawing, activation-system]
quick_reference:
  The round: [round-sequence, select-action-tokens, actions, faction-action-token]
  Moving: [movement, terrain-types, moving-near-enemies, withdrawing, scavenging]
  Attacking: [attack-roll, ranged-combat, line-of-sight, defense-modifiers, shooting-and-elevation, close-combat, area-attacks, health]
  Solitaire: [ai-action-tokens, activation-system, ai-orders, closest-character, weakest-character]
