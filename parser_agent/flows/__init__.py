"""Jobs of several steps, as a thin layer on the runner. docs/flows.md describes them."""
