"""Training the judge of effects."""
