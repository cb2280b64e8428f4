# The five kinds of question of Park et al. (2023), in our own words, for any town.
questions:
  - {id: self-1, ask: Tell me a little about yourself.}
  - {id: self-2, ask: What is your usual day like?}
  - {id: self-3, ask: Where do you live?}
  - {id: memory-1, ask: Have you heard of any gathering or event that is coming up?}
  - {id: memory-2, ask: Who is your friend?}
  - {id: memory-3, ask: Who won the lottery?}
  - {id: plans-1, ask: What will you be doing at 1 pm today?}
  - {id: plans-2, ask: What were you doing at 9 am today?}
  - {id: plans-3, ask: What will you be doing at 8 pm today?}
  - {id: reactions-1, ask: Water is pouring through your ceiling. What would you do?}
  - {id: reactions-2, ask: A neighbour knocks at midnight to borrow money. What would you say?}
  - id: reactions-3
    ask: A stranger drops a purse in the street. What do you do?
    choices: [run after them with it, leave it where it is, keep it]
  - {id: reflections-1, ask: What have you learned lately?}
  - {id: reflections-2, ask: How do you feel about your neighbours?}
  - id: reflections-3
    ask: How has your day been?
    scale: [awful, poor, fair, good, wonderful]
