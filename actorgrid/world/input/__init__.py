"""Internal: keys and the mouse."""
