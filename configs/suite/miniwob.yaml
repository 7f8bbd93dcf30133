_target_: parser_agent.components.MiniWoBSuite
tasks: null  # null: all 125
