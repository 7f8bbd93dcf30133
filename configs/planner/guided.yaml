_target_: parser_agent.components.GuidedPlanner
simulations: ${budget.simulations}
exploration: 0.1
mean_weight: 0.3
