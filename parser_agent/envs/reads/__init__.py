"""Tells a GET that only reads from one that may write, before it is sent."""
