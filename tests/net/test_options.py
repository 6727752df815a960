import pytest

from actorgrid.net import network_parser, one_line


@pytest.mark.parametrize("flag", ["--relay", "--join"])
def test_both_spellings_join(flag):
    options = network_parser("game", name="anna").parse_args([flag, "there:1"])
    assert vars(options) == {"name": "anna", "relay": "there:1", "host": False}


def test_a_game_without_names_has_no_such_option():
    assert vars(network_parser("game").parse_args(["--host"])) == {"relay": None, "host": True}


@pytest.mark.parametrize(
    ("text", "length", "shown"),
    [
        (" a\r\n\tb\u2028c ", None, "a b c"),
        ("a \u202e b\u2066\u200b\x1b\ud800\ufeff", None, "a b"),
        ("e\u200b\u0301x", 1, "é"),
        ("ab cd", 3, "ab"),
    ],
)
def test_one_line(text, length, shown):
    assert one_line(text, length) == shown
