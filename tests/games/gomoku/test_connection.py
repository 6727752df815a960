"""Hosts and guests with no screen, on the virtual network."""

import json
import random
from contextlib import ExitStack

import pytest
from net.rig import stop

from actorgrid.net import Address, TcpNode
from actorgrid.testing import play
from actorgrid_games.gomoku.network import wire
from actorgrid_games.gomoku.network.connection import Listener, State
from actorgrid_games.gomoku.network.guest import Guest
from actorgrid_games.gomoku.network.host import Host
from actorgrid_games.gomoku.network.match import GUEST, HOST, Result

ADDRESS = Address("127.0.0.1", 8500)


class Ears(Listener):
    def __init__(self):
        self.chat = []

    def chat_received(self, text):
        self.chat.append(text)


class Bystander:
    """A bare node at the host's door."""

    def __init__(self, name):
        self.heard = []
        self.node = TcpNode(ADDRESS)
        self.node.add_tcp_node_listener(self)
        self.node.connect(wire.DOOR, name)

    def message_received(self, sender, text):
        self.heard.append(json.loads(text))


@pytest.fixture
def launch():
    """Start a program of its own for an object, which gets the program as `.session`."""
    with ExitStack() as stack:

        def launch(cls, *args):
            made = []
            session = stack.enter_context(play(lambda: made.append(cls(*args))))
            made[0].session, made[0].listener = session, Ears()
            session.advance(100)
            return made[0]

        yield launch


@pytest.fixture
def pair(launch):
    host, guest = launch(Host, "小明"), launch(Guest, "Bo", ADDRESS)
    host.answer(True)
    host.session.advance(100)
    for player in (host, guest):
        player.do("start")
    host.session.advance(100)
    for player, cell in ((host, (7, 7)), (guest, (8, 8))):
        player.do("move", cell)
        host.session.advance(100)
    return host, guest


def snapshot(player):
    match = player.match
    return match.board.moves, match.log, match.offer, match.result, match.black, match.wins


def settle(host, guest):
    host.session.advance(1000)
    host.session.advance_until(lambda: host.state is guest.state is State.LINKED)
    host.session.advance(1000)
    assert snapshot(host) == snapshot(guest)


def test_the_host_sees_who_calls_and_the_caller_learns_nothing_before_the_answer(launch):
    host, guest = launch(Host, "小明"), launch(Guest, " 李\u202e  华 ", ADDRESS)
    assert host.address == ADDRESS
    host.session.advance(60_000)
    assert (host.caller.name, host.caller.number, guest.partner) == ("李 华", guest.number, "")
    host.answer(True)
    settle(host, guest)
    assert (host.partner, guest.partner) == ("李 华", "小明")


def test_a_declined_caller_is_told_and_the_next_one_may_call(launch):
    host, first = launch(Host, "Al"), launch(Guest, "Eve", ADDRESS)
    host.answer(False)
    second = launch(Guest, "Bo", ADDRESS)
    assert (first.state, first.error) == (State.CLOSED, "The host has declined your call.")
    assert host.caller.name == second.name


def test_a_caller_who_hangs_up_takes_the_question_away(launch):
    host, guest = launch(Host, "Al"), launch(Guest, "Bo", ADDRESS)
    guest.close()
    host.session.advance(100)
    assert host.caller is None


def test_a_guest_who_never_arrives_does_not_block_the_door(launch):
    host, guest = launch(Host, "Al"), launch(Guest, "Bo", ADDRESS)
    guest.close()
    host.answer(True)
    host.session.advance(12_000)
    launch(Guest, "Cy", ADDRESS)
    assert host.caller.name == "Cy"


def test_calling_where_nobody_hosts(launch):
    guest = launch(Guest, "Bo", ADDRESS)
    assert guest.state is State.CLOSED
    assert "127.0.0.1:8500" in guest.error


@pytest.mark.parametrize("text", ['["bye"]', "/resign", '"],["ask",[1,3,"resign",null]]', "你好"])
def test_chat_is_only_ever_text(pair, text):
    host, guest = pair
    host.say(text)
    guest.say(f"{text}\r\n\x1b{text}")
    settle(host, guest)
    assert (guest.listener.chat, host.listener.chat) == ([text], [f"{text} {text}"])
    assert host.match.playing


def test_the_longest_chat_fits_a_line(pair):
    host, guest = pair
    guest.say("😀" * 5000)
    settle(host, guest)
    assert host.listener.chat == ["😀" * wire.CHAT_LENGTH]


