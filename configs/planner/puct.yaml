# AlphaZero's search (Silver et al., 2018), with no noise at the root. Every departure of `mcts` is off.
defaults: [mcts, _self_]
selection: puct
exploration: 1.25
rollout_depth: 0
discount: 1.0
backup: mean
line_value: return
choose: visits
scale_values: false
untried_value: zero
top_k: null
fading: 1.0
inheritance: false
keep_rollouts: false
rollout_patience: null
solve: false
shorten: false
patience: null
confirmations: null
keep_patience: false
weigh_stopping: false
stop_on_prior: false
