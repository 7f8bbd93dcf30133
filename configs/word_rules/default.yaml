# Changes to words.yaml and weights.yaml in parser_agent/agents/heuristic, as in word_rules.weights.prior.gain=3.
special_cases: false  # true adds the rules that answer one benchmark task or one application's wording
