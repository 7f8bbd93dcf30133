defaults:
  - env: mock  # browser is picked instead when the task has an address or a file
  - encoder: default
  - planner: mcts
  - prior: heuristic
  - reward: heuristic
  - suite: mock
  - logger: none
  - _self_
  - experiment: null
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none

seed: 0
max_steps: null  # null: the task's own limit
screenshots: null  # none, live or all; null: live for `run`, none for `bench`

budget:
  simulations: 80   # a step
  fork_steps: 3000  # an episode, replayed steps included
  seconds: null     # an episode

# For `bench`.
seeds: [0]
workers: 1
executor: local   # or ray
episode_timeout: 600  # seconds; an episode that passes it counts as failed

hydra:
  output_subdir: null
  job:
    chdir: false
  sweep:
    subdir: ${hydra.job.num}
