"""The campaign companion: a lasting roster, its progression, and the war around it."""
