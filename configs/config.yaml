defaults:
  - env: mock  # `run` picks browser instead when the task has an address or a file
  - encoder: default
  - planner: mcts
  - prior: heuristic
  - reward: heuristic
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none
  - _self_

seed: 0
max_steps: null  # null: the task's own limit

budget:
  simulations: 80   # a step
  fork_steps: 3000  # an episode, replayed steps included
  seconds: null     # an episode

hydra:
  output_subdir: null
  job:
    chdir: false
  sweep:
    subdir: ${hydra.job.num}
