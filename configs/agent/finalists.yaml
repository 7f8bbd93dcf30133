# @package _global_
# The default agent searches, and a language model chooses between its best paths.
defaults:
  - /generator: page
  - /planner: finalists
  - /prior: effects
  - /reward: effects
  - /reward@guide: effects
  - _self_
