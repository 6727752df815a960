"""Internal: the clock, the fibers and what they need of a host."""
