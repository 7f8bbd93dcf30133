_target_: parser_agent.components.MockSuite
tasks: null  # null: all of them
sites: 20
depth: 4
branching: 5
misleading: 0.5
dead_ends: 0.15
