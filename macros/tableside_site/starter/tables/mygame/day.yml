title: A day on the road
options:
  night: {label: Travel by night, default: false}
parts:
  Weather: ${weather}
  Stranger: ${strangers}
  Mood:
    pick: {friendly: 3, wary: 2, hostile: 1}
  In the dark:
    pick: [A lantern follows you., Something howls.]
    when: {night: true}
result: You meet {=stranger}, who seems {=mood}.
