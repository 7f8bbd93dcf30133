_target_: parser_agent.Encoder
model: sentence-transformers/all-MiniLM-L6-v2
