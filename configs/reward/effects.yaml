_target_: parser_agent.components.EffectsReward
checkpoint: ${judge}
reviewer: ${reviewer}
