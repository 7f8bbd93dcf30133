# @package _global_
# Every planner at three budgets, on every eighth MiniWoB++ task in alphabetical order. Run it with -m.
defaults:
  - override /agent: heuristic
  - override /suite: miniwob
  - override /reward: oracle

suite:
  tasks: [
    ascending-numbers, choose-date-nodelay, click-checkboxes-transfer, click-link, click-shape, click-test-transfer,
    drag-circle, draw-circle, email-inbox-nl-turk, enter-text-dynamic, form-sequence-2, identify-shape, order-food,
    search-engine, terminal, use-colorwheel-2
  ]
seeds: [0]

hydra:
  sweeper:
    params:
      planner: mcts,uct,puct,gumbel,best_first,best_of_n,greedy,random
      budget.fork_steps: 5,15,45
