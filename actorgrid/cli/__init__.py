"""Internal: the `actorgrid` command and its menu."""
