title: Weapons
label: Weapon
page: 175
core: true
aliases: [weapon table, weapon list, weapon stats, armory, guns, weapon costs, weapon chart,
  sidearms, team weapons, melee weapons, rifles, equipment, gear, wargear]
answer: Range, Shots, damage, traits and points for every weapon. A grenade's range is for throwing it by hand.
columns:
  group: {title: Group, type: text}
  range: {title: Range, short: Rng, format: '{}"'}
  min_range: {title: Minimum range, joins: range, format: ' (min {}")'}
  shots: {title: Shots, short: Sh}
  damage: {title: Damage, short: Dmg}
  multiplier: {title: Damage rolls, joins: damage, format: ' (x{})'}
  damage_note: {title: Damage note, type: text, joins: damage, format: ' ({})'}
  traits: {title: Traits, type: links}
  cost: {title: Points, short: Pts}
rows:
  blade:
    name: Blade
    aliases: [knife, bayonet, sword, dagger, machete]
    terms: [blade]
    group: Melee
    damage: 1
    traits: [trait-melee]
    cost: 1
  glare-sword:
    name: Glare sword
    aliases: [energy sword, power sword, lightsaber]
    terms: [glare sword]
    group: Melee
    damage: 1
    traits: [trait-melee, trait-elegant]
    cost: 2
  powered-claw:
    name: Powered claw
    aliases: [power claw, power fist]
    terms: [powered claw]
    group: Melee
    damage: 3
    traits: [trait-melee, trait-clumsy, trait-piercing]
    cost: 3
  breaching-axe:
    name: Breaching axe
    aliases: [boarding axe, power axe]
    terms: [breaching axe]
    group: Melee
    damage: 3
    traits: [trait-melee, trait-clumsy, trait-knock-back]
    cost: 4
    damage_note: x2 vs vehicles
    values: {vehicle_multiplier: 2}
    answer: Damage {=damage}, rolled {=vehicle_multiplier} times against a vehicle and once against anything else.
  suppression-maul:
    name: Suppression maul
    aliases: [stun baton, riot club]
    terms: [suppression maul]
    group: Melee
    damage: 0
    traits: [trait-melee, trait-stun]
    cost: 1
  ripper-sword:
    name: Ripper sword
    aliases: [chainsword, chain blade]
    terms: [ripper sword]
    group: Melee
    damage: 2
    traits: [trait-melee, trait-piercing]
    cost: 3
  frag-grenade:
    name: Frag grenade
    aliases: [fragmentation grenade, hand grenade]
    terms: [frag grenade]
    group: Grenade
    range: 6
    damage: 0
    traits: [trait-area]
    cost: 1
  penetrator-grenade:
    name: Penetrator grenade
    aliases: [krak grenade, armor-piercing grenade]
    terms: [penetrator grenade]
    group: Grenade
    range: 6
    damage: 3
    traits: [trait-piercing, trait-knock-back]
    cost: 2
  jinx-grenade:
    name: Jinx grenade
    aliases: [anti-tank grenade, EMP grenade]
    terms: [jinx grenade]
    group: Grenade
    range: 6
    damage: 5
    traits: [trait-lock-on, trait-destructive]
    cost: 3
  fog-grenade:
    name: Fog grenade
    aliases: [smoke grenade, smoke bomb, throw smoke]
    terms: [fog grenade]
    group: Grenade
    range: 6
    traits: [trait-area, trait-gas, trait-fog]
    cost: 1
    answer: Does no damage. It leaves a cloud that nobody can shoot into, out of or across.
  cling-fire-grenade:
    name: Cling-fire grenade
    aliases: [clingfire, incendiary grenade, molotov]
    terms: [cling-fire grenade]
    group: Grenade
    range: 6
    damage: 0
    traits: [trait-area, trait-burn]
    cost: 2
  shock-grenade:
    name: Shock grenade
    aliases: [dazzle, flashbang, stun grenade]
    terms: [shock grenade]
    group: Grenade
    range: 6
    traits: [trait-area, trait-shock]
    cost: 1
    answer: Does no damage. Each Hit adds {=trait-shock:extra_suppression} Suppression marker for Shock, on top of the usual 1 for a Hit that causes no casualty.
  service-pistol:
    name: Service pistol
    aliases: [handgun, autopistol]
    terms: [service pistol]
    group: Sidearm
    range: 9
    shots: 1
    damage: 0
    traits: [trait-pistol]
    cost: 1
  hand-laser:
    name: Hand laser
    aliases: [laser pistol, laspistol]
    terms: [hand laser]
    group: Sidearm
    range: 9
    shots: 1
    damage: 0
    traits: [trait-pistol, trait-snap-shot]
    cost: 2
  blast-pistol:
    name: Blast pistol
    aliases: [blaster pistol]
    terms: [blast pistol]
    group: Sidearm
    range: 8
    shots: 1
    damage: 1
    traits: [trait-pistol]
    cost: 2
  military-rifle:
    name: Military rifle
    page: 176
    aliases: [assault rifle, standard rifle]
    terms: [military rifle]
    group: Rifle
    range: 24
    shots: 1
    damage: 0
    cost: 3
  infantry-laser:
    name: Infantry laser
    page: 176
    aliases: [military laser, laser rifle, lasgun]
    terms: [infantry laser]
    group: Rifle
    range: 30
    shots: 1
    damage: 0
    traits: [trait-snap-shot]
    cost: 4
  precision-rifle:
    name: Precision rifle
    page: 176
    aliases: [marksman rifle, DMR]
    terms: [precision rifle]
    group: Rifle
    range: 36
    shots: 1
    damage: 1
    traits: [trait-critical, trait-sniping]
    cost: 6
  blaster:
    name: Blaster
    page: 176
    aliases: [blast rifle, blaster carbine]
    terms: [blaster]
    group: Rifle
    range: 18
    shots: 1
    damage: 1
    cost: 3
  primitive-weapon:
    name: Primitive weapon
    page: 176
    aliases: [musket, bow, low-tech weapon]
    terms: [primitive weapon]
    group: Rifle
    range: 18
    shots: 1
    damage: 0
    traits: [trait-weak]
    cost: 1
    body: No unit or vehicle lists it as an option, so it is for [[freeform-armies|custom units]].
  shotgun:
    name: Shotgun
    page: 176
    aliases: [scattergun, boomstick]
    terms: [shotgun]
    group: Rifle
    range: 12
    shots: 1
    damage: 0
    traits: [trait-critical]
    cost: 2
  light-machine-gun:
    name: Light machine gun
    page: 176
    aliases: [LMG, MG, machinegun, SAW, machine gun, squad automatic weapon]
    terms: [light machine gun]
    group: Team
    range: 30
    shots: 3
    damage: 0
    traits: [trait-heavy, trait-team]
    cost: 10
  flak-gun:
    name: Flak gun
    page: 176
    aliases: [flak cannon]
    terms: [flak gun]
    group: Team
    range: 12
    shots: 2
    damage: 1
    traits: [trait-focused, trait-shrapnel, trait-team]
    cost: 5
  grenade-launcher:
    name: Grenade launcher
    page: 176
    aliases: [GL]
    terms: [grenade launcher]
    group: Team
    range: 24
    traits: [trait-launcher, trait-heavy, trait-team]
    cost: 10
    values: {grenades_cost_extra: true}
    answer: Takes its damage and further traits from the grenade fired. Costs {=cost} points plus the grenades.
  fury-rifle:
    name: Fury rifle
    page: 176
    aliases: [anti-tank rifle, anti-materiel rifle]
    terms: [fury rifle]
    group: Team
    range: 24
    shots: 1
    damage: 3
    multiplier: 2
    traits: [trait-heavy, trait-piercing, trait-knock-back, trait-team]
    cost: 15
  plasma-rifle:
    name: Plasma rifle
    page: 176
    aliases: [plasma gun, plasma]
    terms: [plasma rifle]
    group: Team
    range: 20
    shots: 2
    damage: 1
    traits: [trait-focused, trait-piercing, trait-overheat, trait-team]
    cost: 8
  sniper-rifle:
    name: Sniper rifle
    page: 176
    aliases: [long rifle, sniper]
    terms: [sniper rifle]
    group: Team
    range: 40
    shots: 1
    damage: 1
    multiplier: 2
    traits: [trait-heavy, trait-piercing, trait-sniping, trait-team]
    cost: 10
  hyper-blaster:
    name: Hyper blaster
    page: 176
    aliases: [hyperblaster, repeating blaster]
    terms: [hyper blaster]
    group: Team
    range: 24
    shots: 3
    damage: 1
    traits: [trait-overheat, trait-team]
    cost: 14
  flame-projector:
    name: Flame projector
    page: 176
    aliases: [flamethrower, flamer, flame thrower]
    terms: [flame projector]
    group: Team
    range: 6
    damage: 1
    traits: [trait-stream, trait-burn, trait-team]
    cost: 6
    answer: Hits every base along a {=range}" line for damage {=damage}, with no attack roll. Fires twice a battle.
    rulings:
      - printed: Stream weapons fire twice a battle (page 35), yet this profile has no Limited Supply trait.
        ruling: The limit applies, on a vehicle too.
        reason: It is part of the Stream rules, which the profile does list.
        confidence: firm
  fusion-rifle:
    name: Fusion rifle
    page: 176
    aliases: [melta, fusion gun]
    terms: [fusion rifle]
    group: Team
    range: 15
    shots: 1
    damage: 3
    multiplier: 2
    traits: [trait-piercing, trait-team]
    cost: 10
  laser-cannon:
    name: Laser cannon
    page: 177
    aliases: [lascannon]
    terms: [laser cannon]
    group: Crewed
    range: 48
    shots: 1
    damage: 5
    multiplier: 3
    traits: [trait-crewed]
    cost: 35
  pulse-laser:
    name: Pulse laser
    page: 177
    aliases: [multilaser]
    terms: [pulse laser]
    group: Crewed
    range: 36
    shots: 2
    damage: 4
    multiplier: 2
    traits: [trait-crewed]
    cost: 35
  anti-tank-laser:
    name: Anti-tank laser
    page: 177
    aliases: [AT laser, AT gun]
    terms: [anti-tank laser]
    group: Crewed
    range: 60
    shots: 1
    damage: 6
    multiplier: 3
    traits: [trait-pin-point, trait-crewed]
    cost: 45
  anti-tank-missile:
    name: Anti-tank missile
    page: 177
    aliases: [ATGM, missile launcher, rocket launcher, bazooka, RPG, AT missile]
    terms: [anti-tank missile]
    group: Crewed
    range: 96
    min_range: 12
    shots: 1
    damage: 4
    multiplier: 4
    traits: [trait-minimum-range, trait-limited-supply, trait-lock-on, trait-crewed]
    cost: 30
    body: No unit or vehicle lists it as an option, so it is for [[freeform-armies|custom units]].
  20mm-auto-cannon:
    name: 20mm auto-cannon
    page: 177
    aliases: [20mm autocannon, light autocannon]
    terms: [20mm auto-cannon, 20mm autocannon]
    group: Crewed
    range: 36
    shots: 3
    damage: 2
    traits: [trait-crewed]
    cost: 20
  40mm-auto-cannon:
    name: 40mm auto-cannon
    page: 177
    aliases: [40mm autocannon, heavy autocannon]
    terms: [40mm auto-cannon, 40mm autocannon]
    group: Crewed
    range: 48
    shots: 2
    damage: 3
    traits: [trait-crewed]
    cost: 25
  infantry-mortar:
    name: Infantry mortar
    page: 177
    aliases: [mortar, light mortar]
    terms: [infantry mortar]
    group: Crewed
    range: 48
    min_range: 12
    shots: 1
    damage: 1
    traits: [trait-area, trait-indirect-fire, trait-minimum-range, trait-crewed]
    cost: 15
  heavy-plasma-gun:
    name: Heavy plasma gun
    page: 177
    aliases: [plasma cannon]
    terms: [heavy plasma gun]
    group: Crewed
    range: 24
    shots: 1
    damage: 4
    traits: [trait-area, trait-burn, trait-crewed]
    cost: 20
  75mm-cannon:
    name: 75mm cannon
    page: 177
    aliases: [75mm gun, field gun]
    terms: [75mm cannon]
    group: Crewed
    range: 60
    shots: 1
    traits: [trait-ammo-choice, trait-crewed]
    cost: 45
    values: {shells: [75mm-ap-shell, 75mm-frag-shell]}
    answer: Each round it fires either an AP shell, damage {=75mm-ap-shell:damage} (x{=75mm-ap-shell:multiplier}), or a frag shell, damage {=75mm-frag-shell:damage} with Area.
    body: The shells are the [[75mm-ap-shell]] and the [[75mm-frag-shell]]. No unit or vehicle lists it as an option, so it is for [[freeform-armies|custom units]].
  100mm-cannon:
    name: 100mm cannon
    page: 177
    aliases: [100mm gun, tank gun, battle cannon]
    terms: [100mm cannon]
    group: Crewed
    range: 72
    shots: 1
    traits: [trait-ammo-choice, trait-crewed]
    cost: 55
    values: {shells: [100mm-ap-shell, 100mm-frag-shell]}
    answer: Each round it fires either an AP shell, damage {=100mm-ap-shell:damage} (x{=100mm-ap-shell:multiplier}), or a frag shell, damage {=100mm-frag-shell:damage} with Area.
    body: The shells are the [[100mm-ap-shell]] and the [[100mm-frag-shell]].
