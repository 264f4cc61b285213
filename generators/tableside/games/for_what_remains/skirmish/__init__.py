"""A whole solo skirmish, and the campaign around it."""