@pytest.mark.parametrize(
    ("by_host", "by_guest", "stones", "offer", "result"),
    [
        (("offer", "draw"), ("offer", "draw"), 2, None, Result(None, "agreed")),
        (("offer", "undo"), ("offer", "undo"), 2, (HOST, "undo"), None),
        (("offer", "draw"), ("offer", "undo"), 2, (HOST, "draw"), None),
        (("move", (0, 0)), ("offer", "undo"), 3, None, None),
        (("move", (0, 0)), ("resign",), 3, None, Result(HOST, "resigned")),
        (("resign",), ("resign",), 2, None, Result(GUEST, "resigned")),
    ],
)
def test_actions_that_cross(pair, by_host, by_guest, stones, offer, result):
    host, guest = pair
    guest.do(*by_guest)
    host.do(*by_host)
    settle(host, guest)
    match = guest.match
    assert len(match.board.moves) == stones
    assert (match.offer and (match.offer.seat, match.offer.what), match.result) == (offer, result)


def test_an_acceptance_that_crosses_a_move_is_too_late(pair):
    host, guest = pair
    host.do("offer", "undo")
    settle(host, guest)
    guest.do("accept", "undo")
    host.do("move", (0, 0))
    settle(host, guest)
    assert len(guest.match.board.moves) == 3


def test_others_see_nothing_and_change_nothing(launch, pair):
    host, guest = pair
    before = snapshot(host)[0], len(host.match.log)
    third, bystander = launch(Guest, "Bo", ADDRESS), launch(Bystander, "guest")
    for message in (
        ["hello", 0],
        ["ask", [GUEST, host.match.stamp, "resign", None]],
        ["chat", "boo"],
        ["bye"],
        ["call", "Bo", "0" * 32],
    ):
        bystander.node.send_message(json.dumps(message))
    host.say("secret")
    settle(host, guest)
    assert (third.error, third.partner) == ("The host is busy with somebody else.", "")
    assert bystander.heard == [["busy"]]
    assert (host.caller, host.listener.chat, guest.listener.chat) == (None, [], ["secret"])
    assert (snapshot(host)[0], len(host.match.log)) == before


def test_a_caller_believes_only_the_host(launch):
    host, guest = launch(Host, "Al"), launch(Guest, "Bo", ADDRESS)
    bystander = launch(Bystander, wire.HOST_NODE)
    bystander.node.send_message('["accepted"]\n["declined"]')
    host.session.advance(100)
    assert (guest.state, bystander.heard) == (State.WAITING, [])


def test_a_host_whose_name_is_taken_starts_its_relay_afresh(launch):
    host = launch(Host, "Al")
    host._door.disconnect()
    bystander = launch(Bystander, wire.HOST_NODE)
    host._door.connect(wire.DOOR, wire.HOST_NODE)
    host.session.advance(2000)
    assert "stopped" in bystander.node.get_error()
    launch(Guest, "Bo", ADDRESS)
    assert (host.caller.name, bystander.heard) == ("Bo", [])


def test_the_match_survives_the_loss_of_the_relay(pair):
    host, guest = pair
    host._relay.close()
    host.session.advance(100)
    assert host.state is guest.state is State.LOST
    settle(host, guest)
    assert len(guest.match.board.moves) == 2


def test_much_knocking_gets_few_answers(launch, pair):
    bystander = launch(Bystander, "x")
    bystander.node.send_message("\n".join([json.dumps(["call", "x", "0" * 32])] * 900))
    settle(*pair)
    assert bystander.heard == [["busy"]]


def test_a_flood_of_greetings_does_not_cost_the_host_its_relay(pair):
    host, guest = pair
    relay = host._relay
    guest.node.send_message(wire.HOST_NODE, '["hello",0]\n' * 900)
    guest.node.add_tcp_node_listener(Bystander("x"))
    host.session.advance(1000)
    assert (host.state, host._relay) == (State.LINKED, relay)


def test_a_match_survives_a_stop_of_each_program(pair):
    host, guest = pair
    for x, sleeper in enumerate(pair):
        host.do("move", (x, 0))
        stop(90_000, sleeper.session)
        settle(host, guest)
        guest.do("move", (x, 1))
        settle(host, guest)
    assert len(guest.match.board.moves) == 6


def test_a_caller_who_is_stopped_before_the_host_answers_still_gets_through(launch):
    host = launch(Host, "Al")
    host.session.set_latency(40)
    guest = launch(Guest, "Bo", ADDRESS)
    assert guest.number is None
    stop(40_000, guest.session)
    host.session.advance(1000)
    assert (guest.state, guest.number) == (State.WAITING, host.caller.number)


