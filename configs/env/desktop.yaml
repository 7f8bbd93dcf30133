_target_: parser_agent.components.DesktopEnv
timeout: 20
