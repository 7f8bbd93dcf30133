# @package _global_
# MiniWoB++ with the learned prior and value, and no oracle. `train` takes it too.
defaults:
  - override /suite: miniwob
  - override /agent: learned

seeds: [0, 1, 2, 3, 4]
budget:
  fork_steps: 40
  share: 0.75  # most of these tasks take one or two steps
train:
  rounds: 2
  episodes: 2
  fork_steps: 40
