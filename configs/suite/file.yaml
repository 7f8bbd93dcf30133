_target_: parser_agent.components.FileSuite
path: null   # --tasks FILE sets it
tasks: null  # null: all of them
