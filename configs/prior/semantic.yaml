_target_: parser_agent.components.SemanticPrior
weight: 4.0
