title: Scenario components
label: Scenario component
entries:
  scenario-components:
    title: Scenario Components
    label: Rule
    page: 119
    core: true
    aliases: [scenario special rules, mission rules, GM toolbox, building blocks, list of components]
    terms: [Scenario Component]
    answer: 27 ready-made rules to use as objectives, complications or procedures. Combine and adjust them freely.
    body: |
      The [[scenario-tracker]] keeps the totals and timers of those that have them, alone or inside the [[battle]].

      - **Activities:** [[component-communications]], [[component-construction]], [[component-demolition]], [[component-doors]], [[component-handling-items]], [[component-intuition]], [[component-identification]], [[component-research]], [[component-searching]], [[component-securing]], [[component-suspicion]], [[component-taming-beasts]]
      - **Encounters:** [[component-encounter-reactions]], [[component-group-agendas]], [[component-negotiating]], [[component-rivalries]]
      - **Environmental:** [[component-chemical-hazards]], [[component-dangerous-terrain]], [[component-clouds]], [[component-limited-visibility]]
      - **Procedural:** [[component-clock]], [[component-reinforcements]]
      - **Status:** [[component-concealed-units]], [[component-confusion]], [[component-suspicion]]
      - **Weapons:** [[component-dwindling-ammo]], [[component-landmines]], [[component-unreliable-weapons]]
  component-clock:
    title: Clock Management
    page: 120
    core: true
    aliases: [game clock, timer, minutes per round, how long is a round, in-game minutes,
      time limit, the clock, time]
    terms: [Clock]
    values: {categories: [procedural], start: 0, minutes_per_round: 1D6}
    situations: [how much time passes each round, counting down to a timed event]
    answer: The Clock starts at {=start} and gains {=minutes_per_round} minutes as each round ends. A timed event happens once the Clock reaches or passes its minute.
    body: |
      For example, with an event due at minute 15 and the Clock on 12, a roll of 4 makes it 16 and sets the event off.
  component-reinforcements:
    title: Reinforcements
    page: 128
    core: true
    aliases: [reserve roll, when do reserves arrive, arrival roll, linked units, piecemeal arrival,
      timed arrival, late arrivals, reserves arrive]
    terms: [general arrival]
    values: {categories: [procedural], die: 1D6, arrives_on_equal: false}
    situations: [rolling to see if my off-table units turn up, can troops act in the round they arrive,
      when do my reserves come on]
    answer: As each round ends, roll {=die} for the unit. It arrives on a roll lower than the round number, and can act from the next round.
    body: |
      This is general arrival, used for all late troops unless a [[deployment-methods|deployment option]] says otherwise.

      | End of round | Arrives on |
      |---|---|
      | 1 | Cannot arrive |
      | 2 | 1 |
      | 3 | 1-2 |
      | 4 | 1-3 |
      | 5 | 1-4 |
      | 6 | 1-5 |
      | 7 or later | Any roll |

      You may put off rolling for a unit, but after its first roll you must roll every round until it comes.

      **Where:** the scenario names the entry point, usually a table edge, though any deployment method will do. In a pick-up game, use a road that leaves your own edge, chosen on arrival. With no road, use the middle of that edge.

      Options:

      - **Linked units:** the scenario or the player groups units so that they share one roll. Infantry linked with a transport may arrive aboard it.
      - **Piecemeal arrival:** one unit a round at most. Roll for them in any order, which can differ each round, and stop at the first success.
      - **Timed arrival:** the unit comes at a set minute on the Clock.
    rulings:
      - printed: Linked units arrive together, but piecemeal arrival allows only one unit a round.
        ruling: Linked units count as one for piecemeal arrival.
        reason: They make a single roll, and could otherwise never arrive.
        confidence: likely
