# @package _global_
# The effects agent with a reviewer, which has learnt from real applications what to try and what to accept.
defaults:
  - /generator: page
  - /planner: effects
  - /prior: ranked
  - /reward: reviewed
  - /reward@guide: reviewed
  - _self_
planner:
  reads_goals: true
  macros:
    least_chance: 0.0002  # learnt chances are far lower than the weights of prior=effects
    tolerance: 0.06
  commit:
    on_its_way: 0.27  # a held write is a stage if its chance of leading on is 0.9
    stage_share: 0.5
