# The four architectures of Park et al. (2023). The quiz scores correctness, and not believability.
name: What memory, reflection and planning add
scenario: morning
seeds: 3

conditions:
  full:
  no reflection: {reflection: off}
  no reflection or planning: {reflection: off, planning: off}
  no memory: {reflection: off, planning: off, memory: off}

measures:
  - quiz
  - conversations
  - diffusion
  - gatherings
