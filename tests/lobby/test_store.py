"""Tables that outlive their server."""

import os
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import replace
from enum import Enum
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from lobby.rig import SHED, Shed
from net.rig import until

from actorgrid import run
from actorgrid.cards import Deck
from actorgrid.lobby.server._store import Store
from actorgrid.net import LobbyClient, TcpNode, serve_lobby
from actorgrid.testing import play
from actorgrid_games.reversi.server import REVERSI

SAMPLE = Path(__file__).with_name("tables-1.sqlite")
DECK = Deck(Enum("Suit", "SPADES HEARTS"), Enum("Rank", "ACE KING QUEEN JACK TEN"))
NOBODY = 65534


@pytest.fixture
def lobby(rig, tmp_path):
    rig.home, rig.options = tmp_path, {"home": tmp_path}
    return rig


def file_of(lobby):
    [file] = (lobby.home / ".actorgrid").glob("lobby-*.sqlite")
    return file


def rows(lobby, table):
    with closing(sqlite3.connect(file_of(lobby))) as db:
        return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def restart(lobby, game=None, **options):
    lobby.kill()
    lobby.open(game or lobby.game, keep=True, **options).advance(2500)


def test_after_a_kill_everyone_is_back_with_hands_log_and_clocks(lobby):
    players, sue = (
        lobby.open(replace(SHED, clock_seconds=60), keep=True).party(3),
        lobby.join("sue"),
    )
    sue.spectate(0)
    players[0].chat("hello")
    for _ in range(2):
        lobby.advance(5000)
        lobby.step(players, 2)
        before, clocks = [client.view for client in (*players, sue)], sue.get_clocks()
        players[1].log.clear()
        restart(lobby)
        assert [client.view for client in (*players, sue)] == before
        assert ("p0-0", "hello") in players[1].log
        assert sue.get_clocks() == pytest.approx(clocks, abs=2.6)
    while sue.table.phase == "playing":
        lobby.step(players)
    assert sue.table.phase == "over"


def test_a_table_waits_for_players_who_come_back_late(lobby):
    anna = lobby.open(keep=True, tables=30).seat("anna", 25, 1)
    anna.seat_computer("easy")
    lobby.advance(20)
    lobby.kill()
    anna.session.close()
    lobby.open(keep=True).advance(600_000)
    again = lobby.join("anna")
    lobby.advance(3000)
    assert (again.table.number, len(again.board.moves)) == (25, 1) and again.legal_moves()


def test_clients_wait_for_a_server_that_is_gone_for_minutes(lobby):
    anna, _ = lobby.open(keep=True).pair()
    lobby.server.session.close()  # Its node leaves before its relay does.
    anna.session.advance(300_000)
    lobby.open(keep=True).advance(2500)
    assert anna.legal_moves()


def test_nothing_is_confirmed_before_it_is_saved(lobby, monkeypatch):
    players, send, saved = lobby.open(keep=True).pair(), TcpNode.send_message, []

    def tap(node, to, line):
        saved.extend([rows(lobby, "moves")] * line.startswith('["Moved"'))
        send(node, to, line)

    monkeypatch.setattr(lobby.server._LobbyServer__hall, "_deliver", lambda *m: tap(node, *m))
    node = lobby.server._LobbyServer__node
    lobby.step(players, 2)
    assert saved == [1, 1, 2, 2]


def test_finished_games_do_not_pile_up(lobby):
    players = lobby.open(SHED, keep=True).party(2)
    for _ in range(3):
        while players[0].table.phase == "playing":
            lobby.step(players)
        for player in players:
            player.ready()
        lobby.advance(20)
        assert (rows(lobby, "tables"), rows(lobby, "moves")) == (1, 0)
    lobby.step(players)
    for player in players:
        player.get_up()
    lobby.advance(20)
    assert (rows(lobby, "tables"), rows(lobby, "moves")) == (0, 0)


def test_suspending_keeps_the_tables_and_closing_ends_them(lobby):
    anna, _ = lobby.open(keep=True).pair()
    lobby.server.suspend()
    lobby.advance(100)
    assert (anna.state, lobby.server.is_running()) == ("reconnecting", False)
    lobby.open(keep=True).advance(2500)
    assert anna.legal_moves() and lobby.server.get_number_of_games() == 1
    lobby.server.close()
    lobby.advance(100)
    assert anna.problem == "The server has stopped."
    assert [file.name for file in (lobby.home / ".actorgrid").iterdir()] == ["player.key"]


