# Changes to the word rules' words.yaml and weights.yaml, as in word_rules.weights.prior.gain=3.
{}
