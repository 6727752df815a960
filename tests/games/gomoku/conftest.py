from board_games import launch  # noqa: F401