def test_a_server_made_as_in_the_first_release_stores_nothing(lobby):
    lobby.step(lobby.open().pair())
    assert [file.name for file in (lobby.home / ".actorgrid").iterdir()] == ["player.key"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_the_user_can_read_the_seeds(lobby):
    lobby.open(SHED, keep=True).party(2)
    files = list(file_of(lobby).parent.glob("*.sqlite*"))
    assert len(files) == 3 and {file.stat().st_mode & 0o077 for file in files} == {0}


def test_a_full_disk_gives_one_warning_and_saving_resumes(lobby, caplog):
    players = lobby.open(keep=True).pair()
    db = lobby.server._LobbyServer__hall._store._db
    db.execute("PRAGMA max_page_count = 1")
    for _ in range(30):
        players[0].chat("王" * 200)
        lobby.step(players)
    assert caplog.text.count("cannot be saved") == 1 and "full" in caplog.text
    db.execute("PRAGMA max_page_count = 100000")
    lobby.step(players)
    restart(lobby)
    assert len(lobby.server.get_board(0).moves) == len(players[0].board.moves) == 31


@contextmanager
def read_only(folder, what):
    """For real. Since root may write anything, root becomes nobody meanwhile."""
    paths = {"files": [*folder.iterdir()], "folder": [folder], "all": [folder, *folder.iterdir()]}
    modes = {path: path.stat().st_mode for path in paths[what]}
    is_root = sys.platform != "win32" and os.geteuid() == 0
    for path in [folder.parent, *paths["all"]] if is_root else ():
        os.chown(path, NOBODY, -1)
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    if is_root:
        os.seteuid(NOBODY)
    try:
        yield
    finally:
        if is_root:
            os.seteuid(0)
        for path, mode in modes.items():
            path.chmod(mode)


@contextmanager
def full_disk(folder, what):
    """No file can grow, nor be written to."""
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes or limits")
@pytest.mark.parametrize("was_killed", [False, True])
@pytest.mark.parametrize(
    ("trouble", "what"),
    [(read_only, "files"), (read_only, "folder"), (read_only, "all"), (full_disk, "")],
)
def test_games_are_restored_from_a_file_that_cannot_be_written(
    rig, caplog, trouble, what, was_killed
):
    with TemporaryDirectory() as home:  # Unlike pytest's, another user can reach it.
        rig.home, rig.options = Path(home), {"home": home}
        players, idle = rig.open(SHED, keep=True).party(3), rig.party(2, table=1)
        rig.step(players, 2)
        views, file = [player.view for player in players], file_of(rig)
        left_by_a_kill = {path: path.read_bytes() for path in file.parent.glob("*.sqlite*")}
        rig.kill()
        for path, content in left_by_a_kill.items() if was_killed else ():
            path.write_bytes(content)
        if was_killed and what == "folder":
            Path(f"{file}-shm").unlink()
        with trouble(file.parent, what):
            rig.open(SHED, keep=True).advance(2500)
            assert [player.view for player in players] == views
            rig.step(players, 2)
            rig.step(idle)
            rig.advance(6000)
            rig.step(players)
        assert len(caplog.records) == 1 and "cannot be saved" in caplog.text
        rig.advance(6000)
        rig.step(players)
        views = [player.view for player in players + idle]
        restart(rig)
        assert [player.view for player in players + idle] == views
        assert {player.state for player in players + idle} == {"online"}
        rig.close()


def test_a_table_that_was_emptied_on_a_full_disk_does_not_come_back(lobby):
    players, leavers = lobby.open(keep=True).pair(), lobby.pair(1)
    db = lobby.server._LobbyServer__hall._store._db
    db.execute("PRAGMA query_only = ON")
    for player in leavers:
        player.get_up()
    lobby.advance(20)
    db.execute("PRAGMA query_only = OFF")
    assert rows(lobby, "tables") == 2
    lobby.step(players)
    assert rows(lobby, "tables") == 1


class UsesTheModule(Shed):
    def __init__(self, players, rng):
        super().__init__(players, random)
        self.talon = [card.get_card_number() for card in DECK.to_hand()]

    def play(self, move):
        random.shuffle(self.talon)
        super().play(move)


def test_rules_that_use_the_random_module_are_restored_too(lobby):
    players = lobby.open(replace(SHED, rules=UsesTheModule), keep=True).party(3)
    assert players[0].view != lobby.party(3, table=1)[0].view
    lobby.step(players, 6)
    views = [player.view for player in players]
    lobby.options = {**lobby.options, "seed": 2}
    restart(lobby)
    assert [player.view for player in players] == views and players[0].table.phase == "playing"


def test_with_no_place_for_the_file_there_is_one_warning_and_play_goes_on(lobby, caplog):
    (lobby.home / ".actorgrid").touch()
    lobby.step(lobby.open(keep=True).pair(), 3)
    assert caplog.text.count("cannot be saved") == 1


@pytest.mark.parametrize(
    "damage", ["junk", "cut", "UPDATE moves SET move = '['", "DROP TABLE moves"]
)
def test_a_damaged_file_is_set_aside(lobby, caplog, damage):
    lobby.step(players := lobby.open(keep=True).pair())
    lobby.kill()
    file = file_of(lobby)
    if " " in damage:
        with closing(sqlite3.connect(file)) as db, db:
            db.execute(damage)
    else:
        file.write_bytes(b"junk" * 999 if damage == "junk" else file.read_bytes()[:5000])
    damaged = file.read_bytes()
    lobby.open(keep=True).advance(2500)
    assert "restarted" in players[0].problem and "damaged" in caplog.text
    assert damaged in [aside.read_bytes() for aside in file.parent.glob("*.damaged-????????")]
    lobby.step(lobby.pair(1))
    assert rows(lobby, "moves") == 1


def test_a_later_releases_file_is_left_alone(lobby, caplog):
    lobby.open(keep=True).kill()
    with closing(sqlite3.connect(file_of(lobby))) as db:
        db.execute("PRAGMA user_version = 2")
    before = file_of(lobby).read_bytes()
    lobby.step(lobby.open(keep=True).pair())
    lobby.server.close()
    assert "update actorgrid" in caplog.text and file_of(lobby).read_bytes() == before


def test_a_second_server_leaves_the_first_ones_file_alone(lobby, caplog):
    lobby.step(lobby.open(keep=True).pair())
    second = lobby.program(Store, "lobby Reversi 8480")
    second.write(0, None)
    second.close(forget=True)
    assert "another server is using it" in caplog.text and rows(lobby, "moves") == 1


class DealsOtherwise(Shed):
    def __init__(self, players, rng):
        super().__init__(players, rng)
        self.hands[0].append("joker")


def test_rules_that_have_changed_end_the_game_but_keep_the_seats(lobby):
    players = lobby.open(SHED, keep=True).party(2)
    lobby.step(players)
    restart(lobby, replace(SHED, rules=DealsOtherwise))
    assert players[0].table[2:4] == (["taken", "taken", "free", "free"], "failed")
    assert (None, "The rules have changed, so this game cannot go on.") in players[0].log


def test_a_file_of_version_1_opens(lobby):
    lobby.open(SHED, keep=True).kill()
    shutil.copy(SAMPLE, file_of(lobby))
    (lobby.home / ".actorgrid" / "player.key").write_bytes(bytes(range(32)))
    anna = lobby.open(SHED, keep=True).join("p0-0")
    assert anna.table[1:4] == (
        ["p0-0", "p0-1", "p0-2", ""],
        ["taken", "away", "away", "free"],
        "playing",
    )
    assert anna.view == {
        "hand": ["card12", "card01", "card02"],
        "counts": [3, 3, 3],
        "pile": ["card10", "card00", "card05", "card03"],
    }
    assert ("p0-1", "Grüße") in anna.log


def test_the_command_says_which_games_wait(lobby, capsys):
    anna, _ = lobby.open(SHED, keep=True).party(2)
    lobby.kill()
    with play(serve_lobby, SHED, "--tables", "2", home=lobby.home) as session:
        session.advance(2500)
        assert anna.state == "online" and anna.view
    said = capsys.readouterr().out
    assert "come back: 1\n" in said and "To play: start the game with --relay" in said


def test_a_real_server_is_killed_twice_and_every_confirmed_move_is_there():
    servers = []

    def serve(port):
        command = [sys.executable, "-m", "actorgrid", "serve", "reversi", "--port", port]
        servers.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        return servers[-1].stdout.readline().split()[-1]

    def main():
        address = serve("0")
        players = [LobbyClient(REVERSI, address, name) for name in ("anna", "ben")]
        for side, player in enumerate(players):
            until(lambda p=player: p.state == "online")
            player.sit_down(0, side)
            until(lambda p=player: p.table)
            player.ready()
        for count in range(1, 8):
            mover = players[(count - 1) % 2]
            until(mover.legal_moves)
            assert mover.play(mover.legal_moves()[0])
            until(lambda m=mover, count=count: len(m.board.moves) == count)
            if count in (2, 5):
                confirmed = mover.board.moves
                servers[-1].kill()
                servers[-1].wait()
                until(lambda: all(player.state == "reconnecting" for player in players))
                serve(address.split(":")[1])
                until(lambda: all(player.state == "online" for player in players))
                assert [player.board.moves for player in players] == [confirmed] * 2
        for player in players:
            player.close()

    try:
        run(main)
    finally:
        for server in servers:
            server.kill()
            server.communicate()
    assert len(servers) == 3
