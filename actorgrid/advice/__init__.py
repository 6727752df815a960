"""Internal: all that explains a mistake."""
