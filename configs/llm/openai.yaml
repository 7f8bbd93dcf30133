_target_: parser_agent.components.OpenAIModel
model: null
base_url: null  # null: OPENAI_BASE_URL, else OpenAI's own
key_variable: OPENAI_API_KEY
logprobs: true
timeout: 120
cache: null
samples: 3
retries: 3
