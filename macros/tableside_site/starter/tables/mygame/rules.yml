title: Rules
entries:
  travel:
    title: Travel
    aliases: [walking, movement]
    values: {miles: 20}
    answer: You cover {=miles} miles a day, or half that in a storm.
  storms:
    title: Storms
    terms: [storm]
    answer: Find shelter within an hour, or lose 1 supply.
