"""Training a prior and a value from recorded searches."""
