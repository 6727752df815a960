"""The server and its clients on the virtual network, with no screen."""

import json
import random
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from lobby.rig import SERVER, Lobby, Raw
from net.rig import stop

from actorgrid.lobby.client._player_key import player_key, stored_secret
from actorgrid.net import LobbyGame, LobbyServer, Relay, TcpNode
from actorgrid.testing._host import VirtualHost
from actorgrid_games.examples.tic_tac_toe import GAME as TIC_TAC_TOE
from actorgrid_games.four_in_a_row.rules import Board as FourInARow
from actorgrid_games.gomoku.rules import Board as Gomoku
from actorgrid_games.reversi.server import REVERSI


@pytest.fixture
def lobby(rig):
    return rig.open()


def test_the_list_shows_live_who_sits_where(lobby):
    onlooker, anna = lobby.join("onlooker"), lobby.seat("  Änna 王 ", 3, 1)
    lobby.advance(200)
    assert onlooker.tables[3][1:3] == (["", "Änna 王"], ["free", "ready"])
    anna.get_up()
    lobby.advance(200)
    assert onlooker.tables[3].seats == anna.tables[3].seats == ["free", "free"]
    assert anna.table is None


def test_of_two_who_reach_for_one_seat_one_gets_it_and_the_other_is_told(lobby):
    anna, ben = lobby.join("anna"), lobby.join("ben")
    anna.sit_down(0, 0)
    ben.sit_down(0, 0)
    lobby.advance(20)
    assert anna.table.names == ["anna", ""]
    assert (ben.table, ben.problem) == (None, "anna already has that seat. Choose another.")


def test_play_begins_when_both_are_ready(lobby):
    anna, ben = lobby.seat("anna", 0, 0), lobby.join("ben")
    ben.sit_down(0, 1)
    lobby.advance(20)
    assert anna.table.phase == "waiting"
    assert not anna.play((3, 2))
    ben.ready()
    lobby.advance(20)
    assert anna.table.phase == ben.table.phase == "playing"


def test_only_what_changed_is_sent_and_only_to_that_table(lobby):
    players, others, raw = lobby.pair(), lobby.pair(1), lobby.raw()
    heard = len(raw.lines)
    lobby.move(players, (3, 2))
    assert players[0].moves == players[1].moves == [((3, 2), 0, [[3, 3]])]
    assert (others[0].moves, len(raw.lines)) == ([], heard)


def test_a_client_sends_nothing_useless(lobby, monkeypatch):
    anna, ben = lobby.pair()
    sent = []
    monkeypatch.setattr(TcpNode, "send_message", lambda _, to, text: sent.append(text))
    tries = [ben.play((3, 2)), anna.play((0, 0)), anna.play((3, 2)), anna.play((2, 3))]
    assert (tries, sent) == ([False, False, True, False], ['["SetDot",0,3,2,0]'])


@pytest.mark.parametrize(
    ("side", "message"),
    [
        (1, (0, 3, 2, 1)),  # out of turn
        (1, (0, 3, 2, 0)),  # the other's seat
        (0, (0, 3, 2, 1)),
        (0, (1, 3, 2, 0)),  # another table
        (0, (0, 0, 0, 0)),  # flips nothing
        (0, (0, 3, 3, 0)),  # taken
        (0, (0, -5, 2, 0)),
        (0, (0, 3.0, 2, 0)),
        (0, (0, "3", 2, 0)),
        (0, (False, 3, 2, False)),
        (0, (0, 3, 0)),
    ],
)
def test_the_server_drops_a_bad_move(lobby, side, message):
    lobby.pair(1)
    lobby.seat("anna", 0, 1 - side)
    raw = lobby.raw(seat=(0, side))
    raw.send("SetDot", *message)
    lobby.advance(20)
    assert lobby.server.get_board(0).moves == lobby.server.get_board(1).moves == []
    raw.send("SetDot", 0, 3, 2, 0)
    lobby.advance(20)
    assert lobby.server.get_board(0).moves == ([] if side else [(3, 2)])


def test_both_are_told_of_a_pass(lobby):
    players, chance = lobby.pair(), random.Random(0)
    board = REVERSI.rules()
    while board.passed is None:
        board = REVERSI.rules() if board.is_over else board
        board.play(chance.choice(board.legal_moves()))
    lobby.move(players, *board.moves)
    text = f"{REVERSI.sides[board.passed]} has no move and passes."
    assert players[0].log[-1] == players[1].log[-1] == (None, text)
    assert players[1 - board.passed].legal_moves() and not players[board.passed].legal_moves()


