title: Support options
label: Support option
entries:
  support-area-denial:
    title: Area Denial
    page: 67
    aliases: [block an area, no-go zone, barrage wall, make ground impassable]
    terms: [Area Denial]
    values: {duration: true, radius: 3}
    situations: [closing off ground with support]
    answer: Pick a point with no troops within {=radius}". Everything within {=radius}" of it is Impassable until the round ends.

  support-countermeasures:
    title: Countermeasures
    page: 67
    aliases: [counter-battery, counter enemy support, ecm, raise enemy support target]
    terms: [Countermeasures]
    values: {duration: false, target_increase: 2}
    situations: [making the enemy's support harder to call]
    answer: Pick one enemy support option. Its target number goes up by {=target_increase} for the rest of the game.

  support-engineers:
    title: Engineers
    page: 67
    aliases: [sappers, pioneers, bridge layer, clear mines, clear a wreck, breach a door]
    values: {duration: false, enemy_distance: 8, bridge_length: 6, path_length: 6}
    situations: [getting a bridge built or an obstacle cleared]
    answer: Bridge, clear, disarm or breach at a point behind your most forward unit and over {=enemy_distance}" from any enemy.
    body: |
      Do one of these:

      - Span a gap or obstacle no wider than {=bridge_length}".
      - Cut a path of up to {=path_length}" in Difficult or Impassable terrain.
      - Clear away a wrecked vehicle.
      - Get rid of a minefield, trap or hazardous obstacle.
      - Open or block a door, hatch or similar entrance.
    rulings:
      - printed: The option clears Difficult terrain, which the book never defines.
        ruling: Read it as Area features that slow movement (page 31). It carries no further penalty.
        reason: That is the nearest thing among the terrain types.
        confidence: open

  support-evac:
    title: Evac
    page: 67
    aliases: [evacuate, extraction, medevac, airlift, dust off]
    terms: [Evac]
    values: {duration: false, enemy_distance: 6}
    situations: [lifting a squad off the battlefield]
    answer: An infantry unit over {=enemy_distance}" from all enemies leaves the battle safely and does not count as destroyed.
    body: |
      Any friendly figures within Coherency may go along, even from other units. None of them can come back in this battle, and none is a loss for victory or objectives.

  support-fire-support:
    title: Fire Support
    page: 67
    core: true
    aliases: [artillery strike, air strike, orbital bombardment, barrage, shelling, armor kill,
      strike types, artillery, air support, off-board artillery, call artillery, bombing run,
      fire mission, artillery scatter]
    terms: [Fire Support]
    values:
      duration: false
      scatter: 1d6
      strikes:
        light: {name: Light, damage: 0, multiplier: 1, blast: 3, hit_modifier: 0}
        medium: {name: Medium, damage: 1, multiplier: 1, blast: 3, hit_modifier: 0}
        heavy: {name: Heavy, damage: 1, multiplier: 1, blast: 4, hit_modifier: 0}
        focused: {name: Focused, damage: 2, multiplier: 1, blast: 1.5, hit_modifier: 1}
        scattered: {name: Scattered, damage: 0, multiplier: 1, blast: 5, hit_modifier: -1}
        armor_kill: {name: Armor Kill, damage: 4, multiplier: 2, blast: 1.5, hit_modifier: 0}
    situations: [bringing down artillery or an air strike, where an off-table barrage lands,
      calling in an artillery barrage, an orbital or air attack on a point]
    answer: Shell a point that any friendly troops can see. The strike lands 1D6" away in a random direction and works as an Area weapon.
    body: |
      Fix the type of strike when you set up the scenario. Measure its blast from where it lands. Each figure inside is Hit on {=area-weapons:hit_open}+, or {=area-weapons:hit_cover}+ if partly hidden by terrain; two types modify that roll.

      | Strike | Damage | Blast |
      |---|---|---|
      | Light | {=strikes.light.damage} | {=strikes.light.blast}" |
      | Medium | {=strikes.medium.damage} | {=strikes.medium.blast}" |
      | Heavy | {=strikes.heavy.damage} | {=strikes.heavy.blast}" |
      | Focused (+{=strikes.focused.hit_modifier} to Hit) | {=strikes.focused.damage} | {=strikes.focused.blast}" |
      | Scattered ({=strikes.scattered.hit_modifier} to Hit) | {=strikes.scattered.damage} | {=strikes.scattered.blast}" |
      | Armor Kill | {=strikes.armor_kill.damage} (x{=strikes.armor_kill.multiplier}) | {=strikes.armor_kill.blast}" |
    rulings:
      - printed: The strike scatters 1D6" and then follows the Area weapon rules, which open with a targeting roll.
        ruling: Make no targeting roll. Go straight to the roll for each figure in the blast.
        reason: The scatter has already fixed the final point, and there is no shooter to supply a Combat Skill.
        confidence: likely

  support-illumination:
    title: Illumination
    page: 67
    aliases: [flare, star shell, searchlight, cancel night fighting]
    terms: [Illumination]
    values: {duration: true}
    situations: [lighting up the battlefield in the dark]
    answer: Until the round ends, darkness, fog and weather limit nobody's visibility, on either side. It needs no target.
    body: |
      See [[component-limited-visibility]].

  support-intel-update:
    title: Intel Update
    page: 67
    aliases: [intelligence, ask the gm, spy on the enemy, reveal hidden information]
    terms: [Intel Update]
    values: {duration: false}
    situations: [finding out what the enemy has hidden]
    answer: Pick a faction and get a true answer on one topic. Only for scenarios with hidden information.
    body: |
      The scenario usually suggests the topic. These are always possible:

      - Which support options it has, without their target numbers.
      - How many units it could receive as reinforcements, and how many are due next round.
      - Yes or no: are troops hidden in a given building or terrain feature?

  support-interdiction:
    title: Interdiction
    page: 68
    aliases: [delay reserves, stop reinforcements, cut supply lines]
    terms: [Interdiction]
    values: {duration: false, delay: 1}
    situations: [holding up the enemy's reinforcements]
    answer: Reserves due this round come {=delay} round later. It needs no target.
    rulings:
      - printed: Reserves scheduled for this round are delayed, with no word on whose, or on those that roll to arrive.
        ruling: Only the opponent's are delayed. They roll as usual, and one that succeeds comes a round later with no new roll. An Active Reserve and a solo enemy's arrivals are not delayed.
        reason: A caller would hardly hold up their own side, a unit that rolls is not due until it succeeds, and the last two have no schedule.
        confidence: open

  support-mine-laying:
    title: Mine Laying
    page: 68
    aliases: [drop mines, scatterable mines, place a minefield, remote mining]
    terms: [Mine Laying]
    values: {duration: false, scatter: 1d6, length: 4, width: 2}
    situations: [dropping a minefield during the battle]
    answer: Pick a point and shift it 1D6" in a random direction. A {=length}" × {=width}" minefield appears there.
    body: |
      Lay its long side parallel to the caller's table edge. It counts as detected for both sides, and its mines explode as frag grenades. For the rest, see [[component-landmines]].

  support-obscuration:
    title: Obscuration
    page: 68
    aliases: [smoke screen, smoke barrage, call smoke, block line of sight]
    terms: [Obscuration]
    values:
      duration: true
      radii: {small: 2, medium: 4, large: 6}
    situations: [calling for smoke to hide my advance]
    answer: Everything within {=radii.small}", {=radii.medium}" or {=radii.large}" of the target point blocks Line of Sight until the round ends.
    body: |
      Choose the size when you call. Infantry moves through it as Area terrain; vehicles drive through safely.

  support-resupply:
    title: Resupply
    page: 68
    aliases: [ammo drop, reload, supply drop, more grenades, rearm]
    values: {duration: false}
    situations: [getting more ammunition during a battle]
    answer: One unit gains its whole starting stock of limited-use items and ammunition again, on top of what it has left.
    rulings:
      - printed: The example gives a Limited Supply weapon three uses. The trait on page 172 gives two.
        ruling: The trait gives two. Resupply adds whatever the unit began with.
        reason: The example only shows how the adding works.
        confidence: firm

  support-scanner-sweep:
    title: Scanner Sweep
    page: 68
    aliases: [reveal a blip, sensor scan, auspex, recon drone, reveal a marker]
    terms: [Scanner Sweep]
    values: {duration: false}
    situations: [using support to reveal a hidden marker]
    answer: Reveal one blip, hidden marker, suspected enemy position or unexplored location that is in sight.

  support-scramble:
    title: Scramble
    page: 68
    aliases: [jamming, jam comms, radio blackout, block enemy support]
    values: {duration: true}
    situations: [cutting off the enemy's radio and support]
    answer: Until the round ends, no enemy faction can call support or use any other long-range communications.
    body: |
      See [[component-communications]].

  support-targeting-guidance:
    title: Targeting Guidance
    page: 68
    aliases: [laser designator, markerlight, paint a target, target lock]
    terms: [Targeting Guidance]
    values: {duration: true, hit_bonus: 1}
    situations: [marking a target for guided weapons]
    answer: Mark an enemy unit that any of yours can see. This round, darkness, fog and weather do not shield it, and Lock On and Pin-point weapons get +{=hit_bonus} to Hit it.
