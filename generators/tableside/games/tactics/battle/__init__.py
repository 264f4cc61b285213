"""The battle companion: one solo game, from deployment to the final score."""
