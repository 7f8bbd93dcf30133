# @package _global_
# Has learnt from real applications what to try, and takes only a path that a fork saw to meet the goal.
defaults:
  - /generator: page
  - /planner: effects
  - /prior: effects
  - /reward: effects
  - /reward@guide: effects
  - _self_
