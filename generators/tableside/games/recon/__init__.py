"""Arctic Scavengers: Recon."""
