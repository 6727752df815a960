"""Internal: shapes, and who meets whom."""
