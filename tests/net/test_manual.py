"""The chat on the network page is run as it stands there."""

import re
from pathlib import Path

from actorgrid.testing import play

PAGE = Path(__file__).parents[2] / "docs" / "network.md"


def test_the_chat(capsys):
    source = re.search(r"```python\n(.*?)\nrun\(Chat\)", PAGE.read_text("utf-8"), re.DOTALL)[1]
    names = {}
    exec(source, names)
    with play(names["Chat"]) as host, play(names["Chat"]) as guest:
        host.advance(10)
        guest.answer("你好")
        host.advance(10)
        host.answer("bye")
        host.answer(None)
        guest.advance(10)
        assert (host.exit_code, guest.exit_code) == (0, None)
    assert capsys.readouterr().out == "max(1): 你好\nmax: bye\n"
