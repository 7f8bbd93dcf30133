# @package _global_
# Best-first search with a language model (Koh et al., 2024).
defaults:
  - /generator: proposals
  - /planner: value_first
  - /prior: proposals
  - /reward: verdict
  - /reward@guide: heuristic
  - _self_

prior:
  samples: 20
reward:
  samples: 20
budget:
  simulations: 20
