title: Scenario seed
aliases: [random scenario idea, roll a plot hook, mission generator]
answer: One of the 100 [[scenario-seeds|seeds]] to build a battle or a campaign around.
main_table: scenario-seeds
parts:
  Scenario seed: ${scenario-seeds}
