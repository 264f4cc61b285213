"""For What Remains."""
