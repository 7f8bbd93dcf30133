# @package _global_
# MCTS over single actions, judged by the page's words and their embeddings.
defaults:
  - /generator: heuristic
  - /planner: mcts
  - /prior: semantic
  - /reward: heuristic
  - /reward@guide: heuristic
  - _self_
