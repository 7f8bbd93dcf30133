# As `heuristic`, or as `page` where the word rules are not installed.
_target_: parser_agent.components.default_generator
