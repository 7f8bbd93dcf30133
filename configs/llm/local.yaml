_target_: parser_agent.components.LocalModel
model: HuggingFaceTB/SmolLM2-1.7B-Instruct
cache: null
