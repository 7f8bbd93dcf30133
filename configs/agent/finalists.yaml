# @package _global_
# The default agent searches, and a language model chooses between its best paths.
defaults:
  - /generator: page
  - /planner: finalists
  - /prior: ranked
  - /reward: reviewed
  - /reward@guide: reviewed
  - _self_
