title: Group Agenda Roll
page: 125
dice: d100
aliases: [agenda table, third party goal, why are they here, random NPC mission]
answer: Roll a D100 for an unexpected group as it is placed on the table.
body: See [[component-group-agendas]] for what the group does when blocked or attacked, and [[component-negotiating]] for winning it over.
rows:
  01-25:
    title: Retrieve Something
    text: They go to a terrain feature (random, or the GM's pick) and then back to where they started. They fight in self-defense or to get through.
    values: {key: retrieve-something}
  26-45:
    title: Reach and Secure
    text: They go to a terrain feature (random, or the GM's pick), and fight to get there, take it and hold it.
    values: {key: reach-and-secure}
  46-65:
    title: Cross Battlefield
    text: They make for the farthest point of the table and leave there. They fight in self-defense or to get through.
    values: {key: cross-battlefield}
  66-80:
    title: Defend Location
    text: They hold the terrain feature nearest to where they started, and attack whoever comes close.
    values: {key: defend-location}
  81-90:
    title: Interested Party
    text: They want allies or an employer. A side that comes within {=range}" can try to Negotiate.
    values: {key: interested-party, range: 6}
  91-00:
    title: Neutral Party
    text: They favor nobody. Roll an Encounter Reaction when either side comes within {=range}".
    values: {key: neutral-party, range: 12}
