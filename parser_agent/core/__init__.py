"""The data and the protocols that every other package shares."""
