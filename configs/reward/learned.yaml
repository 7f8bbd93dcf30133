_target_: parser_agent.components.LearnedReward
checkpoint: ${checkpoint}
unfinished: 0.25
doubt: 0.05
floor: 0.1
