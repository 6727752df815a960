"""TCP Four in a Row, with several copies on the virtual network."""

import random
from contextlib import ExitStack

import pytest
from board_games import banner, headline, plates, press, write
from net.rig import Player, stop
from texts import shown_texts

from actorgrid.net import Relay
from actorgrid.testing import play
from actorgrid_games.four_in_a_row import link
from actorgrid_games.four_in_a_row.drawn_board import hole
from actorgrid_games.four_in_a_row.pieces import Token
from actorgrid_games.four_in_a_row.rules import Board
from actorgrid_games.four_in_a_row.start import main
from actorgrid_games.four_in_a_row.tcp import MOVE_INFO, TcpFourInARow

WAITING, NOT_CONNECTED = "Waiting for a partner", "Not connected"
FIRST_WINS = [0, 1, 0, 1, 0, 1, 0]
DRAW = [int(column) for column in "010101101010232323323232454545545454666666"]


@pytest.fixture
def start():
    with ExitStack() as stack:

        def start(program=main, *args):
            if program is main:
                args = args or ("--room", "abc")
            session = stack.enter_context(play(program, *args))
            if program is TcpFourInARow:
                session.answer("abc")
            session.advance(50)
            return session

        yield start


@pytest.fixture
def raw(start):
    """Starts a bare node in the games' room, and gives it."""

    def raw():
        made = []
        start(lambda: made.append(Player(None, "four", "&4()xrabc")))
        return made[0]

    return raw


def is_literal(session):
    return isinstance(session.grid, TcpFourInARow)


def x_of(session, column):
    return 70 * column + 35 if is_literal(session) else hole((column, 0))[0]


def click(session, column, ms=1500):
    session.click(x_of(session, column), 245)
    session.advance(ms)


def ask_for_rematch(session, ms=1500):
    session.click(245, 245) if is_literal(session) else session.click_button("Rematch")
    session.advance(ms)


def to_move(*sessions):
    """Who is told to move, in a game that has just begun."""
    return [s.status_text.startswith(("Game started.   It is you", "Your turn")) for s in sessions]


def take_turns(first, second, columns, ms=1500):
    for number, column in enumerate(columns):
        click((first, second)[number % 2], column, ms)


def columns(session):
    if is_literal(session):
        return ["".join(reversed(column)).strip() for column in session.grid.game_state]
    tokens = sorted(session.grid.drawn.tokens.items(), reverse=True)
    return ["".join("ry"[t.get_id_visible()] for c, t in tokens if c[0] == x) for x in range(7)]


def send(session, player, *texts):
    for text in texts:
        player.node.send_message(text)
    session.advance(1500)


each_port = pytest.mark.parametrize("port", [TcpFourInARow, main])


@each_port
@pytest.mark.parametrize("other_port", [TcpFourInARow, main])
def test_a_game_and_a_rematch(start, port, other_port):
    start(Relay)
    yellow = start(port)
    assert WAITING in yellow.status_text
    red = start(other_port)
    assert to_move(red, yellow) == [True, False]
    click(yellow, 5)
    take_turns(red, yellow, FIRST_WINS)
    assert columns(red) == columns(yellow) == ["rrrr", "yyy", "", "", "", "", ""]
    ask_for_rematch(red)
    for session, ours, literal in ((red, "You win", "You won!"), (yellow, "You lose", "You lost!")):
        if is_literal(session):
            assert session.status_text.startswith(literal)
        else:
            assert banner(session) == [ours, "Red has four in a row."]
            assert len(session.grid.drawn.marks) == 4
    ask_for_rematch(yellow)
    assert to_move(red, yellow) == [False, True]
    take_turns(yellow, red, [2, 2])
    assert columns(red) == columns(yellow) == ["", "", "yr", "", "", "", ""]
    if not is_literal(red):
        assert plates(red) == [("Your partner (Yellow)", 0), ("You (Red)", 1)]
        assert red.sounds == ["click"] * 7 + ["notify", "click", "click"]


@each_port
def test_the_commands_on_the_wire(start, raw, port):
    start(Relay)
    java, red = raw(), start(port)
    red.move_mouse(x_of(red, 2), 100)
    click(red, 2)
    send(red, java, "d4")
    hanging = red.grid.token if is_literal(red) else red.grid.drawn.hovering
    assert hanging.get_pixel_location().x == x_of(red, 4)
    send(red, java, "m4")
    click(red, 2)
    assert columns(red)[2] == "r", "the partner is not ready yet"
    send(red, java, "r")
    if is_literal(red):  # The game has kept the click.
        assert red.status_text == MOVE_INFO
        click(red, 2)
    assert java.messages == [("four(1)", text) for text in ["s", "d2", "m2", "r", "m2", "r"]]


