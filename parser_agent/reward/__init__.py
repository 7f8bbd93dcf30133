"""How close a state is to the goal."""
