"""Internal: real windows. The only package that imports Arcade or pyglet."""
