"""What belongs to the player and outlives a run: stored values, and the language."""
