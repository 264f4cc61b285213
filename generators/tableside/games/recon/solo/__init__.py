"""The solo game: seven hidden forces, fought one at a time."""
