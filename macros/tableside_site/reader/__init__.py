"""Reads `tables/` into the model, noting each fault with its line."""
