"""Add-ons for a larger game. Each takes a grid, or gives something that a grid takes."""
