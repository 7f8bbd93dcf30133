# @package _global_
# A real application with the task's check as the reward. For benchmarks/real_apps.py.
defaults:
  - override /agent: word_rules
  - override /reward: oracle

budget:
  fork_steps: 200
