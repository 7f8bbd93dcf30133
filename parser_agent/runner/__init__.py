"""The episode loop, and the simulator that it gives to a planner."""
