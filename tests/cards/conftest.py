from enum import Enum

import pytest

from actorgrid.cards import CardGame, Deck, Hand
from actorgrid.testing import play


@pytest.fixture
def deck():
    """Card numbers are 9 * suit id + rank id."""
    suits = Enum("Suit", "KREUZ HERZ KARO PIK")
    return Deck(suits, Enum("Rank", "ASS KOENIG DAME BAUER ZEHN NEUN ACHT SIEBEN SECHS"), "cover")


@pytest.fixture
def session():
    with play(CardGame, 600, 600, 30) as session:
        yield session


@pytest.fixture
def lay(deck, session):
    """Makes a hand of card numbers and draws it."""

    def lay(layout, *numbers):
        hand = Hand(deck)
        hand.set_view(session.grid, layout)
        for number in numbers:
            hand.insert(number, False)
        hand.draw()
        session.advance(0)
        return hand

    return lay


@pytest.fixture
def sprites(tmp_path, monkeypatch):
    """The user's own sprites folder, empty."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sprites").mkdir()
    return tmp_path / "sprites"
