_target_: parser_agent.MockBrowserEnv
forks: 1
# The shape of the generated site that `run` uses when it is given no task.
depth: 4
branching: 5
misleading: 0.5
dead_ends: 0.15
