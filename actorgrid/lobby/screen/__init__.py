"""What a player sees of a lobby."""
