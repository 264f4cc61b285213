title: Objective Nature
dice: d6
page: 81
aliases: [evolving objective table, what is the objective, hidden objective roll, objective type, follow-on table]
answer: >-
  In an Evolving Objective battle, roll 1D6 when your infantry reveals an objective, or as soon as a
  follow-on is placed.
body: |
  The last column is the 1D6 score that brings a [[follow-on-objectives|new objective]] once this one is complete.
columns:
  follow_on: Follow-on
rows:
  1:
    title: Scout
    text: Complete as soon as you make contact.
    follow_on: None
    values: {key: scout, has_follow_on: false}
  2:
    title: Sweep
    text: Complete when a round ends with no enemy within {=clear_range}".
    follow_on: '{=follow_on_score}+'
    values: {key: sweep, at_round_end: true, has_follow_on: true, follow_on_score: 6, clear_range: 6}
  3-4:
    title: Capture
    text: Complete when a round ends with your infantry inside the objective or within {=hold_range}" of it.
    follow_on: '{=follow_on_score}+'
    values: {key: capture, at_round_end: true, has_follow_on: true, follow_on_score: 5, hold_range: 2}
  5:
    title: Hold
    text: Complete when a round ends with your infantry inside the objective or within {=hold_range}" of it, and no enemy within {=clear_range}".
    follow_on: '{=follow_on_score}+'
    values: {key: hold, at_round_end: true, has_follow_on: true, follow_on_score: 5, hold_range: 2, clear_range: 6}
  6:
    title: Interact
    text: Bring an infantry figure into contact, or to the center if it is a terrain feature. Complete when it rolls {=savvy_target}+ on a [[ability-tests|test]] of 1D6 + Savvy.
    follow_on: '{=follow_on_score}+'
    values: {key: interact, has_follow_on: true, follow_on_score: 3, savvy_target: 6}
