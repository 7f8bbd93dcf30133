_target_: my_agent.OneStepPlanner
width: 6
