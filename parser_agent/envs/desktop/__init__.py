"""A Linux desktop application, through its accessibility tree."""
