"""The games and examples that come with actorgrid."""
