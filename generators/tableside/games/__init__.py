"""The bundled games' procedures: a package for each game, and no game imports another."""
