"""Card games in the manner of JCardGame."""
