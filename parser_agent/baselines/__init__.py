"""Agents to compare with. The framework imports nothing from here."""
