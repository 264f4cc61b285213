title: Special unit types
label: Unit type
entries:
  hero:
    title: Hero
    page: 47
    aliases: [heroic character, champion, invulnerable save, plot armor, hero save,
      can heroes be suppressed]
    core: true
    terms: [Hero, Heroes]
    values: {saving_throw: 6}
    situations: [what makes a heroic character special, does a hero get a save or get pinned]
    answer: A Hero has a {=saving_throw}+ Saving Throw against every Hit and ignores Suppression.
    body: |
      - A Hero gains no Suppression markers, and in a squad is never one of the Suppressed figures, however many markers the squad has.
      - The save also works on Hits from traps and the environment. It does not stop harm that bypasses the damage rules, such as a fall into lava.

  leader:
    title: Leader
    page: 47
    core: true
    aliases: [officer, commander, hq, lieutenant, what do leaders do, what does a leader give]
    terms: [Leader]
    situations: [what an officer does for nearby troops]
    answer: >-
      Gives +{=leader-inspiration:morale_bonus} Morale within {=leader-inspiration:range}" and Line of Sight, and can join a unit
      to activate it or to reroll its failed Morale test.
    body: |
      - [[leader-inspiration]] is always on.
      - [[leader-direct-command]] attaches the Leader to a unit within {=leader-direct-command:range}".
      - An unattached Leader can [[leader-morale-reroll|rush to a breaking unit]] within {=leader-morale-reroll:range}", and shares its fate.

  leader-inspiration:
    title: Inspiration
    label: Leader ability
    page: 47
    aliases: [leader aura, command radius, officer morale bonus, inspiring presence]
    terms: [Inspiration]
    values: {range: 6, morale_bonus: 1}
    situations: [a nearby officer steadies my troops, how close must the commander be to help morale,
      my officer keeps nearby squads from fleeing]
    answer: Units within {=range}" of a Leader and in Line of Sight get +{=morale_bonus} Morale. It keeps working after the Leader joins a unit.

  leader-direct-command:
    title: Direct Command
    label: Leader ability
    page: 47
    aliases: [attach leader, join a squad, leave a squad, snap to action, independent character]
    terms: [Direct Command]
    values: {range: 2}
    situations: [my officer wants to join a squad, can the commander leave the unit again,
      an officer orders a squad to act at once, attaching a character to a unit]
    answer: A Leader who moves within {=range}" of a unit may join it. The unit activates at once if it has not yet acted this round.
    body: |
      The Leader is then a member of that unit and cannot leave it, unless all its other figures become casualties. [[leader-inspiration]] still applies.
    rulings:
      - printed: Nothing says whose Reactions, Training and Suppression markers the combined unit uses.
        ruling: The unit keeps its own, and the Leader's markers are discarded. The Leader adds one figure, and leaves the table if it breaks.
        reason: The Leader becomes part of the unit, and Inspiration is the only benefit named.
        confidence: open

  leader-morale-reroll:
    title: Direct Command After a Failed Morale Test
    label: Leader ability
    page: 47
    aliases: [reroll morale, rally a squad, stop a rout, save a breaking unit, commissar]
    values: {range: 6, move: 6}
    situations: [an officer tries to stop a squad that is running away, a second chance at a failed morale test]
    answer: An independent Leader within {=range}" may join a unit that just failed Morale and reroll the test. A second failure removes them both.
    body: |
      1. Move the Leader up to {=move}", through any terrain, into Coherency with the unit.
      2. Reroll. The Leader counts as one of its figures, and [[leader-inspiration]] applies too.
      3. On a pass, the Leader stays in the unit as for Direct Command. If either had already activated this round, the joined unit cannot activate again in it.
    rulings:
      - printed: A failed reroll removes the unit and the Leader. The Horde and the Clones have their own rules for a failed Morale test.
        ruling: A Horde or clone squad fails the reroll in its own way, with the Leader counted as one of its figures.
        reason: The reroll is still a Morale test, and a species' rule overrides the general one.
        confidence: open

  cavalry-rules:
    title: Cavalry
    page: 48
    aliases: [mounted troops, horses, riders, mounts, riding animals, dismount from a horse]
    terms: [Cavalry]
    values: {speed: 8, assault_bonus: 1, range_divisor: 2}
    situations: [shooting or fighting from horseback, getting off a mount]
    answer: A typical mount moves {=speed}". Riders get +{=assault_bonus} Combat Skill in close assault and halve their weapon ranges.
    body: |
      - Use the mount's Speed. Most terrain features are closed to it.
      - Cover counts only if the mount's legs are fully hidden.
      - Dismounting uses up a standard move, though a Dashing figure may then still move its normal Speed. Nobody has to stay with the animals.
      - Once on foot, the unit is infantry for the rest of the battle, unless the scenario lets it remount.
      - Mounted cavalry cannot ride in [[transports]].

  gun-crews:
    title: Gun Crews
    page: 48
    core: true
    aliases: [heavy weapon team, crew-served weapon, move or fire, move a mortar, tripod weapon,
      crewed weapons, gun crew casualties, gun crew dies, move and fire a crewed weapon,
      serve a gun]
    terms: [gun crew, Crewed weapon]
    values: {figures: 3}
    situations: [dragging a heavy gun to a new position, can a weapon team move and shoot in the same turn,
      only one crewman is left on the gun, how far a crew can move its tripod weapon,
      part of the gun's crew is killed]
    answer: A crew of {=figures} cannot move and fire its gun in one activation. The gun moves 1" per crew figure.
    body: |
      The crew is a small squad, subject to Morale and Suppression. It activates like any other when it leaves the gun alone. To move or fire the gun, at least one figure must touch it.

      - **Moving the gun:** the crew takes no action at all.
      - **Firing the gun:** nobody moves or fires a personal weapon. You may put Suppression on the figures who are not firing.
      - **One figure left:** it adds no Combat Skill to attacks.

      See also [[destroying-crewed-weapons]] and [[transporting-guns]].

  destroying-crewed-weapons:
    title: Destroying Crewed Weapons
    label: Rule
    page: 48
    aliases: [spike the gun, abandoned gun, shoot the gun itself, run over a gun]
    situations: [wrecking an enemy gun whose crew is dead]
    answer: Ordinary attacks cannot harm the gun. Once its crew is dead, a figure in contact can destroy it with a Melee weapon or damaging grenade.
    body: |
      No roll is needed. A tracked vehicle also destroys a gun by driving over it, and has to stop there. Any other ground vehicle stops on contact and does no damage.

  cross-training:
    title: Cross-training
    label: Rule
    page: 48
    aliases: [recrew a gun, replace gun crew, take over a gun, split a weapon team]
    situations: [another crew mans an abandoned gun]
    answer: Any gun crew can serve any gun in its force. An active crew may split off figures, who join another crew by moving into Coherency.
    body: |
      The figures that split off, one or more, are a unit of their own until they join.
