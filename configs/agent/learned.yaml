# @package _global_
# A small network that corrects the word rules, trained on MiniWoB++.
defaults:
  - /generator: heuristic
  - /planner: mcts_learned
  - /prior: learned
  - /reward: learned
  - /reward@guide: heuristic
  - _self_
