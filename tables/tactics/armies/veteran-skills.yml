title: Veteran skills
label: Veteran skill
page: 149
aliases: [veteran abilities, perks, unit upgrades, battle honors, feats, skill list]
answer: 36 skills in five groups, at 5 to 15 points each. A unit takes at most one from each group open to it.
body: |
  See [[veteran-units]] for who can take which group.
columns:
  group: {title: Group, type: text}
  cost: {title: Points, short: Pts}
rows:
  skill-brave:
    name: Brave
    group: Squad
    cost: 10
    page: 149
    aliases: [courage, leadership bonus, steadfast]
    values: {morale_bonus: 1}
    answer: +{=morale_bonus} Morale for the squad. It stacks with a sergeant's Motivator.
    rulings:
      - printed: The bonus is given to Morale tests, where a high roll is bad.
        ruling: Add it to the unit's Morale value, never to the dice.
        reason: The example on page 45 applies a bonus that way.
        confidence: firm

  skill-tank-hunters:
    name: Tank hunters
    group: Squad
    cost: 15
    page: 149
    aliases: [tank killer, anti-tank skill, AT specialists]
    terms: [Tank hunters, Tank Killer]
    values: {hit_bonus: 1, damage_bonus: 1, shots: 1, figures_per_activation: 1}
    answer: Once per activation, one figure can fire a single Tank Killer shot at +{=hit_bonus} to Hit and +{=damage_bonus} damage.
    body: Declare it before you fire. The weapon gets just that one shot, whatever its Shots.

  skill-keen-shots:
    name: Keen shots
    group: Squad
    cost: 10
    page: 149
    aliases: [keen shot, marksmen, longer rifle range]
    terms: [Keen shots]
    values: {rifle_range_bonus: 6, hit_bonus: 1, shots_per_activation: 1}
    answer: Rifles gain +{=rifle_range_bonus}" range, and once per activation one rifle shot can take +{=hit_bonus} to Hit after the roll.

  skill-die-hards:
    name: Die-hards
    group: Squad
    cost: 5
    page: 149
    aliases: [diehards, die hard, extra wound for a soldier]
    terms: [Die-hards]
    values: {kp_bonus: 1, figures_affected: 1}
    answer: At deployment, give +{=kp_bonus} KP to one figure in the squad, but not the sergeant.
    body: You can choose a different figure in each game.

  skill-fire-drill:
    name: Fire drill
    group: Squad
    cost: 10
    page: 149
    aliases: [better overwatch, reaction fire bonus, accurate ambush]
    terms: [Fire drill]
    values: {overwatch_adds_combat_skill: true}
    answer: If the squad stayed still in its activation, it adds Combat Skill to its Overwatch shots.
    body: Mark the squad as a reminder.

  skill-brawlers:
    name: Brawlers
    group: Squad
    cost: 5
    page: 149
    aliases: [melee reroll, reroll ones in melee, tough fighters]
    values: {assault_reroll: 1}
    answer: In close assault, the squad can reroll each attack die that shows a 1, once.

  skill-fearless:
    name: Fearless
    group: Squad
    cost: 5
    page: 149
    aliases: [immune to fear, fearless squad, unafraid]
    values: {fearless: true}
    answer: >-
      The squad is Fearless: it ignores Fear, but still takes Morale tests.
    body: See [[fearless]].

  skill-bombers:
    name: Bombers
    group: Squad
    cost: 5
    page: 149
    aliases: [grenadiers, extra grenade, throw further]
    values: {grenade_throwers: 2, grenade_range_bonus: 2, vehicle_assault_damage_bonus: 1}
    answer: >-
      {=grenade_throwers} figures can throw grenades per activation, at +{=grenade_range_bonus}" range. Grenades get +{=vehicle_assault_damage_bonus} damage when assaulting a vehicle.
    body: Without the skill only one figure throws. The damage bonus is for [[assaulting-vehicles|striking a vehicle in contact]], not for throws.

  skill-guerillas:
    name: Guerillas
    group: Squad
    cost: 10
    page: 149
    aliases: [guerrillas, run and gun, shoot while running, advance and fire]
    terms: [Guerillas]
    values: {dash_fire_natural: 6}
    answer: The squad can fire pistols and rifles during a Dash, hitting only on a natural {=dash_fire_natural}.

  skill-quick:
    name: Quick
    group: Squad
    cost: 10
    page: 149
    aliases: [fast squad, fleet, run faster]
    values: {dash_bonus: 4}
    answer: A Dash adds {=dash_bonus}" to the squad's move in place of the usual 2".

  skill-rugged:
    name: Rugged
    group: Sergeant
    cost: 5
    page: 150
    aliases: [tough sergeant, extra wound for the sergeant, hardy]
    values: {kp_bonus: 1, sergeant_fearless: true}
    answer: The sergeant has +{=kp_bonus} KP.
    body: Like any [[sergeant-veterans|sergeant's skill]], it also makes the sergeant [[fearless|Fearless]].

  skill-parry:
    name: Parry
    group: Sergeant
    cost: 5
    page: 150
    aliases: [block, deflect, force a melee reroll]
    values: {forced_assault_rerolls: 1, sergeant_fearless: true}
    answer: Once in each close assault, make the enemy reroll one attack aimed at the sergeant.
    body: Like any [[sergeant-veterans|sergeant's skill]], it also makes the sergeant [[fearless|Fearless]].

  skill-motivator:
    name: Motivator
    group: Sergeant
    cost: 5
    page: 150
    aliases: [inspiring sergeant, sergeant morale bonus, encourage]
    terms: [Motivator]
    values: {morale_bonus: 1, sergeant_fearless: true}
    answer: +{=morale_bonus} Morale for the squad. It stacks with the squad's Brave.
    body: It lasts only while the sergeant lives, unlike [[skill-brave]]. Like any [[sergeant-veterans|sergeant's skill]], it also makes the sergeant [[fearless|Fearless]].
    rulings:
      - printed: The bonus is given to Morale tests, where a high roll is bad.
        ruling: Add it to the unit's Morale value, never to the dice.
        reason: The example on page 45 applies a bonus that way.
        confidence: firm

  skill-fighter:
    name: Fighter
    group: Sergeant
    cost: 5
    page: 150
    aliases: [sergeant extra attack, two melee attacks, duelist]
    values: {assault_attacks: 2, sergeant_fearless: true}
    answer: The sergeant attacks {=assault_attacks} times in close assault.
    body: Like any [[sergeant-veterans|sergeant's skill]], it also makes the sergeant [[fearless|Fearless]].

  skill-survivor:
    name: Survivor
    group: Sergeant
    cost: 5
    page: 150
    aliases: [feel no pain, shrug off hits, ward save]
    values: {ignore_hit_on: 5, sergeant_fearless: true}
    answer: Roll 1D6 for each Hit on the sergeant, whatever its source. On {=ignore_hit_on}+ the sergeant ignores it.
    body: Like any [[sergeant-veterans|sergeant's skill]], it also makes the sergeant [[fearless|Fearless]].

  skill-tactics:
    name: Tactics
    group: Sergeant
    cost: 10
    page: 150
    aliases: [tactician, squad initiative bonus, activate sooner]
    values: {reactions_bonus: 1, sergeant_fearless: true}
    answer: The squad has +{=reactions_bonus} Reactions.
    body: It lasts only while the sergeant lives. Like any [[sergeant-veterans|sergeant's skill]], it also makes the sergeant [[fearless|Fearless]].

  skill-experience-eye:
    name: Experience Eye
    group: Sergeant
    cost: 5
    page: 150
    aliases: [experienced eye, sergeant accuracy, crack shot]
    terms: [Experience Eye]
    values: {hit_bonus: 1, sergeant_fearless: true}
    answer: The sergeant has +{=hit_bonus} to Hit on every ranged attack.
    body: Like any [[sergeant-veterans|sergeant's skill]], it also makes the sergeant [[fearless|Fearless]].

  skill-alert:
    name: Alert
    group: Sergeant
    cost: 5
    page: 150
    aliases: [spotting bonus, sharp eyes, perception]
    values: {observation_bonus: 3, sergeant_fearless: true}
    answer: The sergeant spots {=observation_bonus}" further on Observation rolls.
    body: Like any [[sergeant-veterans|sergeant's skill]], it also makes the sergeant [[fearless|Fearless]].

  skill-gun-slinging:
    name: Gun-slinging
    group: Individual
    cost: 5
    page: 150
    aliases: [gunslinger, dual wield, akimbo, twin pistols]
    terms: [Gun-slinging]
    values: {pistols: 2}
    answer: The character can fire {=pistols} pistols at once, both at one target unit.

  skill-quick-feet:
    name: Quick feet
    group: Individual
    cost: 5
    page: 150
    aliases: [sprinter, double move, fast character]
    terms: [Quick feet]
    values: {dash_bonus_is_speed: true}
    answer: A Dash adds the character's full Speed in place of the usual 2".

  skill-deadly-accuracy:
    name: Deadly accuracy
    group: Individual
    cost: 5
    page: 150
    aliases: [reroll ones to hit, reroll misses, deadeye]
    terms: [Deadly accuracy]
    values: {shooting_reroll: 1, assault_reroll: 1}
    answer: The character can reroll 1s on the first dice of any attack, ranged or close.

  skill-lucky:
    name: Lucky
    group: Individual
    cost: 5
    page: 150
    aliases: [invulnerable save, dodge, character save]
    values: {saving_throw: 6}
    answer: The character has a {=saving_throw}+ Saving Throw.
    body: It [[multiple-saving-throws|combines]] with any other save, such as a Hero's.

  skill-skilled-leader:
    name: Skilled leader
    group: Individual
    cost: 5
    page: 150
    aliases: [command radius, bigger aura, inspiration range]
    terms: [Skilled leader]
    values: {inspiration_range: 9, requires: leader}
    answer: Leaders only. The +1 Morale from Inspiration reaches {=inspiration_range}" in place of 6".
    body: Only [[leader-inspiration|Inspiration]] changes. Other distances, such as that for Direct Command, stay the same.

  skill-expert-fighter:
    name: Expert fighter
    group: Individual
    cost: 5
    page: 150
    aliases: [character extra attack, melee expert, swordsman]
    terms: [Expert fighter]
    values: {extra_assault_attacks: 1}
    answer: The character has +{=extra_assault_attacks} attack in close assault.

  skill-defend-the-guns:
    name: Defend the guns
    group: Gun crew
    cost: 5
    page: 151
    aliases: [gun crew melee, protect the gun, strike twice]
    values: {defending_assault_attacks: 2}
    answer: When the crew is the defender in a close assault, each figure strikes {=defending_assault_attacks} times.

  skill-fortified-positions:
    name: Fortified positions
    group: Gun crew
    cost: 5
    page: 151
    aliases: [dug in, sandbags, gun shield, entrenched]
    values: {saving_throw: 6}
    answer: The crew has a {=saving_throw}+ Saving Throw against every Hit.

  skill-deploy-hidden:
    name: Deploy hidden
    group: Gun crew
    cost: 5
    page: 151
    aliases: [camouflage, concealed gun, hidden setup]
    values: {starts_hidden: true}
    answer: The crew is Hidden until its first shot; the enemy needs an Observation roll to spot it.
    body: See [[hidden-and-uncertain]].

  skill-gun-drill:
    name: Gun drill
    group: Gun crew
    cost: 10
    page: 151
    aliases: [gun crew reroll, twin-linked, practiced crew]
    terms: [Gun drill]
    values: {hit_rerolls: 1}
    answer: The crew can reroll {=hit_rerolls} Hit die.

  skill-redeployment:
    name: Redeployment
    group: Gun crew
    cost: 5
    page: 151
    aliases: [move the gun faster, manhandle, limber]
    values: {move_per_figure: 2, move_max: 6}
    answer: The crew moves {=move_per_figure}" for each of its figures, up to {=move_max}".
    body: Without the skill, a [[gun-crews|gun crew]] moves its gun 1" for each figure.

  skill-target-selection:
    name: Target selection
    group: Gun crew
    cost: 5
    page: 151
    aliases: [pick any target, ignore closest target, free targeting]
    values: {free_targeting: true}
    answer: The crew can fire at any squad or vehicle that it sees, ignoring the usual target selection rules.
    body: Only [[target-selection|target selection]] is waived. Other limits, Observation among them, still hold.

  skill-gunnery:
    name: Gunnery
    group: Vehicle
    cost: 15
    page: 151
    aliases: [exploding sixes, tank ace, bonus shot, sustained hits]
    terms: [Gunnery]
    values: {extra_shot_natural: 6, extra_shots: 1}
    answer: If any Hit die of the main weapon is a natural {=extra_shot_natural}, fire {=extra_shots} more shot at the same target.
    body: Several sixes still give just the one shot. If no weapon is clearly the main one, name it when the crew gains the skill.

  skill-command:
    name: Command
    group: Vehicle
    cost: 10
    page: 151
    aliases: [tank commander, vehicle initiative bonus, command vehicle]
    values: {reactions_bonus: 1}
    answer: The vehicle has +{=reactions_bonus} Reactions.

  skill-driving:
    name: Driving
    group: Vehicle
    cost: 10
    page: 151
    aliases: [extra pivot, skilled driver, maneuverable]
    values: {extra_turns: 1}
    answer: The vehicle can make {=extra_turns} more turn in each move.
    body: Most vehicles have one [[vehicle-turning|turn]] without it, and light vehicles two.

  skill-damage-control:
    name: Damage control
    group: Vehicle
    cost: 5
    page: 151
    aliases: [repair tracks, fix immobilized, field repair]
    values: {repair_on: 5}
    answer: When the vehicle activates while immobilized, roll 1D6. On {=repair_on}+ it can move again.
    body: A vehicle is immobilized by a shot at its [[target-the-tracks|tracks]].

  skill-improvised-armor:
    name: Improvised armor
    group: Vehicle
    cost: 10
    page: 151
    aliases: [extra armor, extra hull point, spare track links]
    terms: [Improvised armor]
    values: {kp_bonus: 1}
    answer: The vehicle has +{=kp_bonus} KP.

  skill-defensive-measures:
    name: Defensive measures
    group: Vehicle
    cost: 5
    page: 151
    aliases: [anti-infantry defenses, harder to assault, point defense]
    values: {enemy_assault_hit_modifier: -1}
    answer: Close assault attacks on the vehicle are at {=enemy_assault_hit_modifier} to Hit.
    body: See [[assaulting-vehicles]].
