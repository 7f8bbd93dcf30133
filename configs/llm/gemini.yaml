_target_: parser_agent.components.GeminiModel
model: null
base_url: null
key_variable: null  # null: GEMINI_API_KEY, which goes only to its own vendor
timeout: 120
cache: null
samples: 3
retries: 3
reasoning_effort: null
reasoning_tokens: 4000  # more room for each reply, once the model is seen to think
extra_body: null
images: false
concurrency: 4
max_rate: null    # calls a minute, for each worker
input_price: 0    # for a million tokens; the trace then holds each call's cost
output_price: 0
