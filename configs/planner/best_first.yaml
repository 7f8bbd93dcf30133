_target_: parser_agent.components.BestFirstPlanner
simulations: ${budget.simulations}
prior_weight: 0.1
discount: 0.99
patience: 30
