# Keys travel in army codes and saves, and a vehicle's first mount is its main weapon: keep both.
# `mounts` and `options` follow the schema at the top of unit-types.yml, with a mount in place of a role.
# A mount's `arc` is forward, sidecar, turret, coaxial, arm, shoulder, or unstated where the book gives none.
# `walker` marks the two crewed walkers; bots also walk, as their `mobility` says.
title: Vehicles
label: Vehicle
page: 143
aliases: [vehicle list, vehicle stats, tanks, vehicle costs, motor pool, AFV, fighting vehicles,
  tank stats]
answer: 19 vehicles from 15 to 200 points, open to every faction. Prices include the default weapons and a military crew.
body: |
  [[vehicle-profile-key]] explains the columns.
columns:
  group: {title: Group, type: text}
  speed: {title: Speed, short: Spd, format: '{}"'}
  mobility: {title: Mobility, type: text, joins: speed, format: ' {}'}
  toughness: {title: Toughness, short: T}
  kp: {title: Kill Points, short: KP}
  crew: Crew
  capacity: {title: Capacity, short: Cap}
  cost: {title: Points, short: Pts}
  weapons: {title: Weapons, type: links}
rows:
  nomad-bike:
    name: Nomad Bike
    group: Light vehicle
    speed: 12
    mobility: Wheeled
    toughness: 6
    kp: 2
    crew: 1
    capacity: 0
    cost: 15
    page: 143
    aliases: [motorbike, motorcycle, biker]
    terms: [nomad bike]
    answer: >-
      {=cost} points. Speed {=speed}" Wheeled, Toughness {=toughness}, {=kp} KP. Unarmed.
    body: |
      A [[light-vehicles|light vehicle]]: it can turn twice per move and has an Exposed crew. After a full move, shots at it do not add Combat Skill.

      | Option | Points |
      |---|---|
      | {=options.light_machine_gun.label} | +{=options.light_machine_gun.cost} |
    values:
      light: true
      walker: false
      bot: false
      transport: false
      veteran_skills: [Vehicle]
      mounts:
        front: {arc: forward, count: 1, weapons: []}
      options:
        light_machine_gun: {label: Light machine gun on the front mount, cost: 10, who: [front], adds: [light-machine-gun]}

  scouter:
    name: Scouter
    group: Light vehicle
    speed: 16
    mobility: Drifter
    toughness: 5
    kp: 2
    crew: 1
    capacity: 0
    cost: 35
    weapons: [light-machine-gun]
    page: 143
    aliases: [jetbike, speeder bike, hover bike, recon bike]
    terms: [Scouter]
    answer: >-
      {=cost} points. Speed {=speed}" Drifter, Toughness {=toughness}, {=kp} KP. Light machine gun.
    body: |
      A [[light-vehicles|light vehicle]]: it can turn twice per move and has an Exposed crew. After a full move, shots at it do not add Combat Skill.

      - [[vehicle-firing-arcs|Front]]: [[light-machine-gun|light machine gun]]
    values:
      light: true
      walker: false
      bot: false
      transport: false
      veteran_skills: [Vehicle]
      mounts:
        front: {arc: forward, count: 1, weapons: [light-machine-gun]}
      options: {}

  lancer:
    name: Lancer
    group: Light vehicle
    speed: 12
    mobility: Drifter
    toughness: 5
    kp: 2
    crew: 1
    capacity: 0
    cost: 30
    weapons: [plasma-rifle]
    page: 143
    aliases: [attack jetbike, plasma bike, armed speeder]
    terms: [Lancer]
    answer: >-
      {=cost} points. Speed {=speed}" Drifter, Toughness {=toughness}, {=kp} KP. Plasma rifle.
    body: |
      A [[light-vehicles|light vehicle]]: it can turn twice per move and has an Exposed crew. After a full move, shots at it do not add Combat Skill.

      - [[vehicle-firing-arcs|Front]]: [[plasma-rifle|plasma rifle]]

      | Option | Points |
      |---|---|
      | {=options.fury_rifle.label} | +{=options.fury_rifle.cost} |
    values:
      light: true
      walker: false
      bot: false
      transport: false
      veteran_skills: [Vehicle]
      mounts:
        front: {arc: forward, count: 1, weapons: [plasma-rifle]}
      options:
        fury_rifle: {label: Fury rifle in place of the plasma rifle, cost: 7, who: [front], removes: [plasma-rifle], adds: [fury-rifle]}

  frontier-trike:
    name: Frontier Trike
    group: Light vehicle
    speed: 10
    mobility: Wheeled
    toughness: 6
    kp: 3
    crew: 2
    capacity: 0
    cost: 35
    weapons: [light-machine-gun]
    page: 143
    aliases: [bike and sidecar, attack bike, heavy trike]
    terms: [frontier trike]
    answer: >-
      {=cost} points. Speed {=speed}" Wheeled, Toughness {=toughness}, {=kp} KP. Light machine gun.
    body: |
      A [[light-vehicles|light vehicle]]: it can turn twice per move and has an Exposed crew. After a full move, shots at it do not add Combat Skill.

      - [[vehicle-firing-arcs|Sidecar]]: [[light-machine-gun|light machine gun]]
    values:
      light: true
      walker: false
      bot: false
      transport: false
      veteran_skills: [Vehicle]
      mounts:
        sidecar: {arc: sidecar, count: 1, weapons: [light-machine-gun]}
      options: {}

  raider-trike:
    name: Raider Trike
    group: Light vehicle
    speed: 15
    mobility: Wheeled
    toughness: 5
    kp: 3
    crew: 2
    capacity: 0
    cost: 35
    weapons: [light-machine-gun]
    page: 143
    aliases: [fast trike, buggy, pirate trike]
    terms: [raider trike]
    answer: >-
      {=cost} points. Speed {=speed}" Wheeled, Toughness {=toughness}, {=kp} KP. Light machine gun.
    body: |
      A [[light-vehicles|light vehicle]]: it can turn twice per move and has an Exposed crew. After a full move, shots at it do not add Combat Skill.

      - [[vehicle-firing-arcs|Sidecar]]: [[light-machine-gun|light machine gun]]

      | Option | Points |
      |---|---|
      | {=options.fury_rifle.label} | +{=options.fury_rifle.cost} |
    values:
      light: true
      walker: false
      bot: false
      transport: false
      veteran_skills: [Vehicle]
      mounts:
        sidecar: {arc: sidecar, count: 1, weapons: [light-machine-gun]}
      options:
        fury_rifle: {label: Fury rifle in place of the light machine gun, cost: 5, who: [sidecar], removes: [light-machine-gun], adds: [fury-rifle]}

  armored-car:
    name: Armored Car
    group: Fighting vehicle
    speed: 9
    mobility: Wheeled
    toughness: 7
    kp: 5
    crew: 2
    capacity: 0
    cost: 60
    weapons: [20mm-auto-cannon]
    page: 144
    aliases: [armoured car, scout car, recce vehicle, jeep, humvee]
    terms: [armored car]
    answer: >-
      {=cost} points. Speed {=speed}" Wheeled, Toughness {=toughness}, {=kp} KP. 20mm auto-cannon.
    body: |
      - [[vehicle-firing-arcs|Turret]]: [[20mm-auto-cannon|20mm auto-cannon]]
    values:
      light: false
      walker: false
      bot: false
      transport: false
      veteran_skills: [Vehicle]
      mounts:
        turret: {arc: turret, count: 1, weapons: [20mm-auto-cannon]}
      options: {}

  apc:
    name: APC
    group: Fighting vehicle
    speed: 8
    mobility: Tracked
    toughness: 7
    kp: 5
    crew: 2
    capacity: 10
    cost: 50
    weapons: [light-machine-gun]
    page: 144
    aliases: [armored personnel carrier, troop carrier, rhino, half-track, personnel carrier, truck]
    terms: [APC]
    answer: >-
      {=cost} points. Speed {=speed}" Tracked, Toughness {=toughness}, {=kp} KP, carries {=capacity}. Light machine gun.
    body: |
      - [[vehicle-firing-arcs|Turret]]: [[light-machine-gun|light machine gun]]
    values:
      light: false
      walker: false
      bot: false
      transport: true
      veteran_skills: [Vehicle]
      mounts:
        turret: {arc: turret, count: 1, weapons: [light-machine-gun]}
      options: {}

  apc-grav:
    name: APC – Grav
    group: Fighting vehicle
    speed: 9
    mobility: Drifter
    toughness: 7
    kp: 4
    crew: 2
    capacity: 8
    cost: 55
    weapons: [light-machine-gun]
    page: 144
    aliases: [hover APC, drifter APC, skimmer transport]
    terms: [grav APC]
    answer: >-
      {=cost} points. Speed {=speed}" Drifter, Toughness {=toughness}, {=kp} KP, carries {=capacity}. Light machine gun.
    body: |
      - [[vehicle-firing-arcs|Turret]]: [[light-machine-gun|light machine gun]]
    values:
      light: false
      walker: false
      bot: false
      transport: true
      veteran_skills: [Vehicle]
      mounts:
        turret: {arc: turret, count: 1, weapons: [light-machine-gun]}
      options: {}

  ifv:
    name: IFV
    group: Fighting vehicle
    speed: 8
    mobility: Tracked
    toughness: 7
    kp: 5
    crew: 3
    capacity: 6
    cost: 70
    weapons: [20mm-auto-cannon, light-machine-gun]
    page: 144
    aliases: [infantry fighting vehicle, armed transport, chimera]
    terms: [IFV]
    answer: >-
      {=cost} points. Speed {=speed}" Tracked, Toughness {=toughness}, {=kp} KP, carries {=capacity}. 20mm auto-cannon and light machine gun.
    body: |
      - [[vehicle-firing-arcs|Turret]]: [[20mm-auto-cannon|20mm auto-cannon]]
      - Front: [[light-machine-gun|light machine gun]]

      | Option | Points |
      |---|---|
      | {=options.heavy_plasma_gun.label} | {=options.heavy_plasma_gun.cost} |
    values:
      light: false
      walker: false
      bot: false
      transport: true
      veteran_skills: [Vehicle]
      mounts:
        turret: {arc: turret, count: 1, weapons: [20mm-auto-cannon]}
        front: {arc: forward, count: 1, weapons: [light-machine-gun]}
      options:
        heavy_plasma_gun: {label: Heavy plasma gun in place of the 20mm auto-cannon, cost: 0, who: [turret], removes: [20mm-auto-cannon], adds: [heavy-plasma-gun]}

  ifv-grav:
    name: IFV – Grav
    group: Fighting vehicle
    speed: 9
    mobility: Drifter
    toughness: 7
    kp: 4
    crew: 3
    capacity: 5
    cost: 75
    weapons: [20mm-auto-cannon, light-machine-gun]
    page: 145
    aliases: [hover IFV, drifter IFV, grav infantry fighting vehicle]
    terms: [grav IFV]
    answer: >-
      {=cost} points. Speed {=speed}" Drifter, Toughness {=toughness}, {=kp} KP, carries {=capacity}. 20mm auto-cannon and light machine gun.
    body: |
      - [[vehicle-firing-arcs|Turret]]: [[20mm-auto-cannon|20mm auto-cannon]]
      - Front: [[light-machine-gun|light machine gun]]

      | Option | Points |
      |---|---|
      | {=options.heavy_plasma_gun.label} | {=options.heavy_plasma_gun.cost} |
    values:
      light: false
      walker: false
      bot: false
      transport: true
      veteran_skills: [Vehicle]
      mounts:
        turret: {arc: turret, count: 1, weapons: [20mm-auto-cannon]}
        front: {arc: forward, count: 1, weapons: [light-machine-gun]}
      options:
        heavy_plasma_gun: {label: Heavy plasma gun in place of the 20mm auto-cannon, cost: 0, who: [turret], removes: [20mm-auto-cannon], adds: [heavy-plasma-gun]}

  light-tank:
    name: Light tank
    group: Fighting vehicle
    speed: 8
    mobility: Tracked
    toughness: 8
    kp: 6
    crew: 4
    capacity: 0
    cost: 100
    weapons: [40mm-auto-cannon, light-machine-gun]
    page: 145
    aliases: [scout tank, small tank, tankette]
    terms: [light tank]
    answer: >-
      {=cost} points. Speed {=speed}" Tracked, Toughness {=toughness}, {=kp} KP. 40mm auto-cannon and 2 light machine guns.
    body: |
      - [[vehicle-firing-arcs|Turret]]: [[40mm-auto-cannon|40mm auto-cannon]]
      - Coaxial: [[light-machine-gun|light machine gun]]
      - Front: [[light-machine-gun|light machine gun]]

      The turret gun and the coaxial gun cannot both fire in one action.

      | Option | Points |
      |---|---|
      | {=options.pulse_laser.label} | +{=options.pulse_laser.cost} |
    values:
      light: false
      walker: false
      bot: false
      transport: false
      tank_class: light
      veteran_skills: [Vehicle]
      mounts:
        turret: {arc: turret, count: 1, weapons: [40mm-auto-cannon]}
        coaxial: {arc: coaxial, count: 1, weapons: [light-machine-gun]}
        front: {arc: forward, count: 1, weapons: [light-machine-gun]}
      options:
        pulse_laser: {label: Pulse laser in place of the 40mm auto-cannon, cost: 10, who: [turret], removes: [40mm-auto-cannon], adds: [pulse-laser]}

  light-tank-grav:
    name: Light tank – Grav
    group: Fighting vehicle
    speed: 7
    mobility: Drifter
    toughness: 8
    kp: 6
    crew: 4
    capacity: 0
    cost: 115
    weapons: [40mm-auto-cannon, light-machine-gun]
    page: 145
    aliases: [light hover tank, light drifter tank, light skimmer tank]
    terms: [grav light tank, light grav tank]
    answer: >-
      {=cost} points. Speed {=speed}" Drifter, Toughness {=toughness}, {=kp} KP. 40mm auto-cannon and 2 light machine guns.
    body: |
      - [[vehicle-firing-arcs|Turret]]: [[40mm-auto-cannon|40mm auto-cannon]]
      - Coaxial: [[light-machine-gun|light machine gun]]
      - Front: [[light-machine-gun|light machine gun]]

      The turret gun and the coaxial gun cannot both fire in one action.

      | Option | Points |
      |---|---|
      | {=options.pulse_laser.label} | +{=options.pulse_laser.cost} |
    values:
      light: false
      walker: false
      bot: false
      transport: false
      tank_class: light
      veteran_skills: [Vehicle]
      mounts:
        turret: {arc: turret, count: 1, weapons: [40mm-auto-cannon]}
        coaxial: {arc: coaxial, count: 1, weapons: [light-machine-gun]}
        front: {arc: forward, count: 1, weapons: [light-machine-gun]}
      options:
        pulse_laser: {label: Pulse laser in place of the 40mm auto-cannon, cost: 10, who: [turret], removes: [40mm-auto-cannon], adds: [pulse-laser]}

  medium-tank:
    name: Medium tank
    group: Fighting vehicle
    speed: 7
    mobility: Tracked
    toughness: 9
    kp: 7
    crew: 4
    capacity: 0
    cost: 140
    weapons: [100mm-cannon, light-machine-gun]
    page: 145
    aliases: [main battle tank, MBT, battle tank]
    terms: [medium tank]
    answer: >-
      {=cost} points. Speed {=speed}" Tracked, Toughness {=toughness}, {=kp} KP. 100mm cannon and 2 light machine guns.
    body: |
      - [[vehicle-firing-arcs|Turret]]: [[100mm-cannon|100mm cannon]]
      - Coaxial: [[light-machine-gun|light machine gun]]
      - Front: [[light-machine-gun|light machine gun]]

      The turret gun and the coaxial gun cannot both fire in one action.

      | Option | Points |
      |---|---|
      | {=options.coaxial_plasma.label} | +{=options.coaxial_plasma.cost} |
      | {=options.anti_tank_laser.label} | {=options.anti_tank_laser.cost} |

      It can take both options.
    values:
      light: false
      walker: false
      bot: false
      transport: false
      tank_class: medium
      veteran_skills: [Vehicle]
      mounts:
        turret: {arc: turret, count: 1, weapons: [100mm-cannon]}
        coaxial: {arc: coaxial, count: 1, weapons: [light-machine-gun]}
        front: {arc: forward, count: 1, weapons: [light-machine-gun]}
      options:
        coaxial_plasma: {label: Heavy plasma gun in place of the coaxial machine gun, cost: 10, who: [coaxial], removes: [light-machine-gun], adds: [heavy-plasma-gun]}
        anti_tank_laser: {label: Anti-tank laser in place of the 100mm cannon, cost: 0, who: [turret], removes: [100mm-cannon], adds: [anti-tank-laser]}

  medium-tank-grav:
    name: Medium tank – Grav
    group: Fighting vehicle
    speed: 8
    mobility: Drifter
    toughness: 9
    kp: 6
    crew: 4
    capacity: 0
    cost: 150
    weapons: [100mm-cannon, light-machine-gun]
    page: 146
    aliases: [hover tank, medium drifter tank, grav battle tank]
    terms: [grav medium tank, medium grav tank]
    answer: >-
      {=cost} points. Speed {=speed}" Drifter, Toughness {=toughness}, {=kp} KP. 100mm cannon and 2 light machine guns.
    body: |
      - [[vehicle-firing-arcs|Turret]]: [[100mm-cannon|100mm cannon]]
      - Coaxial: [[light-machine-gun|light machine gun]]
      - Front: [[light-machine-gun|light machine gun]]

      The turret gun and the coaxial gun cannot both fire in one action.

      | Option | Points |
      |---|---|
      | {=options.coaxial_plasma.label} | +{=options.coaxial_plasma.cost} |
      | {=options.anti_tank_laser.label} | {=options.anti_tank_laser.cost} |

      It can take both options.
    values:
      light: false
      walker: false
      bot: false
      transport: false
      tank_class: medium
      veteran_skills: [Vehicle]
      mounts:
        turret: {arc: turret, count: 1, weapons: [100mm-cannon]}
        coaxial: {arc: coaxial, count: 1, weapons: [light-machine-gun]}
        front: {arc: forward, count: 1, weapons: [light-machine-gun]}
      options:
        coaxial_plasma: {label: Heavy plasma gun in place of the coaxial machine gun, cost: 10, who: [coaxial], removes: [light-machine-gun], adds: [heavy-plasma-gun]}
        anti_tank_laser: {label: Anti-tank laser in place of the 100mm cannon, cost: 0, who: [turret], removes: [100mm-cannon], adds: [anti-tank-laser]}
    rulings:
      - printed: Page 146 has a free anti-tank laser swap. The text that we worked from leaves unclear whether it is this tank's or the heavy tank's.
        ruling: It is this tank's.
        reason: The tracked medium tank has the same swap. The cost list on page 180 omits free options, so it cannot confirm this.
        confidence: likely

  heavy-tank:
    name: Heavy tank
    group: Fighting vehicle
    speed: 6
    mobility: Tracked
    toughness: 10
    kp: 8
    crew: 5
    capacity: 0
    cost: 200
    weapons: [100mm-cannon, light-machine-gun]
    page: 146
    aliases: [super heavy, biggest tank, assault tank]
    terms: [heavy tank]
    answer: >-
      {=cost} points. Speed {=speed}" Tracked, Toughness {=toughness}, {=kp} KP. 100mm cannon and 2 light machine guns.
    body: |
      - [[vehicle-firing-arcs|Turret]]: [[100mm-cannon|100mm cannon]]
      - Coaxial: [[light-machine-gun|light machine gun]]
      - Front: [[light-machine-gun|light machine gun]]

      The turret gun and the coaxial gun cannot both fire in one action.

      | Option | Points |
      |---|---|
      | {=options.coaxial_plasma.label} | +{=options.coaxial_plasma.cost} |
      | {=options.front_plasma.label} | +{=options.front_plasma.cost} |

      It can take both options.
    values:
      light: false
      walker: false
      bot: false
      transport: false
      tank_class: heavy
      veteran_skills: [Vehicle]
      mounts:
        turret: {arc: turret, count: 1, weapons: [100mm-cannon]}
        coaxial: {arc: coaxial, count: 1, weapons: [light-machine-gun]}
        front: {arc: forward, count: 1, weapons: [light-machine-gun]}
      options:
        coaxial_plasma: {label: Heavy plasma gun in place of the coaxial machine gun, cost: 10, who: [coaxial], removes: [light-machine-gun], adds: [heavy-plasma-gun]}
        front_plasma: {label: Heavy plasma gun in place of the front machine gun, cost: 10, who: [front], removes: [light-machine-gun], adds: [heavy-plasma-gun]}

  light-walker:
    name: Light walker
    group: Fighting vehicle
    speed: 5
    mobility: Walker
    toughness: 8
    kp: 4
    crew: 1
    capacity: 0
    cost: 70
    weapons: [20mm-auto-cannon, flame-projector]
    page: 146
    aliases: [light mech, mecha, sentinel, dreadnought]
    terms: [light walker]
    answer: >-
      {=cost} points. Speed {=speed}" Walker, Toughness {=toughness}, {=kp} KP. 20mm auto-cannon and flame projector.
    body: |
      - [[vehicle-firing-arcs|One arm]]: [[20mm-auto-cannon|20mm auto-cannon]]
      - Other arm: [[flame-projector|flame projector]]

      This [[walkers|walker]] can fire both weapons at once.

      | Option | Points |
      |---|---|
      | {=options.fusion_rifle.label} | +{=options.fusion_rifle.cost} |
    values:
      light: false
      walker: true
      bot: false
      transport: false
      veteran_skills: [Vehicle]
      mounts:
        first_arm: {arc: arm, count: 1, weapons: [20mm-auto-cannon]}
        second_arm: {arc: arm, count: 1, weapons: [flame-projector]}
      options:
        fusion_rifle: {label: Fusion rifle in place of the flame projector, cost: 4, who: [second_arm], removes: [flame-projector], adds: [fusion-rifle]}
    rulings:
      - printed: Page 35 limits Stream weapons to two uses a battle, yet the flame projector lacks Limited Supply.
        ruling: The limit applies, on the walker too.
        reason: It is part of the Stream rule, which makes no exception for vehicles.
        confidence: firm

  heavy-walker:
    name: Heavy walker
    group: Fighting vehicle
    speed: 4
    mobility: Walker
    toughness: 8
    kp: 5
    crew: 1
    capacity: 0
    cost: 100
    weapons: [pulse-laser, light-machine-gun]
    page: 146
    aliases: [heavy mech, battlemech, support walker]
    terms: [heavy walker]
    answer: >-
      {=cost} points. Speed {=speed}" Walker, Toughness {=toughness}, {=kp} KP. Pulse laser and light machine gun.
    body: |
      - [[vehicle-firing-arcs|Shoulder]]: [[pulse-laser|pulse laser]]
      - Arm: [[light-machine-gun|light machine gun]]

      This [[walkers|walker]] can fire both weapons at once.
    values:
      light: false
      walker: true
      bot: false
      transport: false
      veteran_skills: [Vehicle]
      mounts:
        shoulder: {arc: shoulder, count: 1, weapons: [pulse-laser]}
        arm: {arc: arm, count: 1, weapons: [light-machine-gun]}
      options: {}

  cim-l:
    name: CIM-L
    group: Combat bot
    speed: 6
    mobility: Walker
    toughness: 7
    kp: 9
    crew: 0
    capacity: 0
    cost: 35
    weapons: [hyper-blaster]
    page: 147
    aliases: [Demon, Combat Infantry Module, light combat robot]
    terms: [CIM-L]
    answer: >-
      {=cost} points. Speed {=speed}" Walker, Toughness {=toughness}, {=kp} KP. Hyper blaster.
    body: |
      A [[combat-bots|combat bot]] that troops call the Demon. The book gives no firing arc for its [[hyper-blaster|hyper blaster]].

      | Option | Points |
      |---|---|
      | {=options.fury_rifle.label} | {=options.fury_rifle.cost} |
    values:
      light: false
      walker: false
      bot: true
      transport: false
      veteran_skills: []
      mounts:
        body: {arc: unstated, count: 1, weapons: [hyper-blaster]}
      options:
        fury_rifle: {label: Fury rifle in place of the hyper blaster, cost: 0, who: [body], removes: [hyper-blaster], adds: [fury-rifle]}
    warning: The printed 9 KP is probably a misprint. Agree on a value before you play.
    rulings:
      - printed: 9 KP.
        ruling: We keep 9, as the book offers no other number. 3 would fit the other profiles.
        reason: At 35 points it would outlast the 200-point heavy tank (8 KP) and the larger CIM-APP (4 KP).
        confidence: open

  cim-app:
    name: CIM-APP
    group: Combat bot
    speed: 4
    mobility: Walker
    toughness: 8
    kp: 4
    crew: 0
    capacity: 0
    cost: 45
    weapons: [20mm-auto-cannon]
    page: 147
    aliases: [Troll, Advanced Purpose Platform, heavy combat robot]
    terms: [CIM-APP]
    answer: >-
      {=cost} points. Speed {=speed}" Walker, Toughness {=toughness}, {=kp} KP. 20mm auto-cannon.
    body: |
      A [[combat-bots|combat bot]] that troops call the Troll. The book gives no firing arc for its [[20mm-auto-cannon|20mm auto-cannon]].
    values:
      light: false
      walker: false
      bot: true
      transport: false
      veteran_skills: []
      mounts:
        body: {arc: unstated, count: 1, weapons: [20mm-auto-cannon]}
      options: {}
