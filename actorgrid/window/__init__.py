"""Internal: a window's content under any host: the game, its bars and the inspector."""
