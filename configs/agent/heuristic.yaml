# @package _global_
# The word rules with no model.
defaults:
  - /generator: heuristic
  - /planner: mcts
  - /prior: heuristic
  - /reward: heuristic
  - /reward@guide: heuristic
  - _self_
