"""The page of a network game. It shows a Connection, and holds no rules of its own."""

from collections.abc import Callable

from actorgrid import Color, GGSound, MessageLog, Panel, TextEntry, Theme, Translation
from actorgrid_games.shell.banner import Words
from actorgrid_games.shell.drawn_board import DrawnBoard
from actorgrid_games.shell.login import invitation
from actorgrid_games.shell.page import WIDTH, Window, button
from actorgrid_games.shell.table import TablePage

from .network.connection import Connection, Listener, State
from .network.guest import Guest
from .network.host import Caller, Host
from .network.match import Action, Result
from .network.wire import CHAT_LENGTH

_ = Translation(__file__)

OWN_CHAT = Color(140, 190, 255)


def deed(action: Action) -> str:
    """What a player has done, other than a move."""
    deeds: dict[object, str] = {
        ("offer", "undo"): _("{name} asked to undo a move."),
        ("offer", "draw"): _("{name} offered a draw."),
        ("accept", "undo"): _("{name} agreed to the undo."),
        ("accept", "draw"): _("{name} accepted the draw."),
        ("decline", "undo"): _("{name} declined the undo."),
        ("decline", "draw"): _("{name} declined the draw."),
        ("resign", None): _("{name} has resigned."),
        ("start", None): _("{name} is ready."),
    }
    return deeds[action.verb, action.what]


