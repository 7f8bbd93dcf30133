# @package _global_
# A language model chooses among the word rules' best actions.
defaults:
  - /generator: heuristic
  - /planner: mcts
  - /prior: llm
  - /reward: llm
  - /reward@guide: heuristic
  - _self_
