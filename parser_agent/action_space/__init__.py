"""What can be done on a page."""
