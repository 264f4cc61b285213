title: Troop factors
label: Troop factor
entries:
  multiple-attacks:
    title: Multiple Attack Ratings
    page: 45
    aliases: [extra attacks, 2x attacks, 3x attacks, multiattack, attacks characteristic]
    terms: [Attack rating, Extra attacks]
    situations: [a creature strikes more than once in melee]
    answer: A rating of 2x, 3x and so on is how many times the figure attacks in close assault. Share the attacks freely among enemies it touches.
    rulings:
      - printed: Creature profiles list "Extra attacks" of x2 or x3, a name that this rule does not use.
        ruling: That is the Attack rating, so x2 means two attacks in all.
        reason: No other rule gives several attacks, and the notation matches.
        confidence: likely

  morale-bonus:
    title: Morale Bonus
    page: 45
    aliases: [stubborn, plus one morale, leadership modifier, shaky troops, morale modifier]
    terms: [Morale bonus]
    situations: [troops who are braver than their training]
    answer: Add it to the unit's Morale value. Four figures with Training +1 and a +1 bonus have Morale 6.
    body: |
      A figure with a Morale bonus also gets +{=fear:morale_bonus} on Fear tests.

  fear:
    title: Fear
    page: 45
    core: true
    aliases: [terror, horror, scary monster, frightened, freeze, charge a fearsome enemy, fear test,
      what causes fear]
    terms: [Fear, Fear test]
    values: {target: 4, individual_bonus: 1, morale_bonus: 1}
    situations: [my troops must charge something terrifying, soldiers are too scared to attack a monster,
      a scary creature makes my men freeze]
    answer: To assault a target that causes Fear, or fire Overwatch at it, each figure needs {=target}+ on a D6. Those that fail freeze.
    body: |
      | The figure | Modifier |
      |---|---|
      | Is an individual | +{=individual_bonus} |
      | Has a Morale bonus | +{=morale_bonus} |

      Training is not added. A frozen figure stays where it is and sits out the action. If too many freeze you may call off an assault, but the unit gets no other action in its place.

      [[fearless]] and Synthetic figures never test.
    rulings:
      - printed: A figure with a Morale bonus adds +1. Larger bonuses are not mentioned.
        ruling: It is +1 whatever the size of the bonus.
        reason: The rule gives a fixed number instead of telling you to add the bonus.
        confidence: likely
      - printed: A unit loses Overwatch once it has fired. Nothing is said of one that freezes instead.
        ruling: If every figure freezes, the unit stays on Overwatch, but cannot answer this move or shot.
        reason: It has not fired.
        confidence: open

  fearless:
    title: Fearless
    page: 46
    aliases: [immune to fear, ignore terror, does fearless test morale]
    terms: [Fearless]
    situations: [troops that cannot be frightened]
    answer: The figure ignores Fear. It still takes Morale tests.

  synthetic:
    title: Synthetic
    page: 46
    aliases: [robot, android, cyborg, machine, construct, immune to poison, robots,
      do robots test morale, are robots immune]
    core: true
    terms: [Synthetic]
    situations: [does gas or poison work on robots, can a medic heal a machine, do robots feel fear or get suppressed]
    answer: Immune to gas, poison, disease, Fear, Burn, Stun and Shock. No Medics or campaign experience. Suppression and Morale apply as usual.
    body: |
      - Virus attacks, vacuum and drowning do nothing to them either.
      - Healing gear and abilities that work like a Medic are no use to them.
      - They never become Veterans.

      A troop type's own rules come first: Soulless can earn skills in a campaign, and Converted take no Morale tests.

  beasts:
    title: Beasts
    page: 46
    aliases: [animals, wildlife, monsters, non-sapient, can creatures be suppressed]
    terms: [Beast]
    situations: [can an animal be pinned or carry things]
    answer: Beasts ignore Suppression but test Morale. They cannot use gear, do most tasks or gain campaign experience.
    body: |
      They can neither pick up nor use weapons and equipment, are barred from most tasks that involve handling terrain or devices, and never become Veterans. A troop type's own rules may change any of this.

      The trait is meant for wild animals and other non-sapient life. No creature profile carries it in print, so the GM says which ones have it.
