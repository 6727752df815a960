"""Short programs to learn from, one file each."""
