"""What a battle is about: scenarios and their objectives."""
