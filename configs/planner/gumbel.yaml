_target_: parser_agent.components.GumbelPlanner
simulations: ${budget.simulations}
considered: 8
value_weight: 50.0
rollout_depth: 5
rollout_patience: 1
discount: 0.99
patience: 30
