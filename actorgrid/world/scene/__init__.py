"""Internal: where actors are, when they act, and how their pictures follow."""
