# @package _global_
# MiniWoB++ with the task's check as the reward.
defaults:
  - override /agent: word_rules
  - override /suite: miniwob
  - override /planner: mcts_forms
  - override /reward: oracle

seeds: [0, 1, 2, 3, 4]
budget:
  fork_steps: 40
