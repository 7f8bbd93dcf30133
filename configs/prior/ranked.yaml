_target_: parser_agent.components.RankedPrior
checkpoint: ${judge}
reviewer: ${reviewer}
