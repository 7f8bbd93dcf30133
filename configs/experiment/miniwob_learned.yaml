# @package _global_
# MiniWoB++ with the learned prior and value, and no oracle. `train` takes it too.
defaults:
  - override /suite: miniwob
  - override /agent: learned

seeds: [0, 1, 2, 3, 4]
budget:
  fork_steps: 40
train:
  rounds: 2
  episodes: 2
  fork_steps: 40
