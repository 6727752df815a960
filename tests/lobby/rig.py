"""What the lobby's tests share: programs on the virtual network, and a game with secrets."""

import json
from contextlib import ExitStack
from functools import partial

from actorgrid.net import LobbyClient, LobbyGame, LobbyServer, TcpNode
from actorgrid.testing import play
from actorgrid_games.reversi.server import REVERSI

SERVER, ADDRESS = "lobby server", "127.0.0.1"


class Ears:
    def __init__(self):
        self.log, self.moves = [], []

    def text_received(self, speaker, text):
        self.log.append((speaker, text))

    def move_made(self, move, side, changes):
        self.moves.append((move, side, changes))


class Raw:
    """A node in the lobby's room that sends whatever it likes."""

    def __init__(self, game, name):
        self.lines, self.node = [], TcpNode(ADDRESS)
        self.node.add_tcp_node_listener(self)
        self.node.connect(f"lobby {game.name}", name)

    def message_received(self, sender, text):
        self.lines.append(text)

    def send(self, *message, to=SERVER):
        self.node.send_message(to, json.dumps(message))


class Lobby(ExitStack):
    """A server, and a program of its own for each player."""

    options = {}
    """For `play`."""

    def open(self, game=REVERSI, tables=12, **options):
        self.game = game
        self.server = self.program(partial(LobbyServer, **options), game, tables)
        self.advance = self.server.session.advance
        return self

    def program(self, make, *args, settle=20):
        made = []
        session = self.enter_context(play(lambda: made.append(make(*args)), **self.options))
        session.advance(settle)
        made[0].session = session
        return made[0]

    def join(self, name):
        ears = Ears()
        client = self.program(LobbyClient, self.game, ADDRESS, name, ears)
        client.log, client.moves = ears.log, ears.moves
        return client

    def seat(self, name, table, side):
        client = self.join(name)
        client.sit_down(table, side)
        self.advance(20)
        client.ready()
        self.advance(20)
        return client

    def pair(self, table=0):
        return self.seat(f"anna{table}", table, 0), self.seat(f"ben{table}", table, 1)

    def party(self, players, table=0):
        """So many sit down, and only then are all ready."""
        clients = [self.join(f"p{table}-{side}") for side in range(players)]
        for side, client in enumerate(clients):
            client.sit_down(table, side)
        self.advance(20)
        for client in clients:
            client.ready()
        self.advance(20)
        return clients

    def step(self, players, count=1):
        """Whoever is to move makes their first legal move."""
        for _ in range(count):
            [player] = [player for player in players if player.legal_moves()]
            assert player.play(player.legal_moves()[0])
            self.advance(60)

    def kill(self):
        """End the server's program with no word to anyone."""
        self.server.session.cut_links()
        self.server.session.close()

    def raw(self, name="mallory", seat=None):
        raw = self.program(Raw, self.game, name)
        raw.send("Join", name.ljust(16, "k"), name)
        if seat:
            raw.send("SitDown", *seat)
            raw.send("Ready", seat[0])
        self.advance(20)
        return raw

    def move(self, players, *moves):
        for move in moves:
            assert players[players[0].board.to_move].play(move)
            self.advance(60)


class Shed:
    """Lay a card and draw one, or hand one to the next player unseen. An empty hand wins."""

    def __init__(self, players, rng):
        self.talon = [f"card{number:02}" for number in range(4 * players + 3)]
        rng.shuffle(self.talon)
        self.hands = [[self.talon.pop() for _ in range(3)] for _ in range(players)]
        self.pile, self.last, self.gifts = [], None, 3
        self.to_move, self.is_over, self.winner = rng.randrange(players), False, None

    def legal_moves(self):
        verbs = ["lay", "give"] if self.gifts else ["lay"]
        return [{verb: card} for verb in verbs for card in self.hands[self.to_move]]

    def play(self, move):
        [(verb, card)], side = move.items(), self.to_move
        self.to_move, self.last = (side + 1) % len(self.hands), (verb, card, side)
        self.hands[side].remove(card)
        if verb == "give":
            self.gifts -= 1
            self.hands[self.to_move].append(card)
        else:
            self.pile.append(card)
            self.hands[side] += [self.talon.pop()] if self.talon else []
        if not self.hands[side]:
            self.is_over, self.winner = True, side

    def view(self, side):
        hand = None if side is None else self.hands[side]
        return {"hand": hand, "counts": list(map(len, self.hands)), "pile": self.pile}

    def account(self, side):
        verb, card, mover = self.last
        return [[verb, card if verb == "lay" or side in (mover, self.to_move) else None]]


SHED = LobbyGame("Shed", Shed, sides=("North", "East", "South", "West"), min_players=2)
