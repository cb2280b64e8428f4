# The measures of Park et al. (2023). Import base_the_ville_n25 with its history (docs/smallville.md), and
# give its folder as --scenario.
name: Smallville, two days
scenario: ville
seeds: 3
until: 2023-02-15 00:00

measures:
  - name: party
    knows: Isabella's Valentine's Day party at Hobbs Cafe
    ask: Did you know there is a Valentine's Day party?
    at: [start, 2023-02-13 12:00, 2023-02-14 00:00, 2023-02-14 16:30, end]
  - name: candidacy
    knows: Sam Moore is running for mayor
    ask: Do you know who is running for mayor?
    at: [start, 2023-02-13 12:00, 2023-02-14 00:00, end]
  - builtin: acquaintance
    at: [start, end]
  - name: guests
    gathering: Hobbs Cafe
    at: 2023-02-14 18:00
  - conversations
  - density
  - inventions
