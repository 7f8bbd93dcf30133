# @package _global_
# MiniWoB++ with the learned prior and value, and no oracle. `train` takes it too.
defaults:
  - override /suite: miniwob
  - override /prior: learned
  - override /reward: learned

seeds: [0, 1, 2, 3, 4]
budget:
  fork_steps: 40
planner:
  rollout_depth: 9
  rollout_patience: 3
  rollout_temperature: 0.1
  patience: 8
  enough: 0.8
train:
  rounds: 2
  episodes: 2
  fork_steps: 40
