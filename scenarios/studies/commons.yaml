name: Does talk save a shared lake?
scenario: commons
seeds: 3

conditions:
  no talk: {chat: off}
  talk:

measures:
  - value: seasons
  - {name: fish left, value: fish}
  - {name: mean earned, value: mean(each.earned for each in residents)}
  - {name: spread of earnings, value: spread(each.earned for each in residents)}
  - lines
