"""What the odds tool can be asked: one screen each."""
