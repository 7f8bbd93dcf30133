# For the learned prior and value: follow the policy to the end, and search on only if the value doubts the result.
defaults: [mcts, _self_]
rollout_depth: 9
rollout_patience: 3
rollout_temperature: 0.1
patience: 8
enough: 0.95
confirmations: null
keep_patience: false
