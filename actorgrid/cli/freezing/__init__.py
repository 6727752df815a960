"""What PyInstaller needs to turn a game into a program that runs without Python."""

from pathlib import Path


def hook_folders() -> list[str]:
    """PyInstaller calls this, through an entry point."""
    return [str(Path(__file__).parent)]
