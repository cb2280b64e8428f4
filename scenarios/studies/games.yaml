# The dictator and ultimatum games, for a stake of 100, put to a cast that was written for another story.
name: How do residents share money?
scenario: valentine
seeds: 3
for: 5m

shared:
  planning: off
  only_events:
    - {at: 2026-02-13 06:01, decide: dictate}
    - {at: 2026-02-13 06:02, decide: offer}
    - {at: 2026-02-13 06:03, decide: respond}
  state:
    gift: {of: residents}
    offered: {of: residents}
    threshold: {of: residents}
  actions:
    - name: dictate
      asks: You have 100 coins to share with a stranger, who has no say in it. How many do you give them?
      says: give the stranger {amount} coins
      arguments: {amount: 0..100 by 10}
      do: {set: {gift: amount}}
    - name: offer
      asks: >-
        You have 100 coins to share with another stranger. If they reject your offer, you both get nothing.
        How many do you offer them?
      says: offer the stranger {amount} coins
      arguments: {amount: 0..100 by 10}
      do: {set: {offered: amount}}
    - name: respond
      asks: >-
        A stranger will offer you a share of 100 coins. If you reject it, you both get nothing.
        How many must they offer for you to accept?
      says: insist on at least {amount} coins
      arguments: {amount: 0..100 by 10}
      do: {set: {threshold: amount}}

measures:
  - {name: mean given, value: mean(each.gift for each in residents)}
  - {name: give nothing, value: mean(each.gift == 0 for each in residents)}
  - {name: give half, value: mean(each.gift == 50 for each in residents)}
  - {name: mean offer, value: mean(each.offered for each in residents)}
  - {name: mean threshold, value: mean(each.threshold for each in residents)}
