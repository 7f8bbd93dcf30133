"""The trained prior: what it is shown of a state, and how it is asked."""
