"""Mau-Mau: get rid of your cards first, against the computer or over the network."""

from typing import Any

from actorgrid import Actor, GGMouse, GGSound, KeyEvent, Panel, Translation, delay, remember_mute
from actorgrid.cards import Card, CardActor, RowLayout, StackLayout, seats_around, show_cards
from actorgrid.net import LobbyScreen
from actorgrid_games.card_table import GOLD, HEIGHT, PALE, WIDTH, Felt, Plate, Sign, Token, Words

from .rules import EIGHT, JACK, RANKS, SEVEN, Move
from .server import MAU_MAU

_ = Translation(__file__)

View = dict[str, Any]
ARROWS = {KeyEvent.VK_LEFT: -1, KeyEvent.VK_RIGHT: 1}


class MauMau(LobbyScreen):
    """Shows the views that the server sends, and reports choices. The lobby does the rest."""

    def __init__(self, *args: str) -> None:
        super().__init__(MAU_MAU)
        self.felt = Felt(self, RANKS)
        self.view: View | None = None
        self.moves: list[Move] = []
        self.choices: list[tuple[Actor, list[Move]]] = []
        """What can be clicked now, from left to right, with the moves that it stands for."""
        self.pointed = 0
        remember_mute()
        self.add_key_listener(self)
        self.start(*args)

    # What the server tells

    def show_position(self, view: View | None) -> None:
        """Set the table for a game, or explain the rules while there is none."""
        self.felt.clear()
        self.view, self.moves, self.choices = view, [], []
        if view is None:
            self.explain()
            return
        self.set_table(len(view["hands"]))
        if view["talon"] == 4 * RANKS - 5 * len(self.hands) - 1 and len(view["pile"]) == 1:
            self.deal(view)  # Nobody has moved yet.
        else:
            self.lay_out()

    def show_move(self, view: View, move: Any, side: int, changes: dict[str, int]) -> None:
        """Say what has happened, and let the cards follow."""
        self.view, self.moves = view, []
        self.offer([])
        if len(view["pile"]) < len(self.pile):
            self.news.set_text(_("The pile is shuffled."))
            show_cards({self.pile: view["pile"], self.talon: len(self.talon) + len(self.pile) - 1})
            delay(600)
            if self.view is not view:
                return
        name, count = self.get_player_name(side), changes.get("drew", 0)
        text = _.plural("{name} draws a card.", "{name} draws {n} cards.", count) if count else ""
        if "played" in changes and changes["played"] % RANKS == EIGHT and not view["is_over"]:
            name = self.get_player_name((side + 1) % len(self.hands))
            text = _("{name} misses a turn.")
        if changes:
            self.news.set_text(text.format(name=name, n=count))
            self.play_sound(GGSound.CLICK)
        self.lay_out()
        delay(800 if view["is_over"] else 0)  # The last card lands before the result shows.

    def show_turn(self, side: int | None, moves: list[Move]) -> None:
        """Light the plate of the player to move, and raise our cards that fit."""
        client = self.get_client()
        if not (self.view and client and client.table):
            return
        winner = client.table.winner if side is None else None
        for each, (plate, hand) in enumerate(zip(self.plates, self.hands, strict=True)):
            note = _.plural("{n} card", "{n} cards", len(hand)).format(n=len(hand))
            if len(hand) < 2 and self.pile:
                note = _("Mau! One card left" if hand else "Mau-Mau!")
            plate.write(self.get_player_name(each), note, each in (side, winner))
        if winner is not None:
            wins = _("{name} wins").format(name=self.get_player_name(winner))
            self.banner.write(_("You win") if winner == client.side else wins)
        if moves == ["pass"]:  # The drawn card does not fit, so there is nothing to decide.
            delay(600)
            self.play("pass")
        elif moves != self.moves:
            self.moves = moves
            self.lay_out()
            self.offer_cards()

    # Drawing

    def explain(self) -> None:
        """The three special cards, each with its rule."""
        felt = self.felt
        felt.put(Words(GOLD, 20, 570), (300, 70)).set_text(_("Be the first to have no cards."))
        felt.put(Words(PALE, 15, 570), (300, 105)).set_text(_("Follow suit or rank, or else draw."))
        rules = {
            RANKS + SEVEN: _("The next player draws two,\nor passes them on with a seven."),
            2 * RANKS + EIGHT: _("The next player misses a turn."),
            3 * RANKS + JACK: _("Goes on all but a jack.\nYou choose the suit."),
        }
        for y, (card, rule) in zip((210, 340, 470), rules.items(), strict=True):
            show_cards({felt.hand(StackLayout((150, y)), 1.15): [card]})
            felt.put(Words(PALE, 15, 340), (380, y)).set_text(rule)
        keys = _("Click a card, or use the arrows and Enter.")
        felt.put(Words(PALE, 15, 570), (300, 585)).set_text(keys)

    def set_table(self, players: int) -> None:
        """Make a hand and a plate for each side, with ours at the bottom."""
        felt, self.hands, self.plates = self.felt, [], []
        for seat in seats_around(players, self.get_sides()[0], WIDTH, HEIGHT):
            if seat.angle == 0:
                row, scale, place = RowLayout(seat.place(132), seat.room), 1.25, seat.place(28)
            else:
                row, scale = RowLayout(seat.place(56), 210, seat.angle), 0.9
                place = seat.place(130) if seat.angle == 180 else seat.place(80)
                place.y -= 0 if seat.angle == 180 else 138
            self.hands.append(felt.hand(row, scale))
            self.plates.append(Plate(felt, place))
        self.talon, self.pile = (felt.hand(StackLayout((x, 275)), 1.25) for x in (245, 355))
        for hand in self.hands:
            hand.add_card_listener(self)
            hand.set_touch_enabled(True)
            hand.put_on_top_enabled(False)
        self.news = felt.put(Words(PALE, 14, 290), (300, 186))
        self.hint = felt.put(Words(GOLD, 15, 390), (300, 392))
        self.left = felt.put(Words(PALE, 15, 60), (176, 275))
        self.penalty = felt.put(Words(GOLD, 30, 70), (440, 275))
        self.wish = felt.put(Token("sprites/card_table/suit.png", 4), (440, 275))
        self.suits = [
            felt.put(Token(f"sprites/card_table/suit_{i}.png"), (204 + 64 * i, 378))
            for i in range(4)
        ]
        self.stack = felt.put(Token("sprites/card_table/place.png"), (245, 275))
        self.stack.set_scale(1.25)  # It lies under the talon, and takes clicks when that is empty.
        for token in (*self.suits, self.stack):
            token.add_mouse_touch_listener(lambda actor, *_: self.choose(actor), GGMouse.l_press)
        self.keep = Panel.button(_("Keep the card"), lambda: self.play("pass"), width=170)
        felt.put(self.keep, (300, 378))
        self.pointer = felt.put(Token("sprites/card_table/pointer.png"), (0, 0))
        self.banner = Sign(felt, "sprites/card_table/banner.png", 394)
        self.wish.hide()
        self.offer([])

    def deal(self, view: View) -> None:
        """Hand out the backs one by one, and then turn our cards and the pile's up."""
        for each in range(6):
            dealt = dict.fromkeys(self.hands, each)
            show_cards(dealt | {self.talon: 4 * RANKS - each * len(dealt)})
            self.show_turn(None, [])
            delay(110)
            if self.view is not view:
                return
        self.lay_out()
        delay(600)

    def lay_out(self) -> None:
        """Bring the table into line with the view."""
        view = self.view
        assert view
        cards = dict(zip(self.hands, view["hands"], strict=True))
        cards |= {self.talon: view["talon"], self.pile: view["pile"]}
        show_cards(cards, raised=[move[0] for move in self.moves if isinstance(move, list)])
        self.wish.show(view["suit"])
        if view["pile"][-1] % RANKS != JACK:
            self.wish.hide()
        self.penalty.set_text(f"+{view['penalty']}" if view["penalty"] else "")
        self.left.set_text(view["talon"])

    # What the player chooses

    def offer_cards(self) -> None:
        """Offer the cards that fit, and the talon or the button."""
        assert self.view
        choices: dict[Actor, list[Move]] = {}
        for move in self.moves:
            if isinstance(move, list):
                actor = self.hands[self.get_sides()[0]].get_card(move[0]).get_card_actor()
            else:
                actor = self.keep if move == "pass" else self.stack
            choices.setdefault(actor, []).append(move)
        self.offer(list(choices.items()))
        fits, count = len(choices) > 1, self.view["penalty"]
        if "draw" in self.moves and count:
            hint = _("Play a seven, or draw {n} cards." if fits else "Draw {n} cards.")
            self.hint.set_text(hint.format(n=count))
        elif "draw" in self.moves:
            self.hint.set_text(
                _("Play a card, or draw one." if fits else "Nothing fits. Draw a card.")
            )

    def offer(self, choices: list[tuple[Actor, list[Move]]]) -> None:
        """Let the player choose among some actors."""
        self.choices, actors = choices, [actor for actor, _moves in choices]
        if self.suits[0].is_visible():
            self.news.set_text("")
        for actor in (*self.suits, self.keep):
            Panel.show_if(actor in actors, actor)
        self.hint.set_text("")
        self.point(0)

    def point(self, index: int) -> None:
        """Put the pointer under a choice."""
        self.pointer.hide()
        if self.choices:
            self.pointed = index % len(self.choices)
            actor = self.choices[self.pointed][0]
            below = round(actor.get_height() * actor.get_scale() / 2) + 11
            is_covered = isinstance(actor, CardActor) and len(actor.get_card().get_hand()) > 7
            self.pointer.set_location((actor.get_x() - 32 * is_covered, actor.get_y() + below))
            self.pointer.show()

    def choose(self, actor: Actor) -> None:
        """Play what an actor stands for. A jack stands for four moves, so ask for the suit."""
        moves = dict(self.choices).get(actor, [])
        if len(moves) == 1:
            self.play(moves[0])
        elif moves:
            self.offer([(token, [move]) for token, move in zip(self.suits, moves, strict=True)])
            self.news.set_text(_("Choose a suit."))

    def left_pressed(self, card: Card) -> None:
        """A click on a card, which also takes back a jack whose suit is not chosen yet."""
        self.offer_cards()
        self.choose(card.get_card_actor())

    def key_pressed(self, event: KeyEvent) -> None:
        """Left and right point, Enter or Space chooses, and down takes a jack back."""
        key = event.get_key_code()
        if self.choices and key in ARROWS:
            self.point(self.pointed + ARROWS[key])
        elif self.choices and key in (KeyEvent.VK_ENTER, KeyEvent.VK_SPACE):
            self.choose(self.choices[self.pointed][0])
        elif self.choices and key == KeyEvent.VK_DOWN:
            self.offer_cards()


def main(*args: str) -> None:
    """Takes --name, --relay and --host."""
    MauMau(*args)
