"""Environments: what the agent acts in."""
