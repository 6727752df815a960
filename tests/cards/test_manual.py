import re
from pathlib import Path

from actorgrid.testing import play


def test_the_example_of_the_cards_page():
    page = (Path(__file__).parents[2] / "docs/cards.md").read_text(encoding="utf-8")
    names = {"__name__": "example"}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    with play(names["Discard"]) as session:
        card = session.grid.hand[-1]
        session.double_click(*card.get_card_actor().get_location())
        session.advance(1000)
        assert session.grid.pile[-1] is card and len(session.grid.hand) == 7
