from board_games import launch  # noqa: F401
from net.conftest import no_relay_settings  # noqa: F401
