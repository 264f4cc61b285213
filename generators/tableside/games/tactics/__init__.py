"""Five Parsecs from Home: Tactics."""
