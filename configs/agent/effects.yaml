# @package _global_
# The same planner with only the judge, which has learnt from imagined applications.
defaults:
  - /generator: page
  - /planner: effects
  - /prior: effects
  - /reward: effects
  - /reward@guide: effects
  - _self_
planner:
  search: best_first
  reads_goals: false
  macros:
    least_chance: 0.01
    tolerance: 0.03
  commit:
    stage_share: 1.0
