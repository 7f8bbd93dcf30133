# @package _global_
# A real application with no oracle. For benchmarks/real_apps.py.
defaults:
  - override /prior: semantic
  - override /reward: heuristic

budget:
  fork_steps: 40
