defaults:
  - env: mock  # browser is picked instead when the task has an address or a file
  - encoder: default
  - generator: default
  - planner: mcts
  - prior: heuristic  # semantic is picked instead with the browser
  - reward: heuristic
  - word_rules: default  # used only by a part that asks for them, such as prior=heuristic
  - llm: local  # used only by a part that asks for one, such as prior=llm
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
  tokens: null      # an episode; null: a million for a model behind an endpoint, else no limit

checkpoint: null  # for prior=learned and reward=learned; null: the shipped one
judge: null       # for prior=effects and reward=effects; null: the shipped one
templates: null   # a folder with prompts for a flow's language model
memory:
  path: null  # a SQLite file; null: off

# For `bench` and `train`.
name: null  # of the agent, in reports
seeds: [0]
workers: 1
executor: local   # or ray
gpus: 0           # for each Ray worker
episode_timeout: 600  # seconds; an episode that passes it counts as failed

train:
  rounds: 3
  episodes: 4       # a task and round, on average
  fork_steps: 50    # for each of the teacher's episodes
  temperature: 1.5  # of the teacher's learned prior
  epochs: 16
  rate: 3.0e-3
  hidden: 96        # the width of the network's layers
  held_out: null    # tasks to evaluate on and not to train on: a list, or a share
  near_misses: true
  validation: 1     # seeds a task, to choose the best round

judge_training:
  walks: 200   # through the site, in forks
  pairs: 3000  # from the imagined applications, so that the judge keeps what it knew
  rate: 5.0e-5

hydra:
  output_subdir: null
  job:
    chdir: false
  sweep:
    subdir: ${hydra.job.num}