@pytest.mark.parametrize("silently", [False, True])
def test_the_guest_returns_by_itself_and_catches_up(pair, silently):
    host, guest = pair
    host.do("move", (0, 0))
    guest.session.cut_links(silently=silently)
    host.session.advance_until(lambda: guest.state is State.LOST)
    assert len(guest.match.board.moves) == 2
    settle(host, guest)
    assert guest.can("move", (1, 1))


def test_a_restarted_partner_needs_the_hosts_consent_and_others_are_not_even_announced(
    launch, pair
):
    host, guest = pair
    guest.session.close()
    stranger = launch(Guest, "Eve", ADDRESS)
    assert (host.state, host.caller, stranger.state) == (State.LOST, None, State.CLOSED)
    again = launch(Guest, "BO", ADDRESS)
    assert (host.caller.number, again.match.log) == (again.number, [])
    host.answer(True)
    settle(host, again)
    assert again.match.board.moves == [(7, 7), (8, 8)]


def test_the_true_partner_displaces_a_namesake_at_the_door(launch, pair):
    host, guest = pair
    guest.session.set_latency(200)
    guest.session.cut_links()
    namesake = launch(Guest, "Bo", ADDRESS)
    assert host.caller
    settle(host, guest)
    assert (host.caller, namesake.state, namesake.match.log) == (None, State.CLOSED, [])


def test_after_a_goodbye_somebody_else_gets_a_new_match(launch, pair):
    host, guest = pair
    guest.close()
    other = launch(Guest, "Cy", ADDRESS)
    assert host.state is State.LEFT
    host.answer(True)
    settle(host, other)
    assert other.match.log == []


def test_a_new_host_at_the_same_address_does_not_have_the_match(launch, pair):
    host, guest = pair
    host.session.close()
    launch(Host, "小明").session.advance(15_000)
    assert (guest.state, len(guest.match.board.moves)) == (State.CLOSED, 2)
    assert "no longer has this match" in guest.error


def test_the_host_ignores_what_breaks_the_rules(pair):
    host, guest = pair
    stamp = host.match.stamp
    for action in ([GUEST, stamp, "move", [0, 0]], [HOST, stamp, "resign", None], {}, [1] * 4):
        wire.send(guest.node, wire.HOST_NODE, "ask", action)
    for line in ("[" * 8000, "9" * 8000, '["chat",7]', '["hello",-1]', "null", "?"):
        guest.node.send_message(line)
    settle(host, guest)
    assert (len(host.match.log), host.listener.chat) == (4, [])


@pytest.mark.parametrize("action", [(HOST, "move", (8, 8)), (GUEST, "resign", None)])
def test_the_guest_checks_the_host_too(pair, action):
    host, guest = pair
    seat, *rest = action
    wire.send(host.node, "guest", "log", 4, [[seat, host.match.stamp, *rest]])
    host.session.advance(100)
    assert "broken the rules" in guest.error
    assert (len(guest.match.log), guest.match.result) == (4, None)


@pytest.mark.parametrize("seed", range(12))
def test_random_moves_offers_and_drops_leave_the_boards_equal(pair, seed):
    host, guest = pair
    dice = random.Random(seed)
    for _ in range(50):
        guest.session.set_latency(dice.choice([0, 5, 40, 150]))
        for _ in range(40):
            player, luck = dice.choice(pair), dice.random()
            if luck < 0.012:
                player.session.cut_links(silently=dice.random() < 0.4)
                host.session.advance(dice.choice([0, 0, 1200]))
            elif luck < 0.02:
                player.do("resign")
            elif luck < 0.2:
                player.do("offer", dice.choice(["undo", "undo", "draw"]))
            elif luck < 0.7 and player.match.offer:
                player.do(dice.choice(["accept", "decline"]), player.match.offer.what)
            elif player.match.playing:
                player.do("move", (dice.randrange(7), dice.randrange(7)))
            else:
                player.do("start")
            host.session.advance(dice.choice([0, 0, 10, 100]))
        host.session.advance(25_000)  # Long enough to notice a pulled cable.
        settle(host, guest)
    done = {(action.seat, action.verb) for action in guest.match.log}
    verbs = ("start", "move", "offer", "accept", "decline")
    assert {(seat, verb) for seat in (HOST, GUEST) for verb in verbs} <= done
    assert len(guest.match.log) > 40
