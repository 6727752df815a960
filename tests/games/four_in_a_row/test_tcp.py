"""TCP Four in a Row, with several copies on the virtual network."""

import random
from contextlib import ExitStack

import pytest
from net.rig import Player, stop

from actorgrid.net import Relay
from actorgrid.testing import play
from actorgrid_games.four_in_a_row.pieces import Token
from actorgrid_games.four_in_a_row.rules import Board
from actorgrid_games.four_in_a_row.tcp import MOVE_INFO, TcpFourInARow
from actorgrid_games.four_in_a_row.tcp_guarded import GuardedFourInARow

WAITING = "Connected. Waiting for a partner..."
MY_START, YOUR_START = "Game started.   It is you to play.", "Game started.   Wait to play."
FIRST_WINS = [0, 1, 0, 1, 0, 1, 0]
DRAW = [int(column) for column in "010101101010232323323232454545545454666666"]


@pytest.fixture
def start():
    with ExitStack() as stack:

        def start(program=GuardedFourInARow, *args):
            if program is GuardedFourInARow:
                args = args or ("abc",)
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


def click(session, column, ms=1500):
    session.click(70 * column + 35, 245)
    session.advance(ms)


def take_turns(first, second, columns, ms=1500):
    for number, column in enumerate(columns):
        click((first, second)[number % 2], column, ms)


def columns(session):
    return ["".join(reversed(column)).strip() for column in session.grid.game_state]


def send(session, player, *texts):
    for text in texts:
        player.node.send_message(text)
    session.advance(1500)


each_port = pytest.mark.parametrize("port", [TcpFourInARow, GuardedFourInARow])


@each_port
@pytest.mark.parametrize("other_port", [TcpFourInARow, GuardedFourInARow])
def test_a_game_and_a_rematch(start, port, other_port):
    start(Relay)
    yellow = start(port)
    assert yellow.status_text == WAITING
    red = start(other_port)
    assert (red.grid.get_title(), red.status_text) == ("Your color: Red", MY_START)
    assert (yellow.grid.get_title(), yellow.status_text) == ("Your color: Yellow", YOUR_START)
    click(yellow, 5)
    take_turns(red, yellow, FIRST_WINS)
    assert columns(red) == columns(yellow) == ["rrrr", "yyy", "", "", "", "", ""]
    assert red.status_text == "You won! Wait for partner to challenge you."
    click(red, 3)
    assert yellow.status_text == "You lost! Click on the board to play again."
    click(yellow, 3)
    assert (yellow.status_text, red.status_text) == (MY_START, YOUR_START)
    take_turns(yellow, red, [2, 2])
    assert columns(red) == columns(yellow) == ["", "", "yr", "", "", "", ""]


@each_port
def test_the_commands_on_the_wire(start, raw, port):
    start(Relay)
    java, red = raw(), start(port)
    red.move_mouse(175, 100)
    click(red, 2)
    send(red, java, "d4")
    assert red.grid.token.get_x() == 4
    send(red, java, "m4")
    click(red, 2)
    assert (red.status_text, columns(red)[2]) == (MOVE_INFO, "r"), "the partner is not ready yet"
    send(red, java, "r")
    click(red, 2)
    assert java.messages == [("four(1)", text) for text in ["s", "d2", "m2", "r", "m2", "r"]]


@each_port
def test_a_third_is_turned_away_and_a_leaver_is_replaced(start, port):
    start(Relay)
    yellow, red = start(port), start(port)
    click(red, 0)
    third = start(port)
    assert third.status_text == "Game in progress. Terminating now..."
    click(yellow, 1, 4500)
    assert third.exit_code == 0
    assert columns(red)[:2] == columns(yellow)[:2] == ["r", "y"]
    click(red, 0, 300)
    yellow.close()
    red.advance(2000)
    assert red.status_text == "Partner disconnected. Waiting for a partner..."
    assert red.grid.get_actors(Token) == []
    newcomer = start(port)
    take_turns(newcomer, red, [6, 6])
    assert columns(red) == columns(newcomer) == ["", "", "", "", "", "", "ry"]


def test_a_full_column_and_a_draw(start):
    yellow, red = start(), start()
    take_turns(red, yellow, DRAW[:12])
    click(red, 0)
    assert red.status_text == "This column is full."
    take_turns(red, yellow, DRAW[12:])
    assert red.status_text == "It's a draw! Wait for partner to challenge you."
    assert yellow.status_text == "It's a draw! Click on the board to play again."
    click(yellow, 0)
    assert (yellow.status_text, red.status_text) == (MY_START, YOUR_START)


@pytest.mark.parametrize("seed", range(2))
def test_eager_players_on_unequal_computers_follow_the_rules(start, seed):
    """Both click all the time, so `r` and `o` reach the slow one while its token is falling."""
    chance = random.Random(seed)
    players = [start(), start()]
    slow = players[seed % 2]
    slow.grid.set_simulation_period(60)
    players[1 - seed % 2].grid.set_simulation_period(5)
    slow.set_latency(20 * seed)
    landings = [[], []]
    for session, landed in zip(players, landings, strict=True):

        def note(loc, player, grid=session.grid, landed=landed):
            type(grid).token_arrived(grid, loc, player)
            landed.append((loc.x, player, grid.is_over))

        session.grid.token_arrived = note
    while sum(over for *_, over in landings[0]) < 3:
        assert len(landings[0]) < 130 and slow.grid.get_nb_cycles() < 20_000, "the game is stuck"
        click(chance.choice(players), chance.randrange(7), 60)
    slow.advance(5000)
    assert landings[0] == landings[1]
    board = Board()
    for column, _, over in landings[0]:
        board.play(column)
        assert board.is_over == over
        board = Board() if over else board


