import pytest

from actorgrid import MessageLog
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


def test_from_the_menu_it_has_a_window_that_talks_to_the_console(printed, monkeypatch):
    with play(main, "--name", "Ada") as ada:
        monkeypatch.setenv("ACTORGRID_FROM_MENU", "1")
        with play(main, "--name", "Ben") as ben:
            printed(ben)
            ben.type_text("你好\n \n")
            assert printed(ada) == ["Ben: 你好"]
            ada.answer("hello")
            ada.advance(100)
            log = ben.grid.get_actors(MessageLog)[0]
            assert log.get_messages()[-2:] == ["Ben: 你好", "Ada: hello"]
            ada.close()
            ben.advance(1000)
            assert "start the chat again" in log.get_messages()[-1] and ben.exit_code is None
            ben.close_window()
            assert ben.exit_code == 0
