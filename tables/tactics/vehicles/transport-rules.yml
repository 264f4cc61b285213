title: Transports and crews
label: Vehicle rule
entries:
  transports:
    title: Transports
    page: 53
    core: true
    aliases: [embark, disembark, mount up, get out of an apc, carry troops, fire ports,
      shoot from inside, can passengers shoot, dismount, embarking, get in a vehicle,
      get out of a vehicle, troops in a vehicle, enter a vehicle, exit a vehicle,
      how many fit in a transport]
    situations: [loading a squad into a carrier, getting out of a transport, can troops act after they climb out,
      can the men riding inside fire or be shot at, how infantry get in and out of a vehicle,
      shooting from inside a carrier, how many soldiers fit aboard]
    answer: Infantry boards by moving to a hatch or door. To leave, it activates, is placed at one, and then moves and acts normally.
    body: |
      Capacity on the [[vehicle-profile-key|vehicle's profile]] is the number of infantry figures that fit. Mounted cavalry cannot board, and [[transporting-guns|guns]] take extra room. While aboard, troops can take no actions, so they cannot shoot. If the vehicle is destroyed, [[passengers|roll for each of them]].

      A squad and its assigned transport can [[mechanized-infantry-activation|activate together]].
    rulings:
      - printed: Page 142 bars cavalry from transports. Page 48 treats it as infantry once it has dismounted.
        ruling: Cavalry that has dismounted may board.
        reason: The animals are led away, and only the riders are left.
        confidence: likely

  transporting-guns:
    title: Transporting Guns
    page: 53
    aliases: [tow a gun, limber, weapon team in apc, load a mortar]
    values: {gun_capacity: 2}
    situations: [carrying a crewed weapon in a vehicle]
    answer: A gun takes the room of {=gun_capacity} figures. Its crew must start in contact and spend an action to board; getting out takes a whole activation.
    rulings:
      - printed: Page 53 lets gun crews ride in transports. Page 142 bars Crewed weapon teams from them.
        ruling: They may ride. A full team needs Capacity 5, three for the crew and two for the gun.
        reason: A rule written for the case outweighs a note in the profile key.
        confidence: open

  crew-dismounting:
    title: Dismounting Vehicle Crews
    page: 53
    aliases: [bail out, crew on foot, steal a vehicle, hijack, capture a tank, abandon vehicle]
    values: {friendly_target: 5, enemy_target: 6}
    situations: [the crew climbs out of its tank, driving off in an empty enemy vehicle]
    answer: Only if the scenario allows, and all together. Taking over an empty vehicle needs D6 + Savvy of {=friendly_target}+, or {=enemy_target}+ for an enemy one.
    body: |
      The vehicle's profile gives the number of crew. On foot they use the standard profile for their type, carry service pistols, can do any task, and are subject to Morale and Suppression.

      The crew of a destroyed vehicle never gets out to fight.
    rulings:
      - printed: Dismounted crews carry handguns, a weapon with no profile.
        ruling: They carry service pistols.
        reason: Page 142 says so.
        confidence: firm
