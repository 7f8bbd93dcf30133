# @package _global_
# The agent of this name, and nothing more.
defaults:
  - override /agent: lats
