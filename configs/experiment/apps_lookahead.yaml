# @package _global_
# A real application with no oracle. For benchmarks/real_apps.py.
defaults:
  - override /agent: word_rules

budget:
  fork_steps: 40