@pytest.mark.parametrize(
    "game", [REVERSI, TIC_TAC_TOE, LobbyGame("Four", FourInARow), LobbyGame("Gomoku", Gomoku)]
)
def test_any_rules_play_to_the_end_and_then_a_rematch(rig, game):
    lobby, chance = rig.open(game), random.Random(1)
    anna, ben = players = lobby.pair()
    while not anna.board.is_over:
        lobby.move(players, chance.choice(anna.board.legal_moves()))
    assert anna.table[3:] == ben.table[3:] == ("over", lobby.server.get_board(0).winner)
    anna.ready()
    lobby.advance(20)
    assert ben.board.is_over
    ben.ready()
    lobby.advance(20)
    assert anna.legal_moves() == game.rules().legal_moves()


def test_a_draw(rig):
    anna, _ = players = rig.open(TIC_TAC_TOE).pair()
    rig.move(players, 0, 1, 2, 4, 3, 5, 7, 6, 8)
    assert anna.table[3:] == ("over", None)
    assert anna.log[-1] == (None, "The game is over. It is a draw.")


@pytest.mark.parametrize(("action", "phase"), [("resign", "resigned"), ("get_up", "forfeit")])
def test_resigning_and_leaving_lose(lobby, action, phase):
    anna, ben = lobby.pair()
    getattr(anna, action)()
    lobby.advance(20)
    assert ben.table[3:] == (phase, 1)
    assert ben.table.seats[0] == ("taken" if action == "resign" else "free")


def test_chat_stays_text_and_at_its_table(lobby):
    (anna, ben), (other, _) = lobby.pair(), lobby.pair(1)
    anna.chat(' "],["Resign",0]\r\n\x1b你\u202e好 ')
    anna.chat("😀" * 5000)
    anna.chat("  ")
    lobby.advance(20)
    assert ben.log[-2:] == [("anna0", '"],["Resign",0] 你好'), ("anna0", "😀" * 200)]
    assert not any(speaker for speaker, _ in other.log)


def test_a_killed_player_returns_to_the_position_and_the_log(lobby):
    anna, ben = players = lobby.pair()
    lobby.move(players, (3, 2), (2, 2))
    ben.chat("hello")
    lobby.advance(20)
    anna.session.close()
    lobby.advance(59_000)
    assert ben.table.seats == ["away", "taken"]
    again = lobby.join(" ANNA0")
    assert (again.side, again.board.moves) == (0, [(3, 2), (2, 2)])
    assert ("ben0", "hello") in again.log
    lobby.advance(120_000)
    lobby.move((again, ben), (1, 2))
    assert ben.table[2:4] == (["taken", "taken"], "playing")


def test_a_long_game_is_replayed_in_parts(rig):
    class Counting:
        to_move, is_over, winner, count = 0, False, None, 0

        def legal_moves(self):
            return [(self.count, *[10**9] * 3)]

        def play(self, move):
            self.count, self.to_move = self.count + 1, 1 - self.to_move

    anna, _ = players = rig.open(LobbyGame("Counting", Counting)).pair()
    for _ in range(250):
        rig.move(players, *anna.board.legal_moves())
    anna.session.close()
    assert rig.join("anna0").board.count == 250


def test_nobody_else_gets_a_held_seat(lobby, monkeypatch, tmp_path):
    anna, ben = lobby.pair()
    anna.session.close()
    at_her_computer = lobby.join("carl")
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.setattr(VirtualHost, "home", lambda host: tmp_path / "elsewhere")
    namesake = lobby.join("anna0")
    namesake.sit_down(0, 0)
    lobby.advance(20)
    assert at_her_computer.table is namesake.table is None
    assert "already has that seat" in namesake.problem
    assert ben.table.seats[0] == "away"


def test_a_test_keeps_its_players_keys_out_of_the_home(lobby, tmp_path):
    assert lobby.pair() and not list(tmp_path.iterdir())


def test_a_second_window_does_not_take_a_seat_that_is_in_use(lobby):
    players = lobby.pair()
    assert lobby.join("anna0").table is None
    lobby.move(players, (3, 2))
    assert players[1].board.moves == [(3, 2)]


def test_a_game_survives_a_stop_of_each_program(lobby):
    anna, ben = players = lobby.pair()
    for sleepers in ([anna], [ben], [lobby.server], [anna, ben, lobby.server]):
        assert players[anna.board.to_move].play(anna.board.legal_moves()[0])
        stop(300_000, *(sleeper.session for sleeper in sleepers))
        lobby.advance(3000)
    assert anna.state == ben.state == "online"
    assert len(anna.board.moves) == 4 and anna.board.moves == ben.board.moves


