"""The art and sounds of actorgrid, and the scripts that make them."""
