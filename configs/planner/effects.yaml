_target_: parser_agent.components.EffectsPlanner
simulations: ${budget.simulations}
survey_steps: 100
likely_steps: 30
surveys: null    # a file from `parser-agent survey`, or a folder of them
confidence: 0.67
patience: 8
search: guided  # or best_first or mcts
