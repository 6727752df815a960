"""Internal: `actorgrid port`, which turns Java programs into Python ones."""
