_target_: parser_agent.components.LearnedPrior
checkpoint: ${checkpoint}
temperature: 1.0
