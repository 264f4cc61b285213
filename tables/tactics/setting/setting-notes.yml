title: Unified Space
label: Setting
entries:
  setting-unified-space:
    title: Unified Space
    page: 12
    aliases: [lore, background, fluff, the setting, the universe, what year is it]
    answer: The galaxy of 2468, where four major powers trade, ally and skirmish all at once. Treaties keep their wars local, usually to one system.
  setting-major-powers:
    title: The Major Powers
    page: 13
    aliases: [Unity, galactic factions, empires, human government, who are the factions, SVIM]
    terms: [Unity]
    answer: Unity, the Precursors, the K'Erin and the Soulless. Unity is reckoned the strongest.
    body: |
      - **Unity:** the bureaucratic human superstate, gene-modded offshoots included.
      - **Precursors:** ancient scientists and mystics who would rather bargain than fight.
      - **K'Erin:** an advanced, quarrelsome warrior meritocracy with the deepest pool of veterans.
      - **Soulless:** networked machines from outside the galaxy, based on ark-ships.

      All have large alien minorities; on most border worlds, 10–15% of the people.
  setting-fringe:
    title: Fringe Space
    page: 14
    aliases: [the fringe, frontier, outer rim, lawless space]
    terms: [Fringe, Fringe Space]
    answer: A lawless patchwork of free colonies, pirate fiefs and corporate labs, which every power watches and sometimes raids.
  setting-technology:
    title: Technological Foundations
    page: 15
    aliases: [tech level, cybernetics, genetic engineering, artificial intelligence lore, teleportation lore]
    answer: "Armies favor what they can mend in the field: bullets, lasers, light armor, tracks and wheels. Grav tanks go to elite spearheads."
    body: |
      Implants, gene therapy and not-quite-sapient AI are commonplace. Teleporters exist, but are short-ranged and hungry for power.
  setting-space-travel:
    title: Space Travel
    page: 16
    aliases: [FTL, hyperspace, warp, weak points, tunnels, Karlenhertz generator, jump drive]
    terms: [Weak Point, Karlenhertz generator]
    answer: Ships tunnel between drifting Weak Points at about three days a light year, reliably up to some 30 light years.
    body: |
      A failed Tunnel can drop a ship as much as a light year off course. Hub worlds make their own Weak Points with Karlenhertz generators.
  setting-warfare:
    title: The Nature of Warfare
    page: 16
    aliases: [scale of wars, how big are armies, invasions, expeditionary forces]
    answer: Shipping troops is so costly that most wars involve a few battalions, which strike fast before the defenders can muster.
  setting-galactic-threats:
    title: Galactic Threats
    page: 17
    aliases: [villains, Converted lore, Horde lore, alien invaders, big bad]
    answer: The Converted are cyborgs who strip worlds and turn the fallen into troops. The Horde are gene-warped fanatics who pour from portals and never parley.
