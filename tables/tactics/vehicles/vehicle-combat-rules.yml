title: Vehicle combat
label: Vehicle rule
entries:
  firing-from-vehicles:
    title: Firing from Vehicles
    page: 50
    core: true
    aliases: [tank shooting, fire all weapons, vehicle overwatch, vehicle to hit,
      how many guns can a tank fire, vehicle shooting, can a tank move and fire, vehicle weapons,
      can a tank shoot two targets]
    situations: [does a tank fire all its guns at once, is there a penalty for firing on the move in a tank,
      can a tank move and shoot, can a vehicle fire at several targets]
    answer: With Engage, fire every weapon that can bear, by the infantry rules and with no extra modifiers. On Overwatch, fire only one.
    body: |
      - The target must be in the weapon's [[vehicle-firing-arcs|arc]].
      - [[trait-heavy|Heavy]] weapons take no penalty for moving.
      - Of two weapons on a coaxial mount, only one fires in an action.
      - On Overwatch, choose the weapon when you shoot.

  vehicle-firing-arcs:
    title: Vehicle Firing Arcs
    page: 50
    aliases: [weapon mounts, turret, coaxial, hull gun, sidecar, sponson, field of fire,
      arm and shoulder mount, turret-mounted weapons, forward-firing weapons, arc of fire]
    values:
      arcs: {forward: 45, shoulder: 45, arm: 90, sidecar: 90, turret: 360}
    situations: [which directions a tank's gun can point, can a hull weapon shoot sideways]
    answer: Turret {=arcs.turret}°, forward or shoulder mount {=arcs.forward}°, walker arm {=arcs.arm}°, sidecar from dead ahead to {=arcs.sidecar}° on its side.
    body: |
      Forward, shoulder and arm arcs face the vehicle's front. A coaxial weapon shares its turret: each action, fire either it or its partner.
    diagrams:
      vehicle-arcs.svg: Firing arcs of forward, shoulder, arm, sidecar and turret mounts
    rulings:
      - printed: Vehicle profiles name mounts that this list lacks, and the combat bots have no arc at all.
        ruling: A front mount is forward-firing and the trike's mount is a sidecar. Agree on an arc for bots.
        reason: Those are the closest matches in the list. Nothing in the book suggests one for bots.
        confidence: likely

  firing-at-vehicles:
    title: Firing at Vehicles
    page: 51
    core: true
    aliases: [anti-tank, armor penetration, damage a tank, hull points, wrecked, destroy a vehicle,
      shoot a tank, kill a tank, vehicle damage, damage a vehicle, tank armor, vehicle armor,
      shooting at vehicles, hit a vehicle, vehicle destroyed, knock out a tank,
      can rifles hurt tanks, wreck]
    situations: [my squad shoots at a tank, what it takes to destroy armor, how do I damage or kill a vehicle,
      can small arms hurt a tank, a vehicle loses its last Kill Point]
    answer: Roll to Hit as usual, with no size modifier. Each damage die that beats Toughness takes 1 KP; at 0 KP the vehicle is wrecked.
    body: |
      - A natural {=vehicle-critical-hits:natural_roll} that does damage is a Critical Hit and earns another die.
      - Attacks from [[vulnerable-angles|behind or above]] get +{=vulnerable-angles:damage_bonus} damage.
      - A weapon that cannot beat Toughness even on a 6 does nothing, unless the vehicle has an Exposed crew.
      - [[light-vehicles|Light vehicles]] are harder to Hit after a full move.
      - Lock On, Pin-point, Piercing, Destructive and [[trait-weak|Weak]] weapons have their own rules against vehicles.
      - Damage that comes from something other than an attack works as it does on anyone.
      - A wreck's crew is out of the battle; place no figures. [[passengers|Passengers]] roll to escape.

  vehicle-critical-hits:
    title: Critical Hits on Vehicles
    page: 51
    aliases: [exploding sixes, crit, natural 6 damage, extra damage die, penetrating hit,
      vehicle crit, critical damage]
    terms: [Critical Hit]
    values: {natural_roll: 6}
    situations: [I rolled a six for damage against a tank]
    answer: A natural {=natural_roll} on a damage die that beats the vehicle's Toughness takes 1 KP and rolls another damage die. Repeat on each new {=natural_roll}.
    body: |
      If {=natural_roll} plus the weapon's damage is not above Toughness, the die has no effect and earns nothing.

  area-weapons-against-vehicles:
    title: Area and Stream Weapons Against Vehicles
    page: 51
    aliases: [blast on a tank, flamer against vehicle, artillery against vehicle, template hits vehicle]
    values: {hits: 2}
    situations: [a tank is caught in an explosion or by a flamethrower]
    answer: A vehicle caught by an Area or Stream weapon takes {=hits} automatic Hits. Roll damage as usual; they cannot be aimed at the tracks.

  vehicle-morale:
    title: Vehicle Suppression and Morale
    page: 51
    aliases: [pin a tank, can vehicles be suppressed, crew shaken, tank morale,
      do vehicles test morale, suppress a vehicle, can tanks be pinned]
    situations: [can a tank be pinned or run away]
    answer: Vehicles ignore both. They gain no Suppression and never test Morale.
    body: |
      A [[crew-dismounting|dismounted crew]] loses this protection.

  target-the-tracks:
    title: Target the Tracks!
    page: 51
    aliases: [immobilize, mobility kill, shoot the wheels, shoot the legs, called shot,
      disable a vehicle, immobilized, stop a tank moving, track hit]
    terms: [Target the Tracks]
    values: {range: 24, max_kp: 1}
    situations: [crippling a tank so that it cannot drive, shooting at the wheels to stop a vehicle]
    answer: Declare it within {=range}", before rolling to Hit. The attack takes {=max_kp} KP at most, and if it does, the vehicle never moves again this battle.
    body: |
      It works on wheels, legs and grav units too. Extra damage dice and Critical Hits add nothing. You cannot try it with an Area weapon or Stream weapon, or on a vehicle that is already immobilized.

      A crew with [[skill-damage-control]] may get it moving again.
    rulings:
      - printed: An immobilized vehicle cannot move. Turning is not mentioned.
        ruling: It cannot turn on the spot either. A turret still fires all round.
        reason: Page 49 gives turning as part of a vehicle's movement.
        confidence: likely

  vulnerable-angles:
    title: Vulnerable Angles
    page: 52
    aliases: [rear armor, top armor, roof shot, side armor, flank a tank, vehicle facing,
      shoot from above, shoot a tank from behind, rear shot, rear arc, weak spot,
      attack from the rear]
    values: {damage_bonus: 1, rear_arc: 90, height: 3}
    situations: [hitting a tank in the back, firing down on a vehicle from a rooftop,
      shooting a vehicle from behind or above, is side or rear armor weaker]
    answer: +{=damage_bonus} damage against a vehicle from its rear {=rear_arc}° arc, or from {=height}" or more above it. Walkers are weak only at the rear.
    body: |
      A weapon with damage +3 strikes at +4. The sides are as tough as the front.
    diagrams:
      vehicle-rear.svg: The rear arc and the height from which an attack gains damage

  assaulting-vehicles:
    title: Close Assault and Vehicles
    page: 52
    aliases: [melee a tank, charge a vehicle, grenade a tank, tank hunters, assault a walker,
      punch a tank, can infantry assault a tank, melee against vehicles,
      attack a vehicle in close combat]
    values: {target: 4, grav_target: 6, hits: 1}
    situations: [infantry run up to a tank and attack it by hand, charging a tank with grenades or melee weapons]
    answer: Move into contact and roll D6 + Combat Skill. {=target}+ Hits ({=grav_target}+ against grav), using a Pistol, Melee weapon or grenade.
    body: |
      1. Move infantry into contact. A Dash is allowed but not needed, and the attack is the figure's action.
      2. Roll to Hit, at +{=exposed-crew:assault_bonus} against an Exposed crew. A figure with [[multiple-attacks|several attacks]] makes them all.
      3. Each success is {=hits} Hit with the chosen weapon. Ignore its Shots and any [[trait-area|Area]] effect.

      Walkers are attacked in the same way, and cannot fight infantry hand to hand.
    rulings:
      - printed: The weapon needs the Pistol, Melee or Grenade trait, and scores a single Hit. There is no Grenade trait.
        ruling: Any weapon in the Grenades table will do. Only Shots and Area are dropped, so traits such as Destructive still work.
        reason: The rule names just those two as ignored.
        confidence: likely

  exposed-crew:
    title: Exposed Crew
    page: 52
    aliases: [open-topped, soft skin, shoot the rider, small arms against bikes, shoot the driver]
    terms: [Exposed crew]
    values: {damage_roll: 6, kp_lost: 1, assault_bonus: 1}
    situations: [can rifles hurt a bike or an open vehicle]
    answer: Weapons too weak to beat the vehicle's Toughness roll a D6 per Hit, and a {=damage_roll} takes {=kp_lost} KP. Close assault attacks get +{=assault_bonus} to Hit.
    body: |
      - Those weak Hits get exactly one die each, whatever the weapon's profile says, and are never Critical Hits. A weapon with the Weak trait still does nothing.
      - In return, the vehicle adds its crew's Training to Observation rolls. A special crew uses its commander's, if it has one.
    rulings:
      - printed: A special crew uses its commander's Observation.
        ruling: Use the commander's Training.
        reason: Profiles have no Observation score, and Training is what the same sentence adds for other crews.
        confidence: likely
