"""The word rules: an agent that reads the goal and the labels on a page."""
