title: Combat
label: Combat
entries:
  attack-roll:
    title: Attack roll
    core: true
    aliases: [roll to hit, how many dice, multiple hits, equal to Defense, damage, successes,
      to hit, how do I attack, dice pool, roll to wound, combat, do I need to beat Defense]
    values: {injuries_per_attack: 1}
    situations: [what number do I need to hit, my die ties the target's Defense, several of my dice succeeded,
      do two hits cause two wounds, how many dice do I throw when attacking, working out whether an attack wounds,
      do I have to beat or only match the Defense, do extra successes do more damage, how an attack is resolved]
    answer: Roll dice equal to your Close or Ranged Combat. If any beats the target's Defense, it takes {=injuries_per_attack} injury.
    body: |
      A die that only equals the Defense misses. Extra successes add nothing.
  defense-modifiers:
    title: Defense and its modifiers
    core: true
    aliases: [cover bonus, shoot through a friend, intervening character, armor, defence,
      do bonuses stack, shoot through allies, terrain modifiers, character modifiers,
      cover modifier, cover save]
    terms: [Defense]
    values: {difficult_terrain: 1, intervening_character: 1, elevated_close_combat: 1}
    situations: [someone is standing between me and my target, firing past my own people, the target is behind cover,
      do two pieces of cover add up, what makes a target harder to hit, does the cover I stand in hinder my own shot,
      shooting through an ally or an enemy, my shot crosses rubble, do cover and a figure in the way stack,
      bonuses to the target's Defense]
    answer: 'Attackers must roll above it. Against a shot: +{=difficult_terrain} for Difficult Terrain and +{=intervening_character} for characters in the way, once each.'
    body: |
      | Shot | +{=difficult_terrain} for Difficult Terrain | +{=intervening_character} for crossing |
      |---|---|---|
      | Ordinary | Target in it, or shot crosses it | Any character, friend or foe |
      | [[shooting-and-elevation|Up or down]] | Target in it | Never |
      | Area Attack | Target in it | Never |
      | By Huge | Target in it | Another Huge character |
      | At Huge | Never | Another Huge character |

      Clipping any part of a space counts. The attacker's own space never does. The two bonuses
      add together, but neither applies twice.

      In Close Combat, an elevated target has +{=elevated_close_combat} against an attacker below. Against a
      Huge attacker, it must be Huge too. [[abilities|Abilities]] can change any of this.
    rulings:
      - printed: The terrain list gives Difficult Terrain's +1 to those in it; the shooting rules give it for any shot through it.
        ruling: Either earns the bonus, and both together are still +1.
        reason: The shooting rules include the target's space, and say that the bonus does not add up.
        confidence: firm
      - printed: Nothing covers a shot that is of two kinds, such as an Area Attack at a Huge target.
        ruling: A bonus applies only if every row that fits gives it.
        reason: Each of those rules takes a bonus away, and none adds one.
        confidence: likely
  ranged-combat:
    title: Ranged Combat
    core: true
    aliases: [shooting, fire a gun, Weapon Range, point blank, shoot an adjacent enemy,
      minimum range, range, shoot into melee, how far can I shoot]
    terms: [Ranged Combat, Weapon Range]
    situations: [can I fire at an enemy right next to me, shooting while locked in melee,
      is the target close enough to shoot, the steps for taking a shot, can I shoot at point blank range,
      how far my gun reaches]
    answer: Shoot a target within Weapon Range and line of sight. It cannot be adjacent, unless it is at another elevation.
    body: |
      1. Count the spaces. Shooting up or down does not change your range.
      2. Check line of sight.
      3. Work out the target's Defense.
      4. Make an [[attack-roll|attack roll]] with your Ranged Combat dice.
  line-of-sight:
    title: Line of sight
    core: true
    aliases: [LOS, can I see it, blocked shot, center to center, line of fire]
    terms: [line of sight]
    situations: [checking whether I can see a target, a wall or building is in the way of my shot,
      can I shoot around a corner, do other figures block my view, where do I draw the line from, what blocks a shot,
      can I shoot over a roof or raised ground]
    answer: Trace center to center. Blocking Terrain in between stops the shot; so does Elevated Terrain, unless you and the target are both elevated.
    body: |
      Characters and Difficult Terrain never block. They raise the target's Defense, though
      [[shooting-and-elevation|shooting up or down]] ignores those in between.
    diagrams:
      line-of-sight.svg: Four shots at ground level. One is clear, one crosses Difficult Terrain, one crosses that and a character, and one is blocked.
  shooting-and-elevation:
    title: Shooting and elevation
    aliases: [shoot from a roof, shoot uphill, height advantage, fire over cover, shoot down]
    situations: [firing down from a rooftop, shooting at someone above me, does being higher let me ignore cover,
      does height change my range, is there an advantage to shooting from high ground, both of us are up on roofs]
    answer: Shooting up or down, ignore characters and Difficult Terrain in between. A target in Difficult Terrain keeps its bonus.
    body: |
      - This works the same in both directions, and Weapon Range does not change.
      - You may shoot an adjacent target at the other elevation.
      - Elevated Terrain between you blocks the shot unless you are both elevated.
      - When you are both elevated, the usual [[defense-modifiers|modifiers]] apply.
  area-attacks:
    title: Area Attacks
    aliases: [blast, template, AOE, grenade, explosion, splash damage]
    terms: [Area Attack]
    situations: [one attack covers several enemies, do I roll once or for each figure under the template,
      does cover protect against an explosion, using a blast on someone beside me, throwing a grenade at a group,
      how a template weapon works, a blast catches more than one character]
    answer: Make a separate Ranged Combat attack on each target in the area. Adjacent targets can be hit.
    body: |
      The ability says which spaces are covered. Characters and terrain in the way give no bonus, but a
      target standing in Difficult Terrain keeps its +{=defense-modifiers:difficult_terrain}.
    rulings:
      - printed: Area Attacks ignore character and terrain "penalties".
        ruling: That means the target's Defense bonuses.
        reason: Ranged Combat has no other character or terrain modifiers.
        confidence: firm
  close-combat:
    title: Close Combat
    core: true
    aliases: [melee, hand to hand, fight, punch, attack uphill]
    terms: [Close Combat]
    situations: [hitting an enemy who is next to me, stabbing someone standing on higher ground,
      does cover help in a fistfight, how melee works, attacking uphill in hand to hand]
    answer: Roll your Close Combat dice against an adjacent enemy's Defense. It has +{=defense-modifiers:elevated_close_combat} if it is elevated and you are not.
    body: |
      Difficult Terrain makes no difference. Any character beside an enemy is in Close Combat, and moving
      away is [[withdrawing|withdrawing]]. The [[attack-roll|attack roll]] is the same as for a shot.
      A [[huge-close-combat|Huge attacker]] usually ignores the height bonus.
  adjacent:
    title: Adjacent
    aliases: [next to, diagonal, base contact, touching corners]
    terms: [adjacent]
    situations: [do corners count as touching, is a diagonal neighbor beside me]
    answer: Spaces that share a side or a corner are adjacent.
  health:
    title: Health and injuries
    core: true
    aliases: [wounds, hit points, HP, flip a counter, take damage, how many hits to kill, injured,
      damage, injury, what happens when I am hit, wounded]
    terms: [injury, injuries]
    values:
      injuries_per_counter: 2
      injuries_to_defeat: {Recruit: 2, Veteran: 4, Elite: 6}
    situations: [my character has just been hit, when do I turn a counter over or take it off,
      how many wounds can a Veteran or Elite survive, tracking damage on the stack, what an injury does,
      my wounded character is hit again, how many hits until someone dies]
    answer: One injury flips the top counter; the next removes it. A Recruit falls to {=injuries_to_defeat.Recruit}, a Veteran to {=injuries_to_defeat.Veteran}, an Elite to {=injuries_to_defeat.Elite}.
    body: |
      Everyone starts healthy. Losing a counter drops the character to the attributes and abilities of the
      level beneath. A Veteran goes:

      1. Veteran, injured
      2. Recruit, healthy
      3. Recruit, injured
      4. [[defeat|Defeated]]
    rulings:
      - printed: The components section suggests that only the Recruit counter has an injured side.
        ruling: Every counter has a healthy and an injured side.
        reason: The Health rule says so, and its example flips a Veteran counter.
        confidence: firm
  defeat:
    title: Defeat
    aliases: [killed, dead character's token, casualty, remove from play, knocked out,
      character dies, death, tokens of a dead character]
    terms: [defeated]
    situations: [one of my characters has just been killed, I drew the token of someone who is already dead,
      do I put fewer tokens in the bag after a loss, what to do with a casualty's tokens,
      what happens when a character dies, a dead character's token comes out of the bag, the last counter is removed]
    answer: A character that loses its Recruit counter is out. Its tokens leave the game, and you select one fewer each round.
    body: |
      1. Remove its tokens from your supply and exhausted area.
      2. Leave any in the bag. When drawn, they do nothing and are removed.
      3. Put any scavenge token it carried in its space.
      4. Take your Faction Action Token. The [[solitaire-play|solitaire AI]] gets none.
