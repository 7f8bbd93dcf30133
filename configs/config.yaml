defaults:
  - _self_
  - env: mock  # browser is picked instead when the task has an address or a file
  - encoder: default
  - agent: default  # the one for the task's page; it names a generator, a planner, a prior and a reward
  - word_rules: default  # used only by a part that asks for them, such as prior=heuristic
  - llm: local  # used only by a part that asks for one, such as prior=llm
  - suite: mock
  - logger: none
  - experiment: null
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none

seed: 0
max_steps: null    # live steps; null: the task's own limit
screenshots: null  # none, live, or all for fork steps too; null: live for `run`, none for `bench`

budget:
  simulations: 80   # paths that a search may try before each live step
  fork_steps: 3000  # an episode, with the steps that restore a fork
  seconds: null     # an episode; nothing more is searched after them
  tokens: null      # an episode; null: a million for a model behind an endpoint, else no limit
  share: null       # of the fork steps left, for one search; null: 0.25, or 0.75 if a search settles a whole path

checkpoint: null  # for prior=learned and reward=learned: a file or folder from `train`; null: the shipped one
judge: null       # for agent=effects: a file from `train --url`; null: the shipped one
reviewer: null    # for agent=effects: a file from `train --reviewer`; null: the shipped one
templates: null   # a folder with prompts for a flow's language model
keep_surveys: true  # in your cache folder, for later runs with the same login; `bench` and `train` keep none
recording: null  # a folder that keeps what each path showed, so that a browser is started only for new ones
verdicts: false  # true: a trace gets the check's verdict on the paths that forks try, to train on; no part sees it
memory:
  path: null  # a SQLite file of solved episodes; null: off

# For `bench` and `train`.
name: null  # of the agent, in reports
seeds: [0]
workers: 1
executor: local   # or ray
offline: false    # with a recording: start no browser, and count an unknown path as a miss
traces: true      # false: a bench with no browser keeps none, which saves time and disk
gpus: 0           # for each Ray worker
episode_timeout: 600  # seconds; an episode that passes it counts as failed

# For `train`, of agent=learned. The teacher is that agent with the oracle.
train:
  rounds: 3
  episodes: 4       # the teacher's, for a task and round on average; more where it wins and the network does not
  fork_steps: 50    # for each of the teacher's episodes
  temperature: 1.5  # of the teacher's learned prior
  epochs: 16        # a small set gets more
  rate: 3.0e-3      # the peak learning rate
  hidden: 96        # the width of the network's layers
  held_out: null    # tasks to evaluate on and not to train on: a list, or a share
  near_misses: true # teaches a solution as wrong for another seed's goal that differs in one part
  validation: 1     # seeds a task, to choose the best round

# For `train --url`, `train --judge` and `train --reviewer`.
judge_training:
  walks: 200   # through the site, in forks
  pairs: 3000  # from the imagined applications, so that the judge keeps what it knew; the reviewer gets none
  rate: 5.0e-5 # the peak learning rate of the pretrained layers; others get ten times that
  held_out: 0.25 # with --rounds or --traces, the tasks not to train on: a share, or a list of tasks or applications

hydra:
  output_subdir: null
  job:
    chdir: false
  sweep:
    subdir: ${hydra.job.num}
