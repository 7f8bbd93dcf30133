_target_: parser_agent.components.OracleReward
shaping: 0.8