def test_a_rematch_asked_while_the_winning_token_still_falls_is_kept(start):
    yellow, red = start(), start()
    take_turns(red, yellow, FIRST_WINS[:-1])
    red.grid.set_simulation_period(200)
    click(red, 0, 1000)
    click(yellow, 3, 100)
    click(yellow, 3, 100)
    assert (yellow.status_text, red.grid.is_over) == ("Waiting for your partner...", False)
    red.advance(5000)
    assert (yellow.status_text, red.status_text) == (MY_START, YOUR_START)


def test_bad_messages_change_nothing(start, raw):
    game = start()
    partner, stranger = raw(), raw()

    def everything():
        answers = [text for sender, text in partner.messages if sender == "four"]
        picture = hash(game.screenshot().tobytes())
        return picture, columns(game), game.status_text, game.grid.mouse_enabled, answers

    def assert_ignored(*texts):
        before = everything()
        send(game, partner, *texts, "m", "m7", "m-1", "m٣", "m11", "d9", "sr", "S", "x", " ", "棋")
        send(game, stranger, "s", "r", "o", "m3", "d3")
        assert everything() == before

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
    assert game.grid.is_over


def test_the_survivor_takes_the_relay_over(start):
    holder, survivor = start(), start()
    click(survivor, 3, 200)
    holder.close()
    survivor.advance(100)
    assert (survivor.status_text, survivor.grid.get_actors(Token)) == (WAITING, [])
    newcomer = start()
    take_turns(newcomer, survivor, [1, 1])
    assert columns(newcomer) == columns(survivor) == ["", "ry", "", "", "", "", ""]


def test_the_survivor_takes_over_a_port_that_is_freed_a_little_later(start):
    relay, survivor = start(Relay), start()
    survivor.cut_links()
    survivor.advance(10)
    relay.close()
    survivor.advance(200)
    assert survivor.status_text == WAITING


def test_a_relay_that_refuses_is_reported(start):
    start(lambda: Relay(relay_id="private"))
    game = start()
    game.advance(1000)
    assert game.status_text == "Not connected. Trying again..."
    assert game.grid.tcp_node.get_error().endswith("the relay id is wrong.")


def test_hosting_shows_the_address_that_the_partner_needs(start):
    host = start(GuardedFourInARow, "五子棋", ":9000", True)
    assert host.grid.invitation == "Address for your partner: 192.0.2.10:9000"
    guest = start(GuardedFourInARow, " 五子棋 ", "192.0.2.10:9000")
    assert (guest.status_text, host.status_text) == (MY_START, YOUR_START)
    rival = start(GuardedFourInARow, "abc", ":9000", True)
    assert "0.0.0.0:9000: the port is in use" in rival.dialog_text
    rival.answer()
    assert rival.exit_code == 1


def test_a_named_relay_is_awaited_and_never_replaced(start):
    game = start(GuardedFourInARow, "abc", "localhost")
    assert game.status_text == "Not connected. Trying again..."
    start(Relay).advance(2000)
    assert game.status_text == WAITING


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
    assert len(red.grid.get_actors(Token)) == len(yellow.grid.get_actors(Token)) == 5


def slowly(*games):
    """Fewer cycles make a long wait quick."""
    for game in games:
        game.grid.set_simulation_period(1000)


@pytest.mark.parametrize("own_relay", [False, True])
def test_a_game_survives_a_stop_of_each_program(start, own_relay):
    programs = [start(Relay)] if own_relay else []
    yellow, red = start(), start()
    players = [red, yellow]
    for column, program in enumerate([*programs, yellow, red]):
        click(players[0], column, 1)  # It is under way.
        slowly(red, yellow)
        stop(90_000, program)
        for game in players:
            game.grid.set_simulation_period(25)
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
        click(yellow, 3, 1 if lost == "request" else 150)
    red.cut_links()
    red.advance(4000)
    if lost != "confirmation":
        assert yellow.status_text == "You lost! Click on the board to play again."
        click(yellow, 3)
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
    assert (again.messages, game.grid.get_actors(Token)) == ([], [])
    send(game, again, "b0,0,1,010", "c0,0,1,010")
    assert (again.messages[0], columns(game)[:2]) == (("four", "c1,0,0,010"), ["rr", "y"])


def test_the_room_is_asked_for_until_it_will_do(start):
    game = start(GuardedFourInARow, "ab")
    for answer in [" a ", "x" * 251, " abc "]:
        assert game.status_text == ""
        game.answer(answer)
        game.advance(50)
    assert (game.status_text, game.grid.session_id) == (WAITING, "&4()xrabc")
