import runpy
import unicodedata
from enum import Enum

import pytest
from PIL import Image, ImageChops, ImageFilter

from actorgrid.cards import CardGame, Deck, StackLayout

Suit = Enum("Suit", "HERZ GRÜN")
Rank = Enum("Rank", "ASS KOENIG")
FILES = ("herz0.gif", "herz1.gif", "grün0.gif", "grün1.gif", "cover.gif")


def pictures(deck, scale=1):
    hand = deck.to_hand(False)
    hand.set_view(CardGame(), StackLayout((0, 0)))
    hand.draw()
    return [card.get_card_actor().get_scaled_image(scale) for card in hand]


def save(folder, names):
    for shade, name in enumerate(names):
        Image.new("RGB", (40, 60), (shade, 0, 0)).save(folder / name)


@pytest.mark.parametrize(
    ("suits", "ranks"),
    [
        ("SPADES HEARTS DIAMONDS CLUBS", "ACE KING QUEEN JACK TEN NINE SIX THREE TWO"),
        ("KREUZ HERZ KARO PIK", "ASS KOENIG DAME BAUER ZEHN NEUN FUENF VIER ZWEI"),
        ("ROSEN SCHELLEN herz A B C D", "OBER UNDER R1 R2 SEVEN A_NAME_FAR_TOO_LONG_FOR_A_CARD"),
    ],
)
def test_every_card_has_a_face_of_its_own(suits, ranks):
    faces = pictures(Deck(Enum("Suit", suits), Enum("Rank", ranks)))
    assert {face.size for face in faces} == {(71, 96)}
    assert len({face.tobytes() for face in faces}) == len(suits.split()) * len(ranks.split())


def test_german_and_english_names_mean_the_same_cards():
    english = Deck(Enum("S", "CLUBS HEARTS DIAMONDS SPADES"), Enum("R", "ACE KING TEN FIVE TWO"))
    german = Deck(Enum("S", "Kreuz Herz Karo Pik"), Enum("R", "Ass König Zehn Fünf Zwei"))
    assert pictures(english) == pictures(german)


def test_a_number_card_has_that_many_pips():
    ranks = Enum("Rank", "TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN")
    faces = pictures(Deck(Enum("Suit", "DIAMONDS"), ranks), 2)
    middles = [face.crop((28, 10, 114, 182)).getchannel("G") for face in faces]
    inked = [sum(middle.histogram()[:128]) for middle in middles]
    assert [round(2 * ink / inked[0]) for ink in inked] == list(range(2, 11))


def test_enlarged_faces_are_sharper_than_a_stretched_bitmap(deck):
    def steepest(image):
        grey = image.crop((15, 15, 198, 273)).convert("L")
        return sum(ImageChops.difference(grey, grey.filter(ImageFilter.BLUR)).histogram()[50:])

    for small, large in zip(pictures(deck)[:5], pictures(deck, 3), strict=False):
        assert steepest(large) > 2 * steepest(small.resize(large.size, Image.Resampling.BICUBIC))


@pytest.mark.parametrize(
    "rename",
    [str, str.upper, lambda n: n.replace("gif", "png"), lambda n: unicodedata.normalize("NFD", n)],
)
def test_the_users_files_are_used(sprites, rename):
    save(sprites, map(rename, FILES))
    faces = pictures(Deck(Suit, Rank, " Cover.gif"))
    assert [(f.size, f.getpixel((9, 9))[0]) for f in faces] == [((40, 60), n) for n in range(4)]


def test_sprite_names_stand_in_for_the_suits(sprites):
    save(sprites, FILES)
    deck = Deck(Enum("Other", "A B"), Rank, reversed(Suit), "cover", lambda _: [3, 4])
    assert [face.getpixel((9, 9))[0] for face in pictures(deck)] == [2, 3, 0, 1]
    assert deck.to_hand().get_score() == 14


def test_files_are_found_beside_the_program(tmp_path):
    (tmp_path / "Sprites").mkdir()
    save(tmp_path / "Sprites", FILES)
    (tmp_path / "game.py").write_text("deck = Deck(Suit, Rank, 'cover')")
    deck = runpy.run_path(tmp_path / "game.py", {"Deck": Deck, "Suit": Suit, "Rank": Rank})["deck"]
    assert pictures(deck)[0].size == (40, 60)


@pytest.mark.parametrize("missing", FILES)
def test_a_missing_file_is_named(sprites, missing):
    save(sprites, [name for name in FILES if name != missing])
    with pytest.raises(FileNotFoundError, match=f"lacks sprites/{missing}. Add"):
        Deck(Suit, Rank, "cover")


def test_a_back_alone_sets_the_size_of_our_faces(sprites):
    save(sprites, ["cover.png"])
    assert {face.size for face in pictures(Deck(Suit, Rank, "cover"))} == {(40, 60)}
