"""Grid, board and card games by subclassing, in the manner of Java's JGameGrid.

Public are the names listed here and in `cards`, `net`, `physics` and `testing`.
"""

import sys as _sys

from .advice._shadows import shadow_hint as _shadow_hint

try:
    from ._app import run
except Exception as _error:
    if _hint := _shadow_hint(_error):
        _error.add_note(_hint)
    raise

from .graphics._bitmap import GGBitmap
from .kit._animation import animate, is_animated, stop_animation
from .kit._camera import Camera, set_pixel_art
from .kit._layer import ArcadeLayer
from .kit._map import GridMap
from .kit._map_source import MapObject
from .kit._paths import find_path
from .kit._screens import show_screen
from .kit._sheets import cut_gif, cut_sheet
from .player._clipboard import get_clipboard, set_clipboard
from .player._language import Translation, get_language, set_language
from .player._storage import Storage
from .runtime._waiting import Monitor, delay, now, read_line, spawn
from .values._awt import Color, Font, Point
from .values._events import GGMouse, KeyEvent
from .values._location import Location
from .values._maze import GGMaze
from .values._vector import GGVector
from .widgets._base import Theme
from .widgets._buttons import (
    GGButton,
    GGButtonListener,
    GGButtonOverListener,
    GGToggleButton,
    GGToggleButtonListener,
)
from .widgets._choices import (
    GGCheckButton,
    GGCheckButtonListener,
    GGRadioButton,
    GGRadioButtonGroup,
    GGRadioButtonListener,
)
from .widgets._control import GGButtonBase
from .widgets._dialogs import ask_int, ask_text, ask_yes_no, show_message
from .widgets._entry import TextEntry
from .widgets._focus import Focus
from .widgets._log import MessageLog
from .widgets._panel import Panel
from .widgets._panes import Cleanable, ModelessOptionPane, QuitPane
from .widgets._toolbar import (
    ToolBar,
    ToolBarAdapter,
    ToolBarItem,
    ToolBarListener,
    ToolBarSeparator,
    ToolBarStack,
    ToolBarText,
)
from .world._actor import Actor
from .world._grid import GameGrid
from .world._listeners import (
    GGActListener,
    GGActorCollisionListener,
    GGExitListener,
    GGKeyListener,
    GGKeyRepeatListener,
    GGMouseListener,
    GGMouseTouchListener,
    GGNavigationAdapter,
    GGNavigationListener,
    GGResetListener,
    GGTileCollisionListener,
    GGWindowStateListener,
)
from .world._sound import GGSound, SoundPlayer, is_muted, remember_mute, set_muted
from .world._text_actor import TextActor
from .world._text_field import GGTextField
from .world.background._background import GGBackground
from .world.background._panel import GGPanel
from .world.background._tile_map import GGTileMap
from .world.collisions._figures import GGCircle, GGRectangle

__all__ = [
    "Actor",
    "ArcadeLayer",
    "Camera",
    "Cleanable",
    "Color",
    "Focus",
    "Font",
    "GGActListener",
    "GGActorCollisionListener",
    "GGBackground",
    "GGBitmap",
    "GGButton",
    "GGButtonBase",
    "GGButtonListener",
    "GGButtonOverListener",
    "GGCheckButton",
    "GGCheckButtonListener",
    "GGCircle",
    "GGExitListener",
    "GGKeyListener",
    "GGKeyRepeatListener",
    "GGMaze",
    "GGMouse",
    "GGMouseListener",
    "GGMouseTouchListener",
    "GGNavigationAdapter",
    "GGNavigationListener",
    "GGPanel",
    "GGRadioButton",
    "GGRadioButtonGroup",
    "GGRadioButtonListener",
    "GGRectangle",
    "GGResetListener",
    "GGSound",
    "GGTextField",
    "GGTileCollisionListener",
    "GGTileMap",
    "GGToggleButton",
    "GGToggleButtonListener",
    "GGVector",
    "GGWindowStateListener",
    "GameGrid",
    "GridMap",
    "KeyEvent",
    "Location",
    "MapObject",
    "MessageLog",
    "ModelessOptionPane",
    "Monitor",
    "Panel",
    "Point",
    "QuitPane",
    "SoundPlayer",
    "Storage",
    "TextActor",
    "TextEntry",
    "Theme",
    "ToolBar",
    "ToolBarAdapter",
    "ToolBarItem",
    "ToolBarListener",
    "ToolBarSeparator",
    "ToolBarStack",
    "ToolBarText",
    "Translation",
    "animate",
    "ask_int",
    "ask_text",
    "ask_yes_no",
    "cut_gif",
    "cut_sheet",
    "delay",
    "find_path",
    "get_clipboard",
    "get_language",
    "is_animated",
    "is_muted",
    "now",
    "read_line",
    "remember_mute",
    "run",
    "set_clipboard",
    "set_language",
    "set_muted",
    "set_pixel_art",
    "show_message",
    "show_screen",
    "spawn",
    "stop_animation",
]

# A pickle names the file that its class was in, and release 1.0.0 had the values in the world.
for _file in ("awt", "keys", "location", "maze", "mouse", "vector"):
    _now = "events" if _file in ("keys", "mouse") else _file
    _sys.modules[f"actorgrid.world._{_file}"] = _sys.modules[f"actorgrid.values._{_now}"]
