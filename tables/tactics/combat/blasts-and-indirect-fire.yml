title: Area, Stream and indirect fire
label: Rule
entries:
  area-weapons:
    title: Area weapons
    page: 35
    core: true
    aliases: [blast, template, explosion, how do grenades work, AoE, splash damage, blast radius,
      high explosive, blast weapons, area of effect, blast template, cover against blasts,
      cover against grenades, grenade radius, explosion radius, blast marker, how big is a blast,
      burst]
    terms: [Area weapon]
    values: {on_target: 5, radius: 2, hit_open: 4, hit_cover: 5, shot_spacing: 2}
    situations: [who is caught when a shell or grenade goes off, rolling to land an explosive on target,
      does a wall protect from an explosion, how big an explosion is, how many figures a grenade hits,
      throwing a grenade into a group of enemies, resolving a blast]
    answer: >-
      1D6 + Combat Skill lands the shot on {=on_target}+. Each figure within {=radius}" is then Hit on {=hit_open}+, or {=hit_cover}+ if partly hidden by terrain.
    body: |
      1. Choose a point in range and Line of Sight. It must lie within the target unit's footprint, but need not be on a figure. With several shots, choose a point for each, up to {=shot_spacing}" apart.
      2. Make the targeting roll. A miss does nothing, unless you use [[area-weapon-scatter|the scatter option]].
      3. Roll a D6 for each figure within {=radius}" of the point, [[friendly-fire|friend or foe]].
      4. Resolve saves and damage for each Hit.

      A solid obstacle as tall as a figure shields it completely. A vehicle in the blast [[area-weapons-against-vehicles|takes {=area-weapons-against-vehicles:hits} Hits]] with no roll. See also [[area-weapons-indoors]].
  area-weapon-scatter:
    title: It has to land somewhere
    page: 35
    optional: true
    aliases: [scatter, deviation, missed grenade, drift, where does the shell land, blast misses,
      scatter roll, grenade misses, blast scatter, missed shell]
    values: {natural_one_distance: 5}
    situations: [my grenade or shell went wide and I need to know where it ends up, how far a failed throw strays,
      I missed with a grenade, does a missed blast still explode]
    answer: >-
      A missed Area shot explodes anyway, 1" away in a random direction for each point it fell short of {=area-weapons:on_target}. A natural 1 goes {=natural_one_distance}".
    body: |
      A total of 2, for example, lands 3" away. Modifiers do not shorten the distance for a natural 1.

      This option can slow a big battle, but it always applies [[area-weapons-indoors|indoors]].
    rulings:
      - printed: The distance is what the roll fell short of 5, but a Suppressed firer needs a natural 6.
        ruling: A Suppressed firer counts how far the die fell short of that natural 6.
        reason: Otherwise a shot could miss and yet land on its point.
        confidence: open
  area-weapons-indoors:
    title: Area weapons in buildings
    page: 32
    aliases: [grenade in a room, explosion indoors, blast inside a building, scatter through a wall, confined space]
    values: {hit_bonus: 1}
    situations: [tossing a grenade into a house]
    answer: >-
      Inside a building, add +{=hit_bonus} to the roll for each figure in the blast. Missed shots always scatter.
    body: |
      Use [[area-weapon-scatter]] even if you are not using it outdoors. A grenade cannot scatter through a wall: bring it straight back toward the aiming point until it lies somewhere believable, usually against that wall.
    rulings:
      - printed: An Area effect in a building gets +1 to its roll, but Area weapons make two different rolls.
        ruling: Add it to the roll for each figure in the blast, and not to the targeting roll.
        reason: The bonus is given to the effect, which comes after the shot has landed.
        confidence: likely
  stream-weapons:
    title: Stream weapons
    page: 35
    aliases: [flamethrower, flamer, spray, line attack, auto hit, torrent, acid jet, flame template,
      teardrop template, how do flamers work, cone]
    terms: [Stream weapon]
    values: {uses_per_battle: 2}
    situations: [do I roll to hit with a flamethrower, does cover help against a jet of flame,
      how many times a flamer can fire, who gets burned by a flamer, spraying fire along a line]
    answer: >-
      Draw a line out to full range. Every base it touches is Hit, with no roll and no Cover. Each weapon has {=uses_per_battle} uses per battle.
    body: |
      - The line is straight and you cannot cut it short. Only terrain at least as tall as a human stops it.
      - It catches [[friendly-fire|your own troops]] too.
      - Saving Throws still apply.
      - A vehicle on the line [[area-weapons-against-vehicles|takes {=area-weapons-against-vehicles:hits} Hits]].

      Track the uses with a token.
    rulings:
      - printed: Page 35 limits Stream weapons to two uses, but the flame projector on page 176 lacks the Limited Supply trait.
        ruling: The limit applies to it, on foot or on a vehicle.
        reason: The limit is part of the Stream rule, so it needs no second trait.
        confidence: firm
  friendly-fire:
    title: Friendly fire
    page: 35
    aliases: [watch out, hit my own troops, danger close, blast near allies, friendlies in the blast]
    terms: [friendly fire]
    situations: [my own men are inside the blast, may I throw a grenade near my own side, can I hit my own troops,
      an explosion would catch my allies]
    answer: >-
      Area and Stream weapons harm both sides. Only Converted, Soulless and K'Erin may fire one when it would endanger their own side.
    body: |
      Anyone else needs permission from the scenario or the GM.
  indirect-fire:
    title: Indirect fire
    page: 38
    core: true
    aliases: [mortar fire, shoot without line of sight, spotter, forward observer, lob, barrage,
      targeting marker, artillery, mortar rules, how do mortars work, indirect fire test,
      mortar line of sight, fire over terrain]
    terms: [indirect fire, Targeting marker]
    values: {test_target: 3}
    situations: [shelling a target that the crew cannot see, another unit spots for my mortar,
      lobbing shells over a building or hill, how do I fire a mortar, shooting at something out of sight,
      my mortar failed its roll to fire]
    answer: >-
      Stay still, have a friendly unit in communications see the point, and roll {=test_target}+ on 1D6 + Combat Skill. Then fire as an Area weapon.
    body: |
      1. The weapon needs the Indirect Fire trait, and its unit must not move this phase.
      2. A friendly unit with Line of Sight to the point spots for it. Units are [[component-communications|in communications]] by default, unless jammed.
      3. Measure range from the weapon, never from the spotter. [[off-map-units|Off-map units]] have their own way to measure.
      4. Roll the Indirect Fire test. On a pass, follow the whole Area weapon procedure, targeting roll included.
      5. On a failure there is no shot. Put a Targeting marker on the point: at its next activation, the unit can fire there without this test.

      Heavy artillery is called in as [[support-fire-support]] instead.
  off-map-units:
    title: Off-map units
    page: 38
    aliases: [off-table mortar, off-board fire, deploy off the table, range from off map, behind the lines]
    values: {added_range: 12}
    situations: [keeping my mortar behind the table edge, measuring range from beyond the board]
    answer: >-
      An indirect fire unit can set up off the table. Its range to a target is the distance from the middle of your table edge, plus {=added_range}".
    body: |
      - The choice is yours at set-up in pick-up play. A scenario may require it.
      - It is still part of your force, and the opponent knows about it.
      - It activates as usual, but all it can do is fire indirectly at a point seen by a friendly unit in communications.
  direct-fire-with-indirect-weapons:
    title: Direct fire with indirect weapons
    page: 39
    aliases: [mortar with line of sight, fire a mortar directly, open sights, skip the indirect test]
    situations: [my mortar crew can see the target themselves]
    answer: >-
      An on-table unit that can see its target fires as an ordinary Area weapon and skips the Indirect Fire test.
    body: |
      This holds even for a weapon that lobs its shells. All the usual shooting rules apply.
