"""City of Remnants."""
