"""The page of a network game. It shows a Link, and holds no rules of its own."""

from collections.abc import Callable

from actorgrid import Translation
from actorgrid_games.shell.banner import Words
from actorgrid_games.shell.login import invitation
from actorgrid_games.shell.page import Window, button
from actorgrid_games.shell.table import TablePage

from .drawn_board import FourBoard
from .link import Link
from .pieces import Player
from .record import Record

_ = Translation(__file__)


class OnlinePage(TablePage):
    """`back(problem)` leads to the login page."""

    drawn: FourBoard

    def __init__(
        self, window: Window, drawn: FourBoard, back: Callable[..., object], link: Link
    ) -> None:
        super().__init__(window, drawn, back, rows=14)
        self.link, self.turn_back = link, back
        self.rematch = button(_("Rematch"), link.ask_for_rematch, primary=True)
        self.panel.add_row(self.rematch, y=612)
        self.caption.set_text(_("Network game"))
        drawn.on_move, drawn.on_point = link.play, link.point
        link.on_change, link.on_drag = self.refresh, drawn.show_partner
        self.refresh()

    def go_on(self) -> None:
        """Enter asks for the rematch."""
        self.link.ask_for_rematch()

    def may_leave(self) -> bool:
        """Ask, unless there is no unfinished game."""
        record = self.link.record or self.link.broken_off
        is_running = record and record.moves and not record.board().is_over
        return not is_running or self.confirm(_("Leave the unfinished game?"))

    def close(self) -> None:
        """Hang up."""
        self.link.close()
        super().close()

    def refresh(self) -> None:
        """Make the board and the page say how things stand."""
        link, drawn = self.link, self.drawn
        if link.state == "full":
            self.turn_back(_("Two players are in this room already. Choose another name."))
            return
        record = link.record or link.broken_off or Record(Player.RED, 0, True)
        board, own_side = record.board(), int(not record.is_first)
        is_running = bool(link.record) and not board.is_over
        drawn.set_first_color(record.player_of(0).value)
        drawn.is_held_up = is_running and record.is_our_turn()
        if not is_running or drawn.is_held_up:
            drawn.partners_column = None
        drawn.show(board)
        for side, plate in enumerate(self.plates):
            player = record.player_of(side)
            name = _("You ({side})") if side == own_side else _("Your partner ({side})")
            name = name.format(side=drawn.sides()[side]) if link.record or link.broken_off else "–"
            wins = list(link.wins.values()).count(player)
            plate.show(player.value, name, wins, is_running and side == board.to_move)
        self.back_button.set_text(_("Leave") if link.record or link.broken_off else _("Cancel"))
        self.rematch.set_enabled(link.can_ask())
        if is_running:
            self.say(_("Your turn") if record.is_our_turn() else _("Your partner's turn"))
        elif link.record:
            ours = record.we_ask() and not link.has_asked
            hint = _("Rematch? You would begin.") if ours else _("Waiting for your partner…")
            self.say(hint, drawn.result(board.winner, own_side))
        else:
            words = self.trouble()
            self.say(words.title, words)
        drawn.offer(board.legal_moves() if link.can_play() else ())

    def trouble(self) -> Words:
        """Why there is no game."""
        link = self.link
        if link.state == "failed":
            return Words(_("Not connected"), f"{link.error} {_('Trying again…')}")
        if link.state == "connecting":
            return Words(_("Connecting"), str(link.node.get_address()))
        if link.state != "alone":
            return Words(_("Link lost"), _("The position is kept until the link is back."))
        room = link.room if len(link.room) <= 26 else link.room[:25] + "…"
        detail = _("Room: {room}").format(room=room)
        if link.relay:
            detail += "\n" + invitation(link.relay.get_partner_address())
        title = _("Your partner is away") if link.broken_off else _("Waiting for a partner")
        return Words(title, detail)
