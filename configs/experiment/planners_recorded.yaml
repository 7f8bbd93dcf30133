# @package _global_
# The planners on real applications, with the default prior and reward and no browser. Run it with -m.
defaults:
  - override /agent: effects
  - override /suite: recorded

budget:
  fork_steps: 200
workers: 2
traces: false

hydra:
  sweeper:
    params:
      planner: effects,mcts,greedy,puct,gumbel,best_first
