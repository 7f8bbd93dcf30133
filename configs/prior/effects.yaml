_target_: parser_agent.components.EffectsPrior
checkpoint: ${judge}
reviewer: ${reviewer}
