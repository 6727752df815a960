"""Where the rules run: the hall, its tables, and the file that keeps them."""
