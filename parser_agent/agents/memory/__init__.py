"""Solved episodes, kept and found again as hints."""
