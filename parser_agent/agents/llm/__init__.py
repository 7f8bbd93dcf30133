"""A prior and a reward that ask a language model."""
