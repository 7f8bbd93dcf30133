_target_: parser_agent.components.LLMReward
weight: 0.7
template: null
