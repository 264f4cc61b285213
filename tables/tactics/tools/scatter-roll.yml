title: Scatter roll
page: 35
aliases: [roll for scatter, does the shell land]
answer: An Area weapon's targeting roll, and where a miss [[area-weapon-scatter|scatters]]. The firer faces 12 o'clock.
options:
  combat_skill: {label: Combat Skill and modifiers, default: 1, min: -5, max: 9}
  suppressed: {label: Suppressed, default: false}
parts:
  Die: {roll: 1d6}
  On target:
    title: Lands
    text: On target.
    when: >-
      die > 1 and ((suppressed and die >= suppressed-fire.hit_natural)
      or (not suppressed and die + combat_skill >= area-weapons.on_target))
  Short:
    title: Lands
    text: '{=area-weapons.on_target - die - combat_skill}" away, toward ${1d12} o''clock.'
    when: not suppressed and die > 1 and die + combat_skill < area-weapons.on_target
  Shaken:
    title: Lands
    text: >-
      {=suppressed-fire.hit_natural - die}" away, toward ${1d12} o'clock.
      Our ruling: count from the natural {=suppressed-fire:hit_natural} that it needed.
    when: suppressed and die > 1 and die < suppressed-fire.hit_natural
  Wild:
    title: Lands
    text: '{=area-weapon-scatter:natural_one_distance}" away, toward ${1d12} o''clock.'
    when: die == 1
