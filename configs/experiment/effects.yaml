# @package _global_
# The effects agent: it surveys the site, and acts only on a line that it has seen to meet the goal.
defaults:
  - override /generator: page
  - override /planner: effects
  - override /prior: effects
  - override /reward: effects
