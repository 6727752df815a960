import pytest

from actorgrid.net import Relay
from actorgrid.testing import play
from actorgrid_games.examples.chat import main


@pytest.fixture
def printed(capsys):
    def lines(session):
        session.advance(100)
        return capsys.readouterr().out.splitlines()

    return lines


def test_two_copies_talk_with_no_relay_started(printed):
    with play(main, "--name", "Zoë") as zoe:
        assert "runs the relay" in printed(zoe)[0]
        with play(main, "--name", "小明") as ming:
            assert {"* Zoë is here.", "* 小明 is here."} < set(printed(ming))
            ming.answer("你好")
            assert printed(zoe) == ["小明: 你好"]
            ming.answer(" /Quit ")
            assert printed(zoe) == ["* 小明 has left."]
            assert (ming.exit_code, zoe.exit_code) == (0, None)
        zoe.answer(None)
        assert zoe.exit_code == 0


def test_rooms_are_apart(printed):
    with play(Relay), play(main) as one, play(main, "--room", "attic"):
        printed(one)
        one.answer("anybody?")
        assert printed(one) == []


def test_control_characters_are_not_printed_and_a_long_line_is_refused(printed):
    with play(Relay), play(main, "--name", "a") as one, play(main):
        printed(one)
        one.answer("x\x1b[2J\x9by\u202e")
        assert printed(one) == ["a: x[2Jy"]
        one.answer("x" * 9000)
        (refusal,) = printed(one)
        assert refusal.startswith("* ") and "192" in refusal
        assert one.exit_code is None


def test_the_chat_ends_when_the_relay_does(printed):
    with play(Relay) as relay, play(main) as one:
        printed(one)
        relay.close()
        one.advance(1000)
        assert one.exit_code == 1


@pytest.mark.parametrize("args", [("--relay", "localhost:port"), ("--room", " ")])
def test_a_bad_option_is_a_usage_error(args, capsys):
    with play(main, *args) as session:
        assert session.exit_code == 2
    assert "actorgrid play chat: error:" in capsys.readouterr().err
