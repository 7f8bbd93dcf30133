# Changes to words.yaml and weights.yaml in parser_agent/agents/heuristic, as in word_rules.weights.prior.gain=3.
special_cases: true
