"""A language model that chooses among the word rules' best actions, and says yes or no to a page."""
