# @package _global_
# ReAct (Yao et al., 2023): a thought and an action at each step, and no search.
defaults:
  - /generator: proposals
  - /planner: greedy
  - /prior: proposals
  - /reward: own_word
  - /reward@guide: heuristic
  - _self_

prior:
  samples: 1
