# @package _global_
# MiniWoB++ with no oracle.
defaults:
  - override /suite: miniwob
  - override /agent: word_rules

seeds: [0, 1, 2, 3, 4]
budget:
  fork_steps: 15
  share: 0.75  # most of these tasks take one or two steps
