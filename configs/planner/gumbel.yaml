_target_: parser_agent.components.GumbelPlanner
simulations: ${budget.simulations}
considered: 16
value_weight: 50.0
value_scale: 1.0
noise: 1.0
discount: 0.99
# Departures, all off.
rollout_depth: 0
rollout_patience: 1
patience: null
