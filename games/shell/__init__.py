"""What the board games share: the window, its pages, the list of moves and saved games."""
