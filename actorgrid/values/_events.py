"""What key and mouse listeners are told."""

from dataclasses import dataclass
from typing import ClassVar

NO_KEY = 65535


@dataclass(frozen=True)
class KeyEvent:
    """A key going down or up. The codes are AWT's."""

    VK_BACK_SPACE, VK_TAB, VK_ENTER, VK_ESCAPE, VK_DELETE, VK_INSERT = 8, 9, 10, 27, 127, 155
    VK_SHIFT, VK_CONTROL, VK_ALT, VK_PAUSE, VK_CAPS_LOCK = range(16, 21)
    VK_SPACE, VK_PAGE_UP, VK_PAGE_DOWN, VK_END, VK_HOME = range(32, 37)
    VK_LEFT, VK_UP, VK_RIGHT, VK_DOWN = range(37, 41)
    VK_COMMA, VK_MINUS, VK_PERIOD, VK_SLASH = range(44, 48)
    VK_0, VK_1, VK_2, VK_3, VK_4, VK_5, VK_6, VK_7, VK_8, VK_9 = range(48, 58)
    VK_A, VK_B, VK_C, VK_D, VK_E, VK_F, VK_G, VK_H, VK_I, VK_J, VK_K, VK_L, VK_M = range(65, 78)
    VK_N, VK_O, VK_P, VK_Q, VK_R, VK_S, VK_T, VK_U, VK_V, VK_W, VK_X, VK_Y, VK_Z = range(78, 91)
    VK_NUMPAD0, VK_NUMPAD1, VK_NUMPAD2, VK_NUMPAD3, VK_NUMPAD4 = range(96, 101)
    VK_NUMPAD5, VK_NUMPAD6, VK_NUMPAD7, VK_NUMPAD8, VK_NUMPAD9 = range(101, 106)
    VK_MULTIPLY, VK_ADD, VK_SUBTRACT, VK_DIVIDE = 106, 107, 109, 111
    VK_F1, VK_F2, VK_F3, VK_F4, VK_F5, VK_F6 = range(112, 118)
    VK_F7, VK_F8, VK_F9, VK_F10, VK_F11, VK_F12 = range(118, 124)
    VK_SEMICOLON, VK_EQUALS, VK_PLUS = 59, 61, 521

    _code: int
    _char: str = chr(NO_KEY)
    _shift: bool = False
    _control: bool = False

    def __repr__(self) -> str:
        name = KEY_NAMES.get(self._code)
        return f"<KeyEvent {f'VK_{name}' if name else repr(self._char)}>"

    def get_key_code(self) -> int:
        """Which key it is. Digits and capital letters have their ASCII codes."""
        return self._code

    def get_key_char(self) -> str:
        """The character that it types, or chr(65535)."""
        return self._char

    def is_shift_down(self) -> bool:
        """Whether Shift is held."""
        return self._shift

    def is_control_down(self) -> bool:
        """Whether Control, or Command on a Mac, is held."""
        return self._control


KEY_CODES: dict[str, int] = {n[3:]: code for n, code in vars(KeyEvent).items() if n[:3] == "VK_"}
"""The codes by their names without VK_."""
KEY_NAMES = {code: name for name, code in KEY_CODES.items()}


@dataclass(frozen=True)
class GGMouse:
    """One mouse event. Join the constants with | to make a mask."""

    idle: ClassVar[int] = 0
    l_press: ClassVar[int] = 1
    l_release: ClassVar[int] = 2
    l_click: ClassVar[int] = 4
    l_d_click: ClassVar[int] = 8
    l_drag: ClassVar[int] = 16
    r_press: ClassVar[int] = 32
    r_release: ClassVar[int] = 64
    r_click: ClassVar[int] = 128
    r_d_click: ClassVar[int] = 256
    r_drag: ClassVar[int] = 512
    enter: ClassVar[int] = 1024
    leave: ClassVar[int] = 2048
    move: ClassVar[int] = 4096
    wheel_up: ClassVar[int] = 8192
    wheel_down: ClassVar[int] = 16384

    _event: int
    _x: int
    _y: int

    def __repr__(self) -> str:
        name = next(name for name, value in vars(GGMouse).items() if value == self._event)
        return f"<GGMouse {name} at ({self._x}, {self._y})>"

    def get_event(self) -> int:
        """What happened: exactly one of the constants."""
        return self._event

    def get_x(self) -> int:
        """Pixels from the grid's left edge."""
        return self._x

    def get_y(self) -> int:
        """Pixels from the grid's top edge."""
        return self._y


def checked_mask(mask: int) -> int:
    """`mask` itself, if it is made of GGMouse's constants."""
    if not isinstance(mask, int) or not 0 <= mask < 2 * GGMouse.wheel_down:
        raise ValueError(f"A mouse mask is like GGMouse.l_click | GGMouse.move, not {mask!r}.")
    return mask


def for_button(left_event: int, right: bool) -> int:
    """An event of the left button, or its twin for the right one."""
    return left_event << 5 if right else left_event


BUTTON_EVENTS = {
    for_button(event, side == "right"): (side, action)
    for side in ("left", "right")
    for event, action in (
        (GGMouse.l_press, "pressed"),
        (GGMouse.l_release, "released"),
        (GGMouse.l_click, "clicked"),
        (GGMouse.l_d_click, "double_clicked"),
    )
}
"""The words by which the listeners of cards and tool bars name them."""
