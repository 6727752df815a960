"""What X11, Windows and macOS each need beyond pyglet."""
