# For sites where several steps in a row gain nothing until the last, as in a long form.
defaults: [mcts, _self_]
rollout_patience: 3
