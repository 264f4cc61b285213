title: Weapon components
label: Scenario component
entries:
  component-dwindling-ammo:
    title: Dwindling Ammo
    page: 123
    aliases: [low on ammo, ammunition shortage, out of ammo, running out of shots]
    terms: [Dwindling Ammo]
    values: {categories: [weapons], attacks: 2}
    situations: [a gun is short of ammunition in this scenario]
    answer: A weapon named by the scenario can attack only {=attacks} times in the whole battle.
    body: It is usually a [[trait-crewed|Crewed]] weapon. The [[game-markers|Limited Ammo marker]] helps you keep count.
  component-unreliable-weapons:
    title: Unreliable or Prototype Weapons
    page: 131
    aliases: [weapon jam, misfire, experimental weapon, gets hot, malfunction, gun breaks]
    terms: [Malfunction die]
    values: {categories: [weapons], fails_on: 1}
    situations: [an experimental gun may jam or break, my weapon jams]
    answer: Roll a Malfunction die with every attack. On a {=fails_on}, the attack still counts in full, but the weapon is useless for the rest of the scenario.
    body: A Serian's personal equipment [[serian-tech-savvy|never malfunctions]].
  component-landmines:
    title: Landmines
    page: 127
    aliases: [minefield, mines, mine detector, mine clearance, minesweeping, booby trap, IED,
      how do mines work]
    core: true
    terms: [minefield]
    values: {categories: [weapons], detector_range: 4}
    situations: [my unit walks into a minefield, finding or removing buried mines, someone steps on a mine,
      can mines be cleared]
    answer: A ground unit that moves through mines makes an avoidance roll. Failure sets off a mine, which works like a chosen type of grenade.
    body: |
      Record all mined areas in the scenario or the GM's notes. See [[mine-avoidance]] for the roll. Only [[aerial-mines|aerial mines]] threaten [[grav-vehicles|grav vehicles]].

      - **Detected** fields are marked on the table. The GM may mark dummy fields too.
      - **Undetected** fields are secret. The unit finishes its move and then rolls. Whether or not a mine goes off, the field is detected from then on.
      - **Mine detectors** automatically find every field within {=detector_range}" of where their users end a move.
      - **Clearing** mines takes too long for a battle, unless the scenario allows it. The [[support-engineers|Engineers support option]] can remove a field.
    rulings:
      - printed: A mine has the effect of a grenade, with no word on aiming it or on where it goes off.
        ruling: Make no roll to land it. A blast is centered on a figure in the field, and any other grenade Hits one figure. Hits that fell nobody give Suppression as usual.
        reason: The failed avoidance roll has already put the unit on the mine, and there is no thrower.
        confidence: likely
  mine-avoidance:
    title: Mine Avoidance Rolls
    label: Look-up table
    page: 127
    aliases: [crossing a minefield, step on a mine, drive over mines, landmine table]
    values:
      single_figure: {detected: 2, undetected: 3}
      infantry_squad: {detected: 3, undetected: 4}
      walker: {detected: 3, undetected: 4}
      other_vehicle: {detected: 5, undetected: 6}
    situations: [what I must roll to get across mines safely]
    answer: To cross a detected field, a lone figure needs {=single_figure.detected}+, a squad {=infantry_squad.detected}+, a walker {=walker.detected}+ and another ground vehicle {=other_vehicle.detected}+. Undetected fields are 1 harder.
    body: |
      | Unit | Detected | Undetected |
      |---|---|---|
      | Lone figure | {=single_figure.detected}+ | {=single_figure.undetected}+ |
      | Infantry squad | {=infantry_squad.detected}+ | {=infantry_squad.undetected}+ |
      | Walker | {=walker.detected}+ | {=walker.undetected}+ |
      | Any other vehicle | {=other_vehicle.detected}+ | {=other_vehicle.undetected}+ |

      Roll a D6 for the unit. A failure sets off one [[component-landmines|mine]]. [[grav-vehicles|Grav vehicles]] roll only for [[aerial-mines|aerial mines]].
  aerial-mines:
    title: Aerial Mines
    label: Rule
    page: 127
    optional: true
    aliases: [hover mines, do mines affect grav vehicles, anti-grav mines, floating mines]
    terms: [aerial mine]
    situations: [can a hover vehicle set off mines]
    answer: A minefield with hovering mines threatens grav vehicles as well. It always counts as detected.
