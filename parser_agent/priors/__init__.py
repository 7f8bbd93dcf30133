"""Which actions are worth trying first."""
