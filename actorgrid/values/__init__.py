"""Internal: locations, points, colours, fonts and events."""
