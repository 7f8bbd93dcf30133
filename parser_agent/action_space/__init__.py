"""What can be done on a page, and what the goal asks for."""
