# UCT (Kocsis and Szepesvári, 2006): UCB1 on mean returns, random rollouts, and the most visited action.
defaults: [puct, _self_]
selection: uct
exploration: 1.414
rollout_depth: 5
rollout_policy: uniform
reuse_tree: false
