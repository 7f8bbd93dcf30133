"""Recordings: what each path of actions showed, kept so that a browser need not be asked again."""
