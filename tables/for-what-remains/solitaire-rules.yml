title: Solitaire play
label: Solitaire
entries:
  solitaire-play:
    title: Solitaire play
    aliases: [solo rules, play alone, single player, against the AI, solo, solo mode]
    core: true
    situations: [I have nobody to play with, playing by myself, what changes in a one-player game]
    answer: 'Your side plays as usual. Two things change for the AI: its tokens are random, and cards choose its actions.'
    body: |
      The difficulty sets [[ai-action-tokens|how many tokens]] it gets. For the
      [[activation-system|activation system]], you need the AI activation cards and AI reference sheet from
      the box; the rulebook does not print them.
  ai-action-tokens:
    title: AI action tokens and difficulty
    core: true
    aliases: [how many enemy tokens, Easy Moderate Difficult, solo difficulty, make it harder,
      AI exhaustion, hard mode, easy mode, difficulty level]
    values:
      extra_tokens: {easy: 1, moderate: 2, difficult: 3}
      example_teams: {you: 4, ai: 5}
    situations: [how many tokens does the bot put in the bag, the solo game is too easy or too hard,
      do the bot's tokens get exhausted, does the AI get a faction token when it loses someone,
      making the solo game harder or easier, how many activations the AI gets,
      where an AI token goes after it is drawn]
    answer: The AI gets 1 random token per character it has in play, +{=extra_tokens.easy} on Easy, +{=extra_tokens.moderate} on Moderate or +{=extra_tokens.difficult} on Difficult.
    body: |
      Each round, shuffle its whole supply and put that many in the bag. Five characters on Moderate get
      seven.

      - Its tokens are never exhausted. Shuffle each back into its supply as soon as it is drawn.
      - A defeated character's tokens leave the game.
      - It never gains a Faction Action Token.
    rulings:
      - printed: The AI uses as many tokens as the difficulty level, and the levels count "characters on the battleground".
        ruling: Count only the AI's characters, then add 1, 2 or 3.
        reason: The example gives five AI characters seven tokens on Moderate, ignoring the player's four.
        confidence: firm
      - printed: A last AI character on Difficult needs four tokens, but has three.
        ruling: Use all that are left.
        reason: There are no others to add.
        confidence: open
  activation-system:
    title: Activation system
    core: true
    aliases: [what does the AI do, enemy turn, AI card, bot behavior, enemy activation,
      how does the AI work, AI, AI actions]
    terms: [activation card]
    situations: [the bot's token was drawn, deciding what an enemy does in a solo game, reading an AI activation card,
      what the bot does on its turn, which section of the AI card comes first]
    answer: 'Read down the character''s AI card until it acts: Engaged, then Injured, then Orders.'
    body: |
      1. Adjacent to an enemy? Roll on [[ai-engaged|Engaged]].
      2. If not, is its top counter flipped? Roll on [[ai-injured|Injured]].
      3. If it has not acted, follow its [[ai-orders|order]], rolling for one if it has none. Becoming
         engaged or injured ends an order.

      Each character has its own card. The AI reference sheet explains the actions.
  ai-engaged:
    title: Engaged
    aliases: [AI in melee, AI adjacent to an enemy, locked in combat]
    terms: [engaged]
    situations: [the bot is standing next to one of my characters, what a solo enemy does in hand to hand]
    answer: An AI character adjacent to an enemy rolls one die on its card's Engaged section. Check this first.
  ai-injured:
    title: Injured (AI)
    aliases: [wounded AI, hurt enemy behavior, AI flipped counter]
    situations: [how a wounded bot behaves, the bot rolled above the range on its injured line]
    answer: An AI character that is not engaged, and whose top counter is flipped, rolls one die on its Injured section.
    body: |
      Go on to [[ai-orders|Orders]] if the roll is above the listed range or the action is impossible.
      A character that has lost a counter, but whose top one is healthy, does not count as injured.
  ai-orders:
    title: Orders
    core: true
    aliases: [AI order impossible, reroll orders, how long do orders last, standing order, get orders]
    situations: [the bot cannot carry out what it rolled, does the bot keep its order or roll again each time,
      there is no loot left for the bot to fetch, when does an enemy get a new order,
      the AI's order makes no sense or does not apply, when does an order end]
    answer: Roll one die for an order. It lasts until it is done or impossible, or the character is engaged or injured.
    body: |
      So one order can span several activations. A character told to scavenge keeps heading for the
      nearest unclaimed token, and rolls again once it has picked it up.

      If a rolled order cannot apply, move to the next higher result. A Combine Commander's 3 is the
      scenario objective; failing that it scavenges, and with no tokens left it assaults.
    rulings:
      - printed: An order that does not apply passes to the "next highest".
        ruling: Take the next higher die result. If the card runs out, do what is best for the AI.
        reason: The example moves up the results, and the golden rules cover what the cards do not.
        confidence: firm
      - printed: An order ends when the character "becomes" injured.
        ruling: Every new injury ends it, even one that removes a counter. An order rolled afterwards stands.
        reason: The combat rules call each successful attack an injury.
        confidence: open
      - printed: A new order is rolled as soon as the old one is complete.
        ruling: The solo skirmish rolls it when the character's token is next drawn.
        reason: A token gives one action, so the new order cannot be followed any sooner.
        confidence: likely
  golden-rules:
    title: Solitaire golden rules
    aliases: [AI unclear, AI tie break, which path does the AI take, does the AI use cover]
    situations: [I am not sure what the bot should do, the AI has two equally good options,
      the card does not cover this case, should the bot hide in cover as it moves, I have to make a choice for the AI]
    answer: When in doubt, choose what is best for the AI character.
    body: |
      So long as it does not delay its orders, an AI character:

      - makes use of Difficult Terrain;
      - keeps out of enemy line of sight, if it has no Ranged Combat attack.
  closest-character:
    title: Closest character
    aliases: [nearest target, equal distance, AI target tie, target priority]
    values: {enemy_tie: weakest-character, ally_tie: highest-value-character}
    situations: [two targets are equally near the bot, the AI is the same distance from two of my characters,
      who the AI goes for when two enemies are equally close]
    answer: At equal distance, the AI picks the weakest enemy, or the ally with the highest Value.
    body: |
      - [[weakest-character|Weakest]]: injured, then lowest current level, then lowest Defense.
      - [[highest-value-character|Highest Value]]: by current level, with ties broken at random.
  highest-value-character:
    title: Highest value character
    aliases: [most expensive target, most points, strongest character]
    situations: [the bot is told to go for the most valuable figure, two characters are worth the same]
    answer: The one whose current level is worth the most skirmish points. Break ties at random.
  weakest-character:
    title: Weakest character
    aliases: [weakest enemy, easiest target, who does the AI attack]
    values:
      criteria: [injured, lowest current level, lowest Defense]
    situations: [working out which of my figures counts as weakest, how the bot picks the easiest victim]
    answer: An injured character first; then the lowest current level; then the lowest Defense.
    body: |
      If that leaves a tie, apply the [[golden-rules|golden rules]].
    rulings:
      - printed: The last test is "lowest Defense", with no word on modifiers.
        ruling: To find the weakest, compare the Defense on the top counters, without modifiers.
        reason: Modifiers belong to one attack, and an order may name the weakest before any attack is possible.
        confidence: likely
  solitaire-campaigns:
    title: Solitaire campaigns
    aliases: [solo campaign, lost a solo scenario, replay a mission, skip a scenario]
    situations: [I lost a mission in my solo campaign, do I have to win to go on to the next scenario,
      playing through the story alone, I failed a solo scenario, must I replay a mission that I lost]
    answer: Play either faction. Win a scenario to move on; after a loss, replay it or skip it as though you had won.
    body: |
      For each scenario, the campaign guide gives a solitaire map, AI characters, starting areas and
      special objective orders. Skirmish points and win conditions stay the same. You may change the
      [[ai-action-tokens|difficulty]].
    rulings:
      - printed: A player who skips a lost scenario "must" count it as won.
        ruling: Play it as printed.
        reason: It reads like a penalty, so "lost" may have been meant, but nothing confirms that.
        confidence: open
      - printed: Experience comes after "completing" a scenario, and a lost solitaire scenario is played again.
        ruling: Each scenario pays once, when you win or skip it. A lost attempt earns nothing and allows no further promotion.
        reason: Only a win takes a solitaire campaign forward, and otherwise losing twice would make a Recruit Elite.
        confidence: likely
