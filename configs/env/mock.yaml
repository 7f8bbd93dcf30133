_target_: parser_agent.MockBrowserEnv
forks: 1
depth: 4
branching: 5
misleading: 0.5
dead_ends: 0.15
