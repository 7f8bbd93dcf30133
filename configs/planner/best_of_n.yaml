_target_: parser_agent.components.BestOfNPlanner
simulations: ${budget.simulations}
depth: 6
temperature: 1.0
discount: 0.99
