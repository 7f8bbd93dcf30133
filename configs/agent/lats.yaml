# @package _global_
# Language Agent Tree Search, with reflection (Zhou et al., 2024).
defaults:
  - /generator: proposals
  - /planner: lats
  - /prior: proposals
  - /reward: verdict
  - /reward@guide: heuristic
  - _self_

budget:
  simulations: 30