@each_port
def test_a_third_is_turned_away_and_a_leaver_is_replaced(start, port):
    start(Relay)
    yellow, red = start(port), start(port)
    click(red, 0)
    third = start(port)
    if is_literal(third):
        assert third.status_text == "Game in progress. Terminating now..."
    else:
        assert "Two players are in this room already." in " ".join(shown_texts(third))
    click(yellow, 1, 4500)
    assert third.exit_code == (0 if is_literal(third) else None)
    assert columns(red)[:2] == columns(yellow)[:2] == ["r", "y"]
    click(red, 0, 300)
    yellow.close()
    red.advance(2000)
    if is_literal(red):
        assert red.status_text == "Partner disconnected. Waiting for a partner..."
        assert red.grid.get_actors(Token) == []
    else:
        assert (banner(red), columns(red)[0]) == (["Your partner is away", "Room: abc"], "rr")
    newcomer = start(port)
    take_turns(newcomer, red, [6, 6])
    assert columns(red) == columns(newcomer) == ["", "", "", "", "", "", "ry"]


def test_a_full_column_and_a_draw(start):
    yellow, red = start(), start()
    take_turns(red, yellow, DRAW[:12])
    click(red, 0)
    assert red.status_text == "This column is full."
    take_turns(red, yellow, DRAW[12:])
    assert banner(red) == banner(yellow) == ["Draw", "The board is full."]
    assert [s.grid.page.rematch.is_enabled() for s in (red, yellow)] == [False, True]
    yellow.press_key("enter")
    yellow.advance(100)
    assert to_move(red, yellow) == [False, True]


@each_port
@pytest.mark.parametrize("seed", range(2))
def test_eager_players_on_unequal_computers_follow_the_rules(start, monkeypatch, port, seed):
    """Both click all the time, so `r` and `o` come while a token is falling."""
    start(Relay)
    chance = random.Random(seed)
    players = [start(program) for program in (main, port)[:: 1 if seed else -1]]
    players[seed].set_latency(20 * seed)
    landings, note_move = {session.grid: [] for session in players}, link.Link.note_move

    def note(self, column):
        note_move(self, column)
        landings[self.on_change.__self__.window].append((column, self.record.board().is_over))

    def note_literal(grid, loc, player, arrive=TcpFourInARow.token_arrived):
        arrive(grid, loc, player)
        landings[grid].append((loc.x, grid.is_over))

    monkeypatch.setattr(link.Link, "note_move", note)
    monkeypatch.setattr(TcpFourInARow, "token_arrived", note_literal)
    one, other = landings.values()
    for _ in range(3000):
        session = chance.choice(players)
        if is_literal(session) and session.grid.is_over:
            ask_for_rematch(session, 200)  # It has no guard against its player's haste.
        elif is_literal(session) or not session.grid.drawn.board.is_over:
            click(session, chance.randrange(7), 150)
        else:
            ask_for_rematch(session, 60)
        if sum(over for _, over in one) == 2:
            break
    else:
        pytest.fail("the game is stuck")
    session.advance(1500)
    assert one == other
    board = Board()
    for column, over in one:
        board.play(column)
        assert board.is_over == over
        board = Board() if over else board


def test_a_rematch_asked_while_the_winning_token_still_falls_is_kept(start, raw):
    start(Relay)
    loser, red = raw(), start()
    for _ in range(3):
        click(red, 0)
        send(red, loser, "m1", "r")
    click(red, 0, 0)
    send(red, loser, "o", "o")
    assert [text for _, text in loser.messages[-2:]] == ["m0", "o"]
    assert (headline(red), columns(red)) == ("Your partner's turn", [""] * 7)


def test_a_rematch_is_asked_for_once_and_only_when_the_javas_token_has_landed(start, raw):
    game, winner = start(), raw()
    send(game, winner, "s")
    for _ in range(3):
        send(game, winner, "m0", "r")
        click(game, 1)
    winner.node.send_message("m0")
    game.advance(100)
    for tries in range(20):
        asked = [text for _, text in winner.messages].count("o")
        assert asked == 0 or tries * 100 > 3 * link.JAVA_ROW_MS
        ask_for_rematch(game, 100)
    assert (asked, headline(game)) == (1, "Waiting for your partner…")


