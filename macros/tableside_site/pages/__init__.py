"""Turns the model into pages. Nothing here knows MkDocs."""
