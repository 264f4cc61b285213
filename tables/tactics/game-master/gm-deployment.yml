title: Deployment methods
label: Deployment method
entries:
  deployment-methods:
    title: Deployment Methods
    label: Rule
    page: 117
    core: true
    aliases: [ways to deploy, special deployment, deployment costs, how units arrive,
      points for reserves, deploy]
    terms: [deployment method]
    answer: Conventional is the standard. Per unit, Concealed costs +{=deployment-concealed:cost} points, Drop +{=deployment-drop:cost} and Reserve {=deployment-reserve:cost}. Those three are not normally used in pick-up games.
    body: |
      | Method | Points |
      |---|---|
      | [[deployment-conventional]] | None |
      | [[deployment-concealed]] | +{=deployment-concealed:cost} |
      | [[deployment-drop]] | +{=deployment-drop:cost} |
      | Drop with the [[deployment-teleport]] | +{=deployment-teleport:cost} more |
      | [[deployment-reserve]] | {=deployment-reserve:cost} |
      | Reserve with the [[deployment-active-reserve]] | +{=deployment-active-reserve:cost} more |
      | Reserve with the [[deployment-flexible-reserve]] | +{=deployment-flexible-reserve:cost} more |

      One scenario can mix methods and alter them. The prices are for scenarios whose armies are built with [[points-system|points]].
    rulings:
      - printed: Teleport, Active Reserve and Flexible Reserve each have a cost, but are not tied to a method.
        ruling: Teleport is paid on top of Drop. Active and Flexible are paid on top of Reserve.
        reason: Each only alters that method. Reserve with Active then comes to 0, which matches its free use on page 76.
        confidence: likely
  gm-table-size:
    title: Table Size (GM scenarios)
    label: GM advice
    page: 117
    aliases: [board size, 3x3, 2x2, how much space, small table]
    values: {usual: 36, small: 24}
    answer: A {=usual}" square suits most games. A {=small}" square holds a reinforced platoon, meaning three squads, about two vehicles and one or two characters.
    body: For pick-up games, see [[table-size]].
  deployment-conventional:
    title: Conventional Method
    page: 117
    aliases: [standard deployment, deployment zones, how far apart to set up, alternating deployment, no man's land]
    terms: [Conventional Method]
    values: {cost: 0, separation: 24, small_table: 18, big_battle: 30, biggest_battle: 36}
    situations: [the usual way to put armies on the table]
    answer: The two deployment areas are {=separation}" apart. Roll for who starts, then take turns placing one unit each.
    body: |
      The scenario sets the areas, usually on the long table edges. Each player picks which unit to place next.

      | Game | Gap |
      |---|---|
      | Small table | {=small_table}" |
      | Normal | {=separation}" |
      | Large, with many vehicles | {=big_battle}" or {=biggest_battle}" |
  deployment-concealed:
    title: Concealed Method
    page: 118
    aliases: [hidden deployment, ambush deployment, cloaked, camouflaged, infiltrate, cost to conceal a unit]
    terms: [Concealed Method]
    values: {cost: 10, allows_vehicles: false}
    situations: [paying to start a unit hidden]
    answer: +{=cost} points. The unit starts off the table; write down the terrain feature that hides it.
    body: |
      - Give it an [[initiative|activation die]] whenever you like. Set it up with each figure inside or touching the feature, then act as usual.
      - Enemies can find it by Observation.
      - Until it appears it does not count as being on the table. It uses no abilities, and nothing can target or affect it, not even an Area weapon that strikes its feature.
      - Vehicles cannot use this method.

      [[component-concealed-units]] gives the other ways in which it is revealed.
    rulings:
      - printed: Page 118 puts no limit on which units are concealed, while page 121 excludes vehicles.
        ruling: Vehicles are excluded under both rules.
        reason: The two passages describe the same kind of set-up.
        confidence: likely
  deployment-drop:
    title: Drop Method
    page: 118
    aliases: [deep strike, paratroopers, airdrop, drop pod, orbital insertion, landing deviation]
    terms: [Drop Method]
    values: {cost: 10, deviation: 1D6+1, squad_radius: 2}
    situations: [troops parachute onto the battlefield, how far dropped troops land from their target]
    answer: +{=cost} points. The unit arrives as a reinforcement, {=deviation}" in a random direction from a point that friendly troops can see.
    body: |
      1. Keep the unit off the table until it [[component-reinforcements|arrives]].
      2. Choose a point in Line of Sight of your troops. Units that come down together each need their own.
      3. Shift the point {=deviation}" in a random direction.
      4. Put a squad wholly within {=squad_radius}" of it. A vehicle goes on the point itself, and may carry passengers.

      A vehicle that comes down in or on terrain is stuck there. A figure that comes down on an enemy unit is destroyed.
  deployment-teleport:
    title: Teleport Option
    label: Deployment option
    page: 118
    aliases: [teleporter, beam down, deep strike without scatter, precise drop]
    terms: [Teleport Option]
    values: {cost: 5, method: deployment-drop, clearance: 2}
    situations: [troops materialize exactly where I choose]
    answer: +{=cost} points on top of Drop. The unit lands exactly on its point, which cannot be inside terrain or within {=clearance}" of any unit.
    body: The rest of the [[deployment-drop]] applies.
  deployment-reserve:
    title: Reserve Method
    page: 118
    aliases: [reserves, strategic reserve, start off table, outflank, flank march]
    terms: [Reserve Method]
    values: {cost: -10}
    situations: [holding a unit off the table to arrive later]
    answer: '{=cost} points. The unit starts off the table and rolls to arrive as a reinforcement.'
    body: It can be given a set entry point, even on a flank. See [[component-reinforcements]] for the roll.
  deployment-active-reserve:
    title: Active Reserve Option
    label: Deployment option
    page: 118
    aliases: [reserves without rolling, choose when reserves arrive, automatic reserves]
    terms: [Active Reserve]
    values: {cost: 10, method: deployment-reserve}
    situations: [bringing reserves on when I choose]
    answer: +{=cost} points on top of Reserve. The unit comes on whenever its player chooses.
    body: This is a variant of the [[deployment-reserve]]. The [[battle-deployment|Battle Scenario]] uses it.
    rulings:
      - printed: An Active Reserve comes on at any time, while page 128 has all reinforcements arrive as a round ends and act from the next.
        ruling: It comes on at once, and is Ready in that round.
        reason: The option is the more specific rule, and page 128 gives way to deployment options.
        confidence: open
  deployment-flexible-reserve:
    title: Flexible Reserve Option
    label: Deployment option
    page: 118
    aliases: [choose where reserves enter, reserve entry point, anywhere on my table edge]
    terms: [Flexible Reserve]
    values: {cost: 5, method: deployment-reserve}
    situations: [choosing where my reserves come on]
    answer: +{=cost} points on top of Reserve. The arriving unit may enter anywhere on a friendly table edge.
    body: This is a variant of the [[deployment-reserve]].
