"""The solo opponent: who it is, where it appears and what it does."""