def test_bad_messages_change_nothing(start, raw):
    game = start()
    partner, stranger = raw(), raw()

    def everything():
        answers = [text for sender, text in partner.messages if sender == "four"]
        picture = hash(game.screenshot().tobytes())
        return picture, columns(game), game.status_text, game.grid.drawn.offered, answers

    def assert_ignored(*texts):
        before = everything()
        send(game, partner, *texts, "m", "m7", "m-1", "m٣", "m11", "d9", "sr", "S", "x", " ", "棋")
        send(game, stranger, "s", "r", "o", "m3", "d3")
        assert everything() == before

    game.advance(1000)
    assert_ignored("r", "o", "m3", "d3")
    send(game, partner, "s")
    assert_ignored("s", "r", "o")
    for _ in range(3):
        send(game, partner, "m0", "m1")
        assert_ignored("s", "o", "m3", "d3")
        send(game, partner, "r")
        click(game, 0)
    assert_ignored("m0")
    for _ in range(3):
        send(game, partner, "m1", "r")
        click(game, 2)
    send(game, partner, "m1")
    assert columns(game)[:3] == ["ryryry", "rrrr", "yyy"]
    assert_ignored("s", "r", "o", "m3", "d3")
    stranger.node.disconnect()
    assert_ignored()
    assert banner(game)[0] == "You lose"


@pytest.mark.parametrize("how", ["killed", "leaves"])
def test_the_survivor_takes_the_relay_over(start, how):
    holder, survivor = start(), start()
    click(survivor, 3, 200)
    if how == "killed":
        holder.close()
    else:
        press(holder, "Leave")
        holder.answer(True)
    survivor.advance(300)
    assert survivor.grid.page.link.state == "alone"
    newcomer = start()
    take_turns(newcomer, survivor, [1, 1])
    assert columns(newcomer) == columns(survivor) == ["", "ry", "", "", "", "", ""]


def test_the_survivor_takes_over_a_port_that_is_freed_a_little_later(start):
    relay, survivor = start(Relay), start()
    survivor.cut_links()
    survivor.advance(10)
    relay.close()
    survivor.advance(200)
    assert headline(survivor) == WAITING


def test_a_relay_that_refuses_is_reported(start):
    start(lambda: Relay(relay_id="private"))
    game = start()
    game.advance(1000)
    assert banner(game)[0] == NOT_CONNECTED and "the relay id is wrong." in banner(game)[1]


def test_hosting_shows_the_address_that_the_partner_needs(start):
    host = start(main, "--room", "五子棋", "--relay", ":9000", "--host")
    assert banner(host)[1] == "Room: 五子棋\nYour partner can join 192.0.2.10:9000"
    guest = start(main, "--room", " 五子棋 ", "--relay", "192.0.2.10:9000")
    assert to_move(guest, host) == [True, False]
    rival = start(main, "--room", "abc", "--relay", ":9000", "--host")
    assert "0.0.0.0:9000: the port is in use" in " ".join(shown_texts(rival))


def test_a_named_relay_is_awaited_and_never_replaced(start):
    game = start(main, "--room", "abc", "--relay", "localhost")
    assert headline(game) == NOT_CONNECTED
    start(Relay).advance(2000)
    assert headline(game) == WAITING


@pytest.mark.parametrize("args", [("--host",), ("--relay", "localhost"), ()])
def test_cancel_leads_back_and_lets_go_of_the_room_and_the_port(start, raw, args):
    game = start(main, "--room", "abc", *args)
    press(game, "Cancel", "Back", "Two players")
    start(Relay)
    watcher = raw()
    game.advance(5000)
    assert (watcher.node.get_personal_name(), watcher.company) == ("four", [])


def test_both_ends_notice_a_dead_link_within_30_seconds(start):
    relay, made = start(Relay), []
    start(lambda: made.append(Player(None, "stays")))
    start(lambda: made.append(Player(None, "goes"))).cut_links(silently=True)
    stays, goes = made
    relay.advance(19_000)
    assert (stays.company, goes.states[-1]) == (["+goes"], "CONNECTED")
    relay.advance(11_000)
    assert (stays.company, stays.states[-1]) == (["+goes", "-goes"], "CONNECTED")
    assert goes.node.get_error() == "Lost the relay at 127.0.0.1:8480: it does not answer."


