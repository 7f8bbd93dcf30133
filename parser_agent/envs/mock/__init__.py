"""An environment with no browser."""
