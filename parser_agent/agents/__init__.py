"""Ways to propose and judge actions. Each plugs in through the contracts that a user's own would."""
