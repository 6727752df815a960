"""Internal: files, pictures, drawing and poses, with Pillow alone."""