def test_a_player_who_is_stopped_while_reconnecting_does_not_give_up(lobby):
    anna, _ = lobby.pair()
    anna.session.set_latency(30_000)
    anna.session.cut_links()
    lobby.advance(100)
    anna.session.set_latency(0)
    stop(300_000, anna.session, lobby.server.session)
    lobby.advance(15_000)
    assert anna.legal_moves()


def twins(lobby, table=0):
    """Two windows of one user with one name, which therefore have one key."""
    return lobby.seat("pupil", table, 0), lobby.seat("pupil", table, 1)


@pytest.mark.parametrize("silently", [(), (1,), (0, 1)])
def test_of_two_seats_under_one_name_the_player_chooses(rig, silently):
    lobby = rig.open(tables=24)
    for side, twin in enumerate(twins(lobby, 20)):
        twin.session.cut_links(silently=side in silently)
        twin.session.close()
    white = lobby.join("pupil")
    lobby.advance(30_000)
    assert (white.table, white.page, white.get_held_seats()) == (None, 1, [(20, 0), (20, 1)])
    white.sit_down(20, 1)
    black = lobby.join("pupil")
    assert (white.side, black.side, white.get_held_seats()) == (1, 0, [])
    assert black.legal_moves()


def test_the_seat_of_a_namesake_is_not_handed_out_when_ones_own_has_lapsed(lobby):
    for twin in twins(lobby):
        twin.session.close()
        lobby.advance(35_000)
    again = lobby.join("pupil")
    assert (again.table, again.get_held_seats()) == (None, [(0, 1)])


def test_a_dead_link_is_not_given_its_seat_again(lobby):
    anna, _ = lobby.pair()
    anna.session.cut_links(silently=True)
    lobby.advance(20_500)
    anna.session.close()
    assert lobby.join("anna0").legal_moves()


def test_after_a_minute_the_game_is_forfeit(lobby):
    anna, ben = lobby.pair()
    anna.session.close()
    lobby.advance(59_900)
    assert ben.table.phase == "playing"
    lobby.advance(200)
    assert ben.table[2:] == (["free", "taken"], "forfeit", 1)
    assert lobby.join("anna0").table is None


def test_a_player_whose_network_returns_too_late_is_told(lobby):
    anna, _ = lobby.pair()
    anna.session.set_latency(30_000)
    anna.session.cut_links()
    lobby.advance(61_000)
    anna.session.set_latency(0)
    lobby.advance(15_000)
    assert (anna.state, anna.table) == ("online", None)
    assert "away too long" in anna.problem


def test_a_second_drop_gets_a_whole_minute(lobby):
    anna, ben = lobby.pair()
    anna.session.close()
    lobby.advance(40_000)
    lobby.join("anna0").session.close()
    lobby.advance(59_000)
    assert ben.table.phase == "playing"


def test_a_table_that_both_have_dropped_is_freed(lobby):
    for player in lobby.pair():
        player.session.close()
    lobby.advance(61_000)
    assert lobby.join("carl").tables[0][2:4] == (["free", "free"], "waiting")


@pytest.mark.parametrize("silently", [False, True])
def test_a_broken_link_is_mended_with_the_moves_that_were_missed(lobby, silently):
    anna, ben = players = lobby.pair()
    ben.session.cut_links(silently=silently)
    lobby.move(players, (3, 2))
    lobby.advance(30_000)
    assert (ben.state, ben.board.moves) == ("online", [(3, 2)])
    lobby.move(players, (2, 2))
    assert anna.board.moves == [(3, 2), (2, 2)]


def test_a_new_process_that_comes_before_the_old_link_is_known_dead(lobby):
    anna, _ = lobby.pair()
    anna.session.cut_links(silently=True)
    anna.session.close()
    again = lobby.join("anna0")
    lobby.advance(30_000)
    assert again.legal_moves()


def test_a_key_file_of_version_1_gives_the_same_key_and_stays_as_it_is(tmp_path):
    file = tmp_path / ".actorgrid" / "player.key"
    file.parent.mkdir()
    file.write_bytes(bytes(range(32)))
    key = player_key(stored_secret(), "5e7", "Grüße")
    assert key == "84d73dcb50752bbd0686b7d177b1dec2bbee84aaebda399743e06e74805dff5f"
    assert file.read_bytes() == bytes(range(32))


@pytest.mark.parametrize("damage", [b"", b"short"])
def test_a_damaged_key_file_is_replaced(lobby, tmp_path, monkeypatch, damage):
    monkeypatch.setattr(VirtualHost, "home", lambda host: tmp_path)
    (tmp_path / ".actorgrid").mkdir()
    (tmp_path / ".actorgrid" / "player.key").write_bytes(damage)
    lobby.pair()[0].session.close()
    assert lobby.join("anna0").legal_moves()


