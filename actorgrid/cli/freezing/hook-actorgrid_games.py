"""Adds the games' own files, such as an opponent's weights."""

from actorgrid.cli.freezing._packages import data_of

datas = data_of("actorgrid_games")
