_target_: parser_agent.components.LLMPrior
options: 12
weight: 0.8
proposes: true
template: null
propose_template: null
