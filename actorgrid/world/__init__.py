"""Internal: grids, actors and input as plain Python, with no window."""
