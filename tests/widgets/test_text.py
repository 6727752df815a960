import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import added

from actorgrid import (
    Font,
    GGMouse,
    MessageLog,
    TextActor,
    TextEntry,
    ask_int,
    ask_text,
    ask_yes_no,
    show_message,
    spawn,
)
from actorgrid.graphics._fonts import shortened, text_width, wrap
from actorgrid.runtime._scheduler import current
from actorgrid.testing import play


@pytest.fixture
def entry(session):
    entry = added(session.grid, TextEntry(200, max_length=12), 5, 1)
    session.click(220, 60)
    return entry


def test_editing(session, entry):
    session.type_text("Grüße你好")
    for key in ("left", "backspace", "home", "delete", "x", "end", "!"):
        session.press_key(key)
    assert entry.get_text() == "xrüße好!"
    session.press_key("left", shift=True)
    session.press_key("x", control=True)
    session.click(122, 60)
    session.press_key("v", control=True)
    assert entry.get_text() == "!xrüße好"


def test_a_paste_becomes_one_clean_line_within_the_limit(session, entry):
    current().host.set_clipboard("\ufeffa\r\nb\x1b\tu\u0308" + "z" * 10**6)
    session.press_key("v", control=True)
    assert entry.get_text() == "a b üzzzzzz"


def test_an_entry_has_the_keyboard_only_while_it_has_the_focus(session, entry):
    entered, other = [], added(session.grid, TextEntry(200, "old"), 5, 3)
    entry.add_entry_listener(entered.append)
    session.type_text("a\n\tnew")
    assert (entered, other.get_text(), session.grid.kbhit()) == (["a"], "new", False)
    session.click(5, 390)
    session.type_text("b")
    assert (other.get_text(), session.grid.get_key_char()) == ("new", "b")
    entry.focus()
    entry.remove_self()
    session.type_text("c")
    assert (entry.get_text(), session.grid.get_key_char()) == ("a", "c")


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.text("ab W五，\n", max_size=60), st.integers(30, 200))
def test_wrapping_fits_and_loses_nothing(text, width):
    lines = wrap(text, Font(), width)
    assert all(text_width(line, Font()) <= width for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert text_width(shortened(text, Font(), width), Font()) <= width


def test_the_log_follows_the_latest_unless_scrolled_back(session):
    log = added(session.grid, MessageLog(200, 60), 5, 5)

    def text():
        return session.screenshot().crop((120, 190, 290, 250))

    log.add_message("first")
    log.add_message("second")
    top = text()
    log.add_message("x" * 200)
    bottom = text()
    session.scroll(220, 220, 99)
    log.add_message("x" * 200)
    assert text() == top != bottom
    session.drag(314, 200, 314, 248)
    assert text() == bottom
    for number in range(600):
        log.add_message(number)
    assert log.get_messages() == [str(number) for number in range(100, 600)]
    log.clear()
    assert log.get_messages() == []


@pytest.mark.parametrize(
    ("ask", "answers", "result"),
    [
        (ask_text, ["房间 7"], "房间 7"),
        (ask_text, [None], None),
        (lambda prompt: ask_text(prompt, "given"), [True], "given"),
        (lambda prompt: ask_text(prompt, "given"), [""], ""),
        (ask_int, ["1.5", "", " -１２ "], -12),
        (lambda prompt: ask_int(prompt, 0), [True], 0),
        (ask_int, ["x", None], None),
        (ask_yes_no, [True], True),
        (ask_yes_no, [False], False),
        (show_message, [True], None),
    ],
)
def test_dialogs_wait_and_work_before_any_grid(ask, answers, result):
    results = []
    with play(lambda: results.append(ask("Well?"))) as session:
        for answer in answers:
            assert results == [] and session.dialog_text == "Well?"
            session.answer(answer)
        assert results == [result] and session.exit_code == 0


def test_a_dialog_from_a_handler_takes_the_input_and_cycles_go_on(session):
    results = []
    session.grid.add_mouse_listener(
        lambda _: results.append(ask_yes_no("x" * 10**6)), GGMouse.l_click
    )
    session.grid.do_run()
    session.click(5, 5)
    session.click(5, 5)
    session.advance(950)
    assert session.screenshot().height < 600
    session.click_button("Yes")
    session.click(5, 5)
    session.close_window()
    assert (results, session.grid.get_nb_cycles(), session.exit_code) == ([True, False], 10, None)


def test_a_number_must_keep_within_its_limits(session):
    answers = []
    spawn(lambda: answers.append(ask_int("Bet?", minimum=1, maximum=100)))
    for typed in (0, 101, 100):
        session.answer(typed)
    assert answers == [100]


def test_a_text_keeps_within_its_greatest_width():
    text = TextActor("word " * 50, max_width=100)
    assert 80 < text.get_text_width() <= 100 and text.get_text() == "word " * 50
    text.set_text("word")
    assert text.get_text_width() == TextActor("word").get_text_width()