@pytest.mark.parametrize("silently", [False, True])
def test_a_player_whose_link_broke_comes_back_to_the_game(start, silently):
    yellow, red = start(), start()
    take_turns(red, yellow, [0, 1])
    red.cut_links(silently=silently)
    click(red, 2, 30_000)  # With a silent cut, this move is made, but gets nowhere.
    assert red.exit_code is None, "its own dead link must not make it the third player"
    click(red, 2)
    click(yellow, 2)
    assert columns(red) == columns(yellow) == ["r", "y", "ry", "", "", "", ""]


@pytest.mark.parametrize("own_relay", [False, True])
def test_a_game_survives_a_stop_of_each_program(start, own_relay):
    programs = [start(Relay)] if own_relay else []
    yellow, red = start(), start()
    players = [red, yellow]
    for column, program in enumerate([*programs, yellow, red]):
        click(players[0], column, 1)  # It is under way.
        stop(90_000, program)
        red.advance(6000)
        players.reverse()
    click(players[0], 6)
    assert "".join(columns(red)) == "".join(columns(yellow)) == ("ryry" if own_relay else "ryr")


@pytest.mark.parametrize("lost", ["last move", "request", "confirmation"])
def test_a_broken_link_at_the_end_of_a_game_still_leads_to_the_rematch(start, lost):
    yellow, red = start(), start()
    take_turns(red, yellow, FIRST_WINS[:-1])
    red.set_latency(100)
    click(red, 0, 1 if lost == "last move" else 1500)
    if lost != "last move":
        ask_for_rematch(yellow, 1 if lost == "request" else 150)
    red.cut_links()
    red.advance(4000)
    if lost != "confirmation":
        assert banner(yellow)[0] == "You lose"
        ask_for_rematch(yellow)
    take_turns(yellow, red, [5, 5])
    assert columns(red) == columns(yellow) == ["", "", "", "", "", "yr", ""]


def test_a_partner_who_answers_late_still_gets_the_game_back(start):
    start(Relay)
    yellow, red = start(), start()
    take_turns(red, yellow, [0, 1])
    red.cut_links()
    stop(8000, yellow)
    red.advance(100)
    take_turns(red, yellow, [2, 2])
    assert columns(red) == columns(yellow) == ["r", "y", "ry", "", "", "", ""]


def test_with_a_java_partner_a_broken_link_leads_to_a_new_game(start):
    start(Relay)
    java, red = start(TcpFourInARow), start()
    take_turns(red, java, [0, 1])
    red.cut_links()
    red.advance(6000)
    take_turns(red, java, [2, 2])
    assert columns(red) == columns(java) == ["", "", "ry", "", "", "", ""]


def test_a_partner_cannot_come_back_with_a_better_position(start, raw):
    game, partner = start(), raw()
    send(game, partner, "s", "m0")
    send(game, partner, "r")
    click(game, 1)
    partner.node.disconnect()
    again = raw()
    lies = ["0,0,1,0100", "0,0,1,02", "0,0,1,", "1,0,0,01", "0,0,0,01", "0,1,0,", "0,0,1,017", ""]
    send(game, again, *(kind + lie for lie in lies for kind in "bc"))
    assert (again.messages, game.grid.drawn.offered, columns(game)[:2]) == ([], (), ["r", "y"])
    send(game, again, "b0,0,1,010", "c0,0,1,010")
    assert (again.messages[0], columns(game)[:2]) == (("four", "c1,0,0,010"), ["rr", "y"])


def test_the_room_is_asked_for_until_it_will_do(start):
    game = start(main, "--room", "x" * 251)
    for answer in [" a \n", " abc \n"]:
        assert "Enter a room name of 3 to 250 characters." in shown_texts(game)
        write(game, game.grid.page.name, answer)
    assert (headline(game), game.grid.page.link.room) == (WAITING, "abc")


def test_a_host_with_no_room_is_asked_for_one_and_enter_hosts(start):
    game = start(main, "--host")
    game.type_text("abc\n")
    assert banner(game) == [WAITING, "Room: abc\nYour partner can join 192.0.2.10:8480"]


def test_a_flood_from_the_partner_gets_no_answer_and_the_game_goes_on(start, raw):
    start(Relay)
    game, partner = start(), raw()
    send(game, partner, "s")
    for _ in range(4):
        send(game, partner, *["d0", "d6", "r", "o", "s", "b0,0,1,", "c0,0,1,"] * 10)
    send(game, partner, "m2", "r")
    click(game, 2)
    assert ([text for _, text in partner.messages], columns(game)[2]) == (["d2", "m2", "r"], "ry")
