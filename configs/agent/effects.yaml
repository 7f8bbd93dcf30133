# @package _global_
# Surveys the site, and takes only a path that a fork saw to meet the goal.
defaults:
  - /generator: page
  - /planner: effects
  - /prior: effects
  - /reward: effects
  - /reward@guide: effects
  - _self_
