title: Reason for Failure
dice: d6
page: 105
aliases: [why did my action fail, failed player action, what went wrong, campaign setback]
answer: If you want to know why a campaign player action failed, roll a D6. 1 is a disaster, 2–3 it was stopped, 4–6 it never began.
rows:
  1:
    text: It went ahead and ended in spectacular failure. The new base is built, say, then shelled to ruins.
    values: {key: dramatic-failure}
  2-3:
    text: The enemy or some obstacle in the story stopped it, perhaps with a counterattack.
    values: {key: prevented}
  4-6:
    text: It never began, for want of supplies or because of other trouble, such as fighting nearby.
    values: {key: not-attempted}
