"""Internal: what lies under the actors."""
