# @package _global_
# R-MCTS, from ExACT (Yu et al., 2025): contrastive reflection, and a debate for each value.
defaults:
  - /generator: proposals
  - /planner: reflective_mcts
  - /prior: proposals
  - /reward: verdict
  - /reward@guide: heuristic
  - _self_

prior:
  samples: 20
reward:
  debate: true
budget:
  simulations: 20
