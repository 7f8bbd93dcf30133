_target_: parser_agent.components.PageGenerator
