"""Goals of several clauses, and goals that pick records from a list: how they are read, and met one part at a time."""
