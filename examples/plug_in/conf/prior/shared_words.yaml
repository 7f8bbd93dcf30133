_target_: my_agent.SharedWordsPrior
