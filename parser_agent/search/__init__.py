"""Planners. They know states and actions only as opaque values."""