class OnlinePage(TablePage, Listener):
    """The table, with offers and the chat. `back(problem)` leads to the login page."""

    def __init__(
        self, window: Window, drawn: DrawnBoard, back: Callable[..., object], link: Connection
    ) -> None:
        super().__init__(window, drawn, back, rows=5)
        self.connection, self.turn_back, self.match = link, back, link.match
        self.state = link.state
        self.caller: Caller | None = None
        self.offer: Action | None = None
        self.has_news = False
        do, panel, y = link.do, self.panel, self.panel.get_bottom() + 18
        self.start = panel.add_row(button(_("Start"), lambda: do("start"), primary=True), y=y)
        self.accept = button(_("Accept"), lambda: self.answer(True), primary=True)
        self.decline = button(_("Decline"), lambda: self.answer(False))
        panel.add_row(self.accept, self.decline, y=y)
        self.undo = button(_("Undo"), lambda: do("offer", "undo"))
        self.draw = button(_("Draw"), lambda: do("offer", "draw"))
        self.resign = button(_("Resign"), self.ask_to_resign)
        panel.add_row(self.undo, self.draw, self.resign, y=y)
        self.chat = panel.add_row(MessageLog(WIDTH, 586 - panel.get_bottom()))
        hint = _("Write a message, then Enter")
        self.entry = panel.add_row(TextEntry(WIDTH, placeholder=hint, max_length=CHAT_LENGTH))
        self.entry.add_entry_listener(self.send_chat)
        self.caption.set_text(_("Network game"))
        drawn.on_move, link.listener = lambda cell: do("move", cell), self
        self.connection_changed()

    # From the player

    def go_on(self) -> None:
        """Enter lets a caller in, or starts. An offer takes Tab first, since Enter also moves."""
        if self.caller:
            self.answer(True)
        else:
            self.connection.do("start")

    def answer(self, accept: bool) -> None:
        """Answer the caller or the offer."""
        connection = self.connection
        if isinstance(connection, Host) and connection.caller:
            connection.answer(accept)
        elif offer := connection.match.offer:
            connection.do("accept" if accept else "decline", offer.what)

    def ask_to_resign(self) -> None:
        """Give up, after asking."""
        if self.confirm(_("Resign this game?")):
            self.connection.do("resign")

    def send_chat(self, text: str) -> None:
        """Send a line of chat. While nobody can hear it, it stays in the field."""
        if sent := self.connection.say(text):
            self.chat.add_message(f"{self.connection.name}: {sent}", OWN_CHAT)
            self.entry.set_text("")
        elif text.strip() and self.state is not State.LINKED:
            self.note(_("Not sent: no partner is connected."))

    def may_leave(self) -> bool:
        """Ask, unless there is no game that could go on."""
        is_running = self.match.playing and not self.has_ended()
        return not is_running or self.confirm(_("Leave the unfinished game?"))

    def close(self) -> None:
        """Hang up."""
        self.connection.listener = Listener()
        self.connection.close()
        super().close()

    # From the connection

    def chat_received(self, text: str) -> None:
        """Show the partner's words."""
        self.chat.add_message(f"{self.connection.partner}: {text}")

    def action_applied(self, action: Action) -> None:
        """Note what was done. The sound waits, since a whole log may be arriving."""
        if action.verb != "move":
            self.note(deed(action).format(name=self.name_of(action.seat)))
        elif self.offer:
            self.note(_("The move has ended the offer."))
        is_theirs = action.seat != self.connection.seat
        self.has_news = is_theirs and action.verb != "move" and not self.match.result
        self.offer = self.match.offer

    def connection_changed(self) -> None:
        """Make the whole screen say how things stand."""
        connection = self.connection
        if connection.state is State.CLOSED and not connection.partner:
            self.turn_back(connection.error)
            return
        if connection.match is not self.match:  # A new partner.
            self.match, self.offer = connection.match, None
            self.chat.clear()
        if connection.state is not self.state:
            self.state = connection.state
            news = {
                State.LINKED: _("Connected with {name}."),
                State.LOST: _("The link is lost."),
                State.LEFT: _("{name} has left."),
            }.get(self.state, "")
            if news := connection.error or news.format(name=connection.partner):
                self.note(news)
        if isinstance(connection, Host) and connection.caller != self.caller:
            self.caller = connection.caller
            self.has_news = bool(self.caller)
        if self.has_news:
            self.window.play_sound(GGSound.PING)
            self.has_news = False
        self.refresh()

    # Looks

    def name_of(self, seat: int) -> str:
        """A player's nickname."""
        return self.connection.name if seat == self.connection.seat else self.connection.partner

    def has_ended(self) -> bool:
        """Whether the partner can no longer come back."""
        is_guest = isinstance(self.connection, Guest)
        return self.state is State.CLOSED or (self.state is State.LEFT and is_guest)

    def note(self, text: str) -> None:
        """Put a line of our own into the chat."""
        self.chat.add_message(f"• {text}", Theme.MUTED)

    def refresh(self) -> None:
        """Show the players and the board, offer what can be done, and ask what must be answered."""
        connection, match = self.connection, self.match
        is_running = self.state is State.LINKED and match.playing
        for seat in (0, 1):
            name, color = self.name_of(seat) or "–", match.color_of(seat)
            name = _("{name} (you)").format(name=name) if seat == connection.seat else name
            lit = is_running and match.board.to_move == color
            self.plates[color].show(color, name, match.wins[seat], lit)
        question = _("Call from {name}").format(name=self.caller.name) if self.caller else ""
        if match.offer and connection.can("accept", match.offer.what):
            question = deed(match.offer).format(name=connection.partner)
        Panel.show_if(question, self.accept, self.decline)
        Panel.show_if(not question and not match.playing, self.start)
        Panel.show_if(not question and match.playing, self.undo, self.draw, self.resign)
        self.back_button.set_text(_("Leave") if connection.partner else _("Cancel"))
        self.start.set_text(_("Rematch") if match.result else _("Start"))
        self.start.set_enabled(connection.can("start"))
        self.undo.set_enabled(connection.can("offer", "undo"))
        self.draw.set_enabled(connection.can("offer", "draw") and not match.offer)
        self.resign.set_enabled(connection.can("resign"))
        self.drawn.show(match.board)
        words = None if is_running else self.banner()
        self.say(question or self.prompt(words), words)
        is_turn = is_running and match.board.to_move == match.color_of(connection.seat)
        self.drawn.offer(match.board.legal_moves() if is_turn else ())

    def prompt(self, words: Words | None) -> str:
        """What happens next, in a few words."""
        match = self.match
        if words and self.state is not State.LINKED:
            return words.title
        if self.connection.can("start") and match.ready:
            return _("{name} is ready.").format(name=self.connection.partner)
        if self.connection.can("start"):
            return (
                _("A rematch swaps the colours.") if match.result else _("Press Start when ready.")
            )
        if not match.playing or match.offer:
            return _("Waiting for your partner…")
        is_turn = match.board.to_move == match.color_of(self.connection.seat)
        return _("Your turn") if is_turn else _("Your partner's turn")

    def banner(self) -> Words:
        """Why no game is running."""
        connection, caller = self.connection, self.caller
        if self.state is State.LINKED and self.match.result:
            return self.result(self.match.result)
        if self.state is State.LINKED:
            return Words(_("Waiting to start"), _("Play begins when both have pressed Start."))
        if self.has_ended():
            return Words(_("The match is over"), connection.error or _("The host has left."))
        if caller and isinstance(connection, Host):
            title, detail = _("Incoming call"), _("Call {number}: {name} wants to play.")
            if connection.is_partner_name(caller.name):
                title = _("Is this your partner?")
                detail = _("Accept only if your partner's screen shows the number {number}.")
            return Words(title, detail.format(number=caller.number, name=caller.name))
        if self.state is State.LOST:
            return Words(_("Link lost"), _("The position is kept until the link is back."))
        if self.state is State.JOINING:
            return Words(_("Connecting"), _("The call is accepted."))
        if isinstance(connection, Guest):
            asked = _("The host is being asked. Your call has the number {number}.")
            detail = asked.format(number=connection.number)
            return Words(_("Calling"), detail if connection.number else str(connection.address))
        assert isinstance(connection, Host)
        title = (
            _("Your partner is away") if self.state is State.LEFT else _("Waiting for a partner")
        )
        return Words(title, invitation(connection.address))

    def result(self, result: Result) -> Words:
        """Who has won, and how."""
        color_of, how = self.match.color_of, _("You have agreed.") * (result.cause == "agreed")
        if result.winner is not None and result.cause == "resigned":
            how = _("{name} has resigned.").format(name=self.name_of(1 - result.winner))
        winner = None if result.winner is None else color_of(result.winner)
        return self.drawn.result(winner, color_of(self.connection.seat), how)