def test_the_key_is_kept_in_a_home_that_is_yet_to_be_made(lobby, tmp_path, monkeypatch):
    monkeypatch.setattr(VirtualHost, "home", lambda host: tmp_path / "new")
    lobby.pair()[0].session.close()
    assert lobby.join("anna0").legal_moves()


def test_without_a_home_folder_one_can_still_play(lobby, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(VirtualHost, "home", lambda host: tmp_path)
    (tmp_path / ".actorgrid").touch()
    assert lobby.pair()[0].legal_moves()
    assert "cannot take your seat back" in caplog.text


def test_the_computer_plays_a_whole_game_and_can_be_sent_away(lobby):
    anna = lobby.seat("anna", 0, 1)
    anna.seat_computer("unheard of")
    anna.seat_computer("easy")
    lobby.advance(20)
    assert anna.table.names == ["Computer (easy)", "anna"]
    while anna.table.phase == "playing":
        anna.seat_computer(None)
        for move in anna.legal_moves()[:1]:
            anna.play(move)
        lobby.advance(350)
    assert anna.table.phase == "over" and anna.board.is_over
    anna.seat_computer(None)
    lobby.advance(20)
    assert anna.table.seats == ["free", "taken"]


def test_a_move_that_the_computer_found_for_an_old_game_is_not_played(lobby):
    anna = lobby.seat("anna", 0, 1)
    for action in (partial(anna.seat_computer, "easy"), anna.resign, anna.ready):
        action()
        lobby.advance(100)
    lobby.advance(5000)
    assert len(anna.board.moves) == 1
    anna.get_up()
    lobby.advance(200)
    assert anna.tables[0].seats == ["free", "free"]


def test_clients_believe_only_the_server(lobby):
    anna, _ = lobby.pair()
    impostor = lobby.raw(SERVER)
    impostor.send("Moved", 0, [3, 2], 0, [[3, 3]], to="anna0")
    impostor.node.send_message('["Tables",[0,["x","y"],["free","free"],"over",1]]')
    impostor.node.disconnect()
    lobby.advance(20)
    assert (anna.state, anna.table.phase, anna.board.moves) == ("online", "playing", [])


def test_a_stranger_who_takes_the_name_of_a_server_that_has_gone_is_not_believed(rig):
    rig.game, rig.advance = REVERSI, rig.program(Relay).session.advance
    server = rig.program(Raw, REVERSI, SERVER)
    anna = rig.join("anna")
    server.send("Hello", "id", 12, to="anna")
    server.send("Welcome", None, to="anna")
    server.node.disconnect()
    rig.advance(20)
    stranger = rig.program(Raw, REVERSI, SERVER)
    stranger.send("Hello", "id", 12, to="anna")
    rig.advance(10_000)
    assert (anna.state, anna.problem, stranger.lines) == ("closed", "The server has stopped.", [])


def test_a_killed_server_is_reported_and_the_position_stays(lobby):
    anna, _ = players = lobby.pair()
    lobby.move(players, (3, 2), (2, 2))
    lobby.server.session.cut_links()
    lobby.server.session.close()
    anna.session.advance(500)
    assert (anna.state, anna.legal_moves()) == ("reconnecting", [])
    anna.session.advance(90_000)
    assert (anna.state, anna.problem) == ("closed", "The server is gone, or cannot be reached.")
    assert anna.board.moves == [(3, 2), (2, 2)]


def test_another_server_at_the_same_address_is_not_taken_for_the_old_one(lobby):
    anna, _ = players = lobby.pair()
    lobby.move(players, (3, 2))
    lobby.server.session.cut_links()
    lobby.server.session.close()
    anna.session.advance(500)
    lobby.open().advance(5000)
    assert "restarted" in anna.problem
    assert anna.board.moves == [(3, 2)]


def test_no_server_and_another_games_server_are_named(rig, caplog):
    rig.game = REVERSI
    nobody = rig.join("anna")
    nobody.session.advance(500)
    assert "Cannot join the relay at 127.0.0.1:8480" in nobody.problem
    assert not caplog.text
    rig.open(TIC_TAC_TOE).game = REVERSI
    assert rig.join("ben").problem == "There is no Reversi server at 127.0.0.1:8480."


def test_other_rules_under_the_same_name_are_noticed(lobby):
    anna = lobby.seat("anna", 0, 0)
    lobby.game = replace(REVERSI, rules=FourInARow)
    ben = lobby.seat("ben", 0, 1)
    lobby.move((anna, ben), (3, 2))
    assert "other rules" in ben.problem


@pytest.mark.parametrize("tables", [0, -1, 401, 10**12])
def test_the_number_of_tables_is_limited(tables):
    with pytest.raises(ValueError, match="1 to 400 tables"):
        LobbyServer(REVERSI, tables)


def test_updates_go_only_to_those_who_look_at_that_page(rig):
    lobby = rig.open(tables=200)
    near, far, seated = lobby.raw("near"), lobby.raw("far"), lobby.raw("seated", seat=(1, 0))
    near.send("Watch", 0)
    far.send("Watch", 16)
    lobby.advance(500)
    assert [entry[0] for entry in json.loads(far.lines[-1])[1:]] == list(range(192, 200))
    for raw in (near, far, seated):
        raw.lines.clear()
    lobby.pair(2)
    lobby.advance(500)
    assert far.lines == seated.lines == []
    assert {entry[0] for line in near.lines for entry in json.loads(line)[1:]} == {2}


def test_the_longest_names_fit_a_line(rig):
    lobby = rig.open()
    for seat in range(24):
        lobby.raw(chr(0x1F600 + seat) * 64, seat=divmod(seat, 2))
    assert len(lobby.join("anna").tables) == 12


def test_floods_of_requests_cost_neither_the_server_nor_a_game(lobby):
    players = lobby.pair()
    for seat in range(2, 24):
        lobby.raw(chr(0x1F600 + seat) * 24, seat=divmod(seat, 2))
    flooders = lobby.program(type("Nodes", (list,), {}), (Raw(REVERSI, f"f{n}") for n in range(40)))
    for flooder in flooders:
        flooder.send("Join", "k" * 16, "run")
        for _ in range(300):
            flooder.send("Watch", 0)
    lobby.move(players, (3, 2))  # It arrives when the server's credit is used up.
    lobby.advance(2000)
    assert lobby.server.is_running()
    assert players[1].board.moves == [(3, 2)]


def test_floods_within_the_relays_limits_cost_only_the_senders(lobby, monkeypatch):
    monkeypatch.setattr("actorgrid.net._backlog._MOST_WEIGHT", 400_000)
    anna, ben = lobby.pair()
    flooders = [lobby.raw(f"f{number}") for number in range(6)]
    for number, flooder in enumerate(flooders):
        flooder.node.send_message("x\n" * 900)
        if number == 3:
            anna.play((3, 2))
    lobby.advance(100)
    assert lobby.server.is_running()
    assert (anna.state, ben.board.moves) == ("online", [(3, 2)])


def test_a_move_is_answered_when_others_have_overdrawn_the_servers_credit(lobby, monkeypatch):
    (anna, ben), raw = lobby.pair(), lobby.raw()
    lobby.advance(1000)
    monkeypatch.setattr("actorgrid.lobby.server._hall._SERVER_CREDIT_MS", 0.5)
    raw.send("Watch", 0)
    lobby.advance(0.1)
    lobby.move((anna, ben), (3, 2))
    assert ben.board.moves == [(3, 2)]


WORDS = st.sampled_from(
    ["Join", "Watch", "SitDown", "SetDot", "Ready", "Resign", "GetUp", "Chat", "Computer", "easy"]
)
VALUES = st.recursive(
    st.integers(-1, 4)
    | WORDS
    | st.none()
    | st.booleans()
    | st.floats()
    | st.integers()
    | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=1),
    max_leaves=3,
)
MESSAGES = st.tuples(WORDS, st.integers(0, 1) | VALUES, st.lists(VALUES, max_size=3))
LINES = MESSAGES.map(lambda m: json.dumps([m[0], m[1], *m[2]])) | st.text(max_size=20)
NASTY = ["[" * 8000, "9" * 8000, '["Chat",1,"\\ud800"]', '["Watch",1' + "0" * 400 + "]"]


@settings(derandomize=True, max_examples=40, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(LINES, max_size=25))
def test_whatever_one_table_sends_another_is_untouched(lines):
    with Lobby() as lobby:
        anna, ben = players = lobby.open().pair()
        lobby.seat("carl", 1, 1)
        before = (anna.table, list(anna.log))
        for raw in (lobby.raw("seated", seat=(1, 0)), lobby.raw("standing")):
            for line in NASTY + lines:
                raw.node.send_message(SERVER, line)
        lobby.advance(200)
        assert (anna.table, anna.log) == before
        lobby.move(players, (3, 2))
        assert ben.board.moves == [(3, 2)]
