# @package _global_
# Has learnt from real applications what to try, and takes only a path that a fork saw to meet the goal.
defaults:
  - /generator: page
  - /planner: effects
  - /prior: ranked
  - /reward: reviewed
  - /reward@guide: reviewed
  - _self_
