"""From an observation to a state."""
