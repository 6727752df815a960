"""Four in a Row."""
