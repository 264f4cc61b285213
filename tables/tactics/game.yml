title: 'Five Parsecs from Home: Tactics'
short: Tactics
about: Squads, tanks and aliens in science-fiction battles, solo or with friends.
designer: Ivan Sørensen
publisher: Modiphius Entertainment
accent: '#2457c5'
order: 1
bundled_tools: true
at_hand:
  - initiative
  - rolling-to-hit
  - rolling-for-damage
  - cover
  - suppression
  - morale
  - close-assault
  - firing-at-vehicles
  - weapons
  - profiles
quick_reference:
  The round: [rounds-and-phases, initiative, activation, action-engage, action-dash, action-regroup,
    action-scan, overwatch, skulk, fall-back]
  Moving: [basic-movement, coherency, enemy-proximity, climbing, jumping-down]
  Sight and cover: [line-of-sight, cover, scatter-terrain, area-features, linear-features, buildings,
    observation-test]
  Shooting: [target-selection, rolling-to-hit, volley-firing, area-weapons, stream-weapons,
    indirect-fire]
  Damage: [saving-throws, multiple-saving-throws, rolling-for-damage, bonus-damage]
  Suppression and Morale: [suppression, suppressed-fire, removing-suppression, flanking-fire, morale,
    broken-units, fear]
  Close assault: [close-assault, close-assault-entering, close-assault-hits,
    close-assault-counterattack, close-assault-ongoing, close-assault-recovery]
  Vehicles: [vehicle-actions, vehicle-turning, firing-at-vehicles, vehicle-critical-hits,
    vulnerable-angles, assaulting-vehicles, transports]
  Tests and support: [ability-tests, calling-support, spending-story-points]
  Solo: [ai-activation-order, ai-at-risk, ai-focus, ai-target-priority, battle-plan-system]
