# @package _global_
# Every planner at three budgets, on generated sites with no oracle. Run it with -m.
suite:
  sites: 40
budget:
  simulations: 200

hydra:
  sweeper:
    params:
      planner: mcts,uct,puct,gumbel,best_first,best_of_n,greedy,random
      budget.fork_steps: 30,100,300
