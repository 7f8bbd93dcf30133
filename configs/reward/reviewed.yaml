_target_: parser_agent.components.ReviewedReward
checkpoint: ${judge}
reviewer: ${reviewer}
