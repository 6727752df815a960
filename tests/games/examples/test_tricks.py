import pytest

from actorgrid.cards import CardActor
from actorgrid.testing import play
from actorgrid_games.examples.tricks import Tricks


@pytest.mark.parametrize("seed", range(3))
def test_tricks_everybody_follows_suit(seed):
    with play(Tricks, seed=seed) as session:
        game, refusals = session.grid, 0
        session.advance_until(lambda: session.status_text != "Dealing…")
        dealt = [hand[:] for hand in game.hands]
        assert [len(cards) for cards in dealt] == [8] * 4 and not game.talon
        assert [cards[0].is_verso() for cards in dealt] == [False, True, True, True]
        while game.hands[0]:
            session.advance_until(game.hands[0].is_touch_enabled)
            session.advance(300)
            for card in sorted(game.hands[0], key=lambda card: card in game.allowed(0)):
                place = card.get_card_actor().get_location()
                session.click(place.x - 30, place.y)
                if not game.hands[0].is_touch_enabled():
                    break
                assert session.status_text.startswith("You must follow suit")
                refusals += 1
            assert card not in game.hands[0]
            session.advance_until(lambda: "took" in session.status_text)
            led = game.trick[0].get_suit()
            for hand, played in zip(game.hands, game.played, strict=True):
                assert played[0].get_suit() is led or not hand.get_cards_with_suit(led)
            best = min(
                (c for c in game.trick if c.get_suit() is led), key=lambda c: c.get_rank_id()
            )
            winner = game.played.index(best.get_hand())
            session.advance_until(lambda: "took" not in session.status_text)
            assert best in game.won[winner]
        assert refusals and sum(map(len, game.won)) == 32 and " won, " in session.status_text
        session.click_button("Play again")
        session.advance(4000)
        assert len(game.get_actors(CardActor)) == 32 and len(game.hands[0]) == 8
