"""The side panel of a network game. It shows a Connection, and holds no rules of its own."""

from collections.abc import Callable

from actorgrid import Color, GGSound, MessageLog, Panel, TextEntry, Theme

from .drawn_board import DRAWN, LOST, WON, DrawnBoard
from .network.connection import Connection, Listener, State
from .network.guest import Guest
from .network.host import Caller, Host
from .network.match import Action, Result
from .network.wire import CHAT_LENGTH
from .page import WIDTH, NamePlate, Page, button
from .rules import Cell

OWN_CHAT = Color(140, 190, 255)
DEEDS = {
    ("offer", "undo"): "asked to undo a move",
    ("offer", "draw"): "offered a draw",
    ("accept", "undo"): "agreed to the undo",
    ("accept", "draw"): "accepted the draw",
    ("decline", "undo"): "declined the undo",
    ("decline", "draw"): "declined the draw",
    ("resign", None): "resigned",
    ("start", None): "pressed Start",
}
NEWS = {
    State.LINKED: "Connected with {}.",
    State.LOST: "The link is lost.",
    State.LEFT: "{} has left.",
}


class OnlinePage(Page, Listener):
    """Two name plates, the buttons, and the chat."""

    def __init__(
        self, drawn_board: DrawnBoard, connection: Connection, leave: Callable[[str], None]
    ) -> None:
        leave_button = Panel.button("Leave", lambda: leave(""), width=90, height=36)
        super().__init__(drawn_board, "Gomoku", leave_button)
        self.connection, self.leave = connection, leave
        self.state = connection.state
        self.caller: Caller | None = None
        self.offer: Action | None = None
        self.sound: GGSound | None = None
        do, panel = connection.do, self.panel
        self.plates = [NamePlate(panel, y) for y in (98, 144)]
        self.prompt = panel.add_row(panel.text(), y=187)
        self.question = panel.add_row(panel.text("", Theme.WARNING), y=187)
        self.start = panel.add_row(button("Start", lambda: do("start"), primary=True), y=224)
        self.accept = button("Accept", lambda: self.answer(True), primary=True)
        self.decline = button("Decline", lambda: self.answer(False))
        panel.add_row(self.accept, self.decline, y=224)
        self.undo = button("Undo", lambda: do("offer", "undo"))
        self.draw = button("Draw", lambda: do("offer", "draw"))
        self.resign = button("Resign", lambda: do("resign"))
        panel.add_row(self.undo, self.draw, self.resign)
        self.chat = panel.add_row(MessageLog(WIDTH, 266), y=433)
        hint = "Write a message, then Enter"
        self.entry = panel.add_row(TextEntry(WIDTH, placeholder=hint, max_length=CHAT_LENGTH))
        self.entry.add_entry_listener(self.say)
        connection.listener = self
        self.connection_changed()

    # From the player

    def can_play(self, cell: Cell) -> bool:
        """An empty crossing, on our turn."""
        return self.connection.can("move", cell)

    def play(self, cell: Cell) -> None:
        """The stone appears when the board tells its observers."""
        self.connection.do("move", cell)

    def answer(self, accept: bool) -> None:
        """Answer the caller or the offer."""
        connection = self.connection
        if isinstance(connection, Host) and connection.caller:
            connection.answer(accept)
        elif offer := connection.match.offer:
            connection.do("accept" if accept else "decline", offer.what)

    def say(self, text: str) -> None:
        """Send a line of chat. While nobody can hear it, it stays in the field."""
        if sent := self.connection.say(text):
            self.chat.add_message(f"{self.connection.name}: {sent}", OWN_CHAT)
            self.entry.set_text("")
        elif text.strip() and self.state is not State.LINKED:
            self.note("Not sent: no partner is connected.")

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
        connection, match = self.connection, self.connection.match
        if action.verb == "move":
            self.sound = GGSound.CLICK
            if self.offer:
                self.note("The move has ended the offer.")
        elif not isinstance(action.what, tuple):
            who = "You" if action.seat == connection.seat else connection.partner
            self.note(f"{who} {DEEDS[action.verb, action.what]}.")
            self.sound = None if action.seat == connection.seat else GGSound.PING
        if match.result and action.verb != "start":
            self.sound = GGSound.NOTIFY
        self.offer = match.offer

    def connection_changed(self) -> None:
        """Make the whole screen say how things stand."""
        connection = self.connection
        if connection.state is State.CLOSED and not connection.partner:
            self.leave(connection.error)
            return
        if connection.match.board is not self.drawn_board.board:
            self.chat.clear()  # A new partner.
            self.offer = None
            self.drawn_board.follow(connection.match.board)
        if connection.state is not self.state:
            self.state = connection.state
            if news := connection.error or NEWS.get(self.state, "").format(connection.partner):
                self.note(news)
        if isinstance(connection, Host) and connection.caller != self.caller:
            self.caller = connection.caller
            self.sound = GGSound.PING if self.caller else None
        if self.sound:
            self.grid.play_sound(self.sound)
            self.sound = None
        self.show_players()
        self.show_controls()
        self.drawn_board.announce(*self.headline())
        self.update_preview()

    # Looks

    def note(self, text: str) -> None:
        """Put a line of our own into the chat."""
        self.chat.add_message(f"• {text}", Theme.MUTED)

    def show_players(self) -> None:
        """Ourselves above, the partner below."""
        connection, match = self.connection, self.connection.match
        names = {connection.seat: connection.name, 1 - connection.seat: connection.partner or "…"}
        for plate, (seat, name) in zip(self.plates, names.items(), strict=True):
            color = match.color_of(seat)
            lit = self.state is State.LINKED and match.playing and match.board.to_move == color
            remarks = ["you"] if seat == connection.seat else []
            if any(match.wins):
                remarks.append(f"{match.wins[seat]} won")
            plate.show(color, name, ", ".join(remarks), lit)

    def show_controls(self) -> None:
        """Offer what can be done now, and ask what must be answered."""
        connection, offer = self.connection, self.connection.match.offer
        question = f"Call from {self.caller.name}" if self.caller else ""
        if offer and connection.can("accept", offer.what):
            wish = "offers a draw" if offer.what == "draw" else "asks to undo a move"
            question = f"Your partner {wish}."
        prompt = "" if question else self.hint()
        self.question.set_text(question)
        self.prompt.set_text(prompt)
        self.grid.set_status_text(question or prompt)
        Panel.show_if(question, self.accept, self.decline)
        Panel.show_if(not question, self.start)
        self.start.set_text("Rematch" if connection.match.result else "Start")
        self.start.set_enabled(connection.can("start"))
        self.undo.set_enabled(connection.can("offer", "undo"))
        self.draw.set_enabled(connection.can("offer", "draw") and not offer)
        self.resign.set_enabled(connection.can("resign"))

    def hint(self) -> str:
        """What happens next, in a few words."""
        connection, match = self.connection, self.connection.match
        hosting = isinstance(connection, Host)
        if self.state is State.LOST:
            return "Waiting for your partner to return…" if hosting else "Calling again…"
        if self.state is State.CLOSED or (self.state is State.LEFT and not hosting):
            return "The match is over."
        if self.state is State.JOINING:
            return "Connecting…"
        if self.state is not State.LINKED:
            return "Waiting for a call…" if hosting else "Waiting for the host…"
        if connection.can("start"):
            if match.ready:
                return "Your partner is ready."
            return "A rematch swaps the colours." if match.result else "Press Start when ready."
        if not match.playing:
            return "Waiting for your partner to start…"
        if match.offer:
            return "Waiting for your partner's answer…"
        is_turn = match.board.to_move == match.color_of(connection.seat)
        return "Your turn." if is_turn else "Your partner's turn."

    def headline(self) -> tuple[str, str, Color]:
        """The banner's title, detail and colour. During play there is none."""
        connection, match = self.connection, self.connection.match
        if self.state is State.LINKED and match.result:
            return self.result_headline(match.result)
        title, detail = "", ""
        if self.caller and isinstance(connection, Host):
            name, number = self.caller.name, self.caller.number
            title, detail = "Incoming call", f"Call {number}: {name} wants to play."
            if connection.is_partner_name(name):
                title = "Is this your partner?"
                detail = f"Accept only if your partner's screen shows the number {number}."
        elif self.state is State.LOST:
            title, detail = "Link lost", "The position is kept until the link is back."
        elif self.state is State.LEFT:
            title, detail = "Your partner has left", "Press Leave to find another."
            if isinstance(connection, Host):
                detail = f"They, or somebody else, can call {connection.address}."
        elif self.state is State.CLOSED:
            title, detail = "Disconnected", connection.error
        elif self.state is State.JOINING:
            title, detail = "Connecting", "The call is accepted."
        elif self.state is State.WAITING and isinstance(connection, Host):
            where = (
                "A second window can join"
                if connection.address.is_loopback()
                else "Your partner can join"
            )
            title, detail = "Waiting for a partner", f"{where} {connection.address}"
        elif self.state is State.WAITING and isinstance(connection, Guest):
            title, detail = "Calling", str(connection.address)
            if connection.number:
                detail = f"The host is being asked. Your call has the number {connection.number}."
        elif not match.playing:
            title, detail = "Waiting to start", "Play begins when both have pressed Start."
        return title, detail, Theme.TEXT

    def result_headline(self, result: Result) -> tuple[str, str, Color]:
        """Who has won, and how."""
        if result.winner is None:
            return (
                "Draw",
                "You have agreed." if result.cause == "agreed" else "The board is full.",
                DRAWN,
            )
        won, partner = result.winner == self.connection.seat, self.connection.partner
        if result.cause == "five":
            how = "You have five in a row." if won else f"{partner} has five in a row."
        else:
            how = f"{partner} has resigned." if won else "You have resigned."
        return ("You win", how, WON) if won else ("You lose", how, LOST)
