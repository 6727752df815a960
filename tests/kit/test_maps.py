import base64
import gzip
import json
import struct
import zlib

import pytest
from PIL import Image
from support import block, stage

from actorgrid import Actor, GameGrid, GridMap, Point
from actorgrid.testing import play

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
ROOM = "####\n#@ $\n\n#"
ACROSS, DOWN, DIAGONAL = 0x80000000, 0x40000000, 0x20000000


class Wall(Actor):
    pass


class Hero(Actor):
    def __init__(self, lives=3):
        super().__init__(block(4, 4, "yellow"))
        self.lives = lives


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """With a sheet of a margin of 1 and a spacing of 2: red with a white pixel, green, blue."""
    monkeypatch.chdir(tmp_path)
    sheet = Image.new("RGB", (20, 20), "magenta")
    for color, (x, y) in {RED: (1, 1), GREEN: (11, 1), BLUE: (1, 11)}.items():
        sheet.paste(color, (x, y, x + 8, y + 8))
    sheet.putpixel((2, 1), WHITE)
    (tmp_path / "art").mkdir()
    sheet.save(tmp_path / "art/sheet.png")
    return tmp_path


def filled(level, legend=None, size=8):
    grid = GameGrid(level.columns, level.rows, size)
    return grid, level.populate(grid, legend)


def cells(grid, cls):
    return [tuple(actor.get_location()) for actor in grid.get_actors(cls)]


@pytest.mark.parametrize(
    "text",
    [
        ROOM,
        "\ufeff" + ROOM + "\n",
        ROOM.replace("\n", "\r\n"),
        ROOM.replace("\n", "\r"),
        ROOM.replace("\n", "  \t\n") + "\n\n \n",
        "\n" + ROOM.replace(" ", "\xa0"),
    ],
)
def test_a_text_as_editors_save_it(text, folder):
    (folder / "art/Room.TXT").write_bytes(text.encode())
    level = GridMap(" art\\room.txt")
    grid, actors = filled(level, {"#": Wall, "@": Hero, "$": None})
    assert (level.columns, level.rows, level.cell_size, len(actors)) == (4, 4, None, 7)
    assert cells(grid, Wall) == [(0, 0), (1, 0), (2, 0), (3, 0), (0, 1), (0, 3)]
    assert cells(grid, Hero) == level.get_locations("@") == [(1, 1)]
    assert [level.get_tile(cell) for cell in ((3, 1), (3, 3), (4, 0), (-1, 0))] == [
        *("$", " ", None, None)
    ]
    assert grid.get_tile_map() is None and level.get_objects() == []


def test_an_unknown_character_is_named_and_nothing_is_added(folder):
    (folder / "a.txt").write_text("\n#.#\n# x?")
    grid = GameGrid(4, 4, 8)
    with pytest.raises(ValueError, match=r"no 'x', which is in line 3, column 3 of .*a\.txt"):
        GridMap("a.txt").populate(grid, {"#": Wall})
    assert grid.get_actors() == []


def test_a_legend_has_images_functions_and_several_things_in_its_order():
    level = GridMap.from_text("""
        @#
         ❤️e\u0301
    """)
    floor = block(4, 4, GREEN)
    legend = {"#": Wall, "@": (floor, Hero), " ": floor, "❤": lambda: Hero(9), "é": lambda: None}
    grid, actors = filled(level, legend)
    assert [type(actor) for actor in grid.get_actors()] == [Wall, Hero, Hero]
    assert (actors[-1].lives, actors[-1].get_location(), level.columns) == (9, (1, 1), 3)
    tiles = grid.get_tile_map()
    assert tiles.get_image(0, 0) == tiles.get_image(2, 0) == block(8, 8, GREEN)
    assert tiles.get_image(1, 0) is None


@pytest.mark.parametrize(
    ("mistake", "error", "message"),
    [
        (lambda: GridMap("##\n##"), TypeError, "from_text"),
        (lambda: GridMap("nothing.txt"), FileNotFoundError, "the map"),
        (lambda: GridMap("art/sheet.png"), ValueError, "UTF-8"),
        (lambda: GridMap.from_text(" \n"), ValueError, "nothing in"),
        (lambda: GridMap.from_text("maps/Level1.TXT"), ValueError, "For a file"),
        (lambda: filled(GridMap.from_text("#"), {"#": (9, 9, 9)}), TypeError, "a Color"),
        (lambda: GridMap.from_text(["#"]), TypeError, "join"),
        (lambda: GridMap.from_text("#").get_tile((0, 0), "a"), ValueError, "no layers"),
        (lambda: filled(GridMap.from_text("#"), {"##": Wall}), ValueError, "one character"),
        (lambda: filled(GridMap.from_text("#"), {"#": Wall()}), TypeError, r"not Wall\(\)"),
        (lambda: filled(GridMap.from_text("#"), {"#": int}), TypeError, "An actor belongs"),
        (lambda: GridMap.from_text("...").populate(GameGrid(2, 2)), ValueError, "does not fit"),
    ],
)
def test_mistakes(mistake, error, message):
    with pytest.raises(error, match=message):
        mistake()


def test_a_tile_map_is_read_back():
    tiles = GameGrid(2, 1, 32).create_tile_map(2, 1, 32, 32)
    tiles.set_image("sprites/grass.png", 0, 0), tiles.set_image(block(32, 32), 1, 0)
    assert [tiles.get_image_path(x, 0) for x in range(3)] == ["sprites/grass.png", None, None]
    assert tiles.get_image(1, 0) == block(32, 32)
    tiles.set_image(None, 0, 0)
    assert tiles.get_image(0, 0) is tiles.get_image_path(0, 0) is None


SHEET = """<tileset {} name="sheet" tilewidth="8" tileheight="8" margin="1" spacing="2"
 tilecount="4" columns="2"><image source="{}" trans="ff00ff" width="20" height="20"/>
 <tile id="1" type="Grass"><properties><property name="lives" type="int" value="7"/></properties>
 </tile></tileset>"""
EMBEDDED = SHEET.format('firstgid="1"', "art/sheet.png")


def tmx(folder, *layers, tilesets=EMBEDDED, infinite=0, orientation="orthogonal"):
    (folder / "map.tmx").write_text(
        f"""<map version="1.10" tiledversion="1.11.0" orientation="{orientation}" width="3"
         height="2" renderorder="right-down" tilewidth="8" tileheight="8" infinite="{infinite}"
         nextlayerid="9" nextobjectid="9" backgroundcolor="#102030">
        <properties><property name="title" value="Höhle"/></properties>
        {tilesets}{"".join(layers)}</map>""",
        encoding="utf-8-sig",
    )
    return GridMap("map.tmx")


def layer(name, gids, more="", packing="csv"):
    data = f'<data encoding="csv">{",".join(map(str, gids))}'
    if packing != "csv":
        pack = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress}[packing]
        text = base64.b64encode(pack(struct.pack("<6I", *gids))).decode()
        data = f'<data encoding="base64" compression="{packing}">{text}'
    return f'<layer id="1" name="{name}" width="3" height="2" {more}>{data}</data></layer>'


def colors(grid, at=(5, 5)):
    tiles = grid.get_tile_map()
    images = [tiles.get_image(x, y) for y in range(2) for x in range(3)]
    return [i.getpixel(at)[:3] if i and i.getpixel(at)[3] else None for i in images]


@pytest.mark.parametrize("packing", ["csv", "", "zlib", "gzip"])
def test_tile_layers_lie_on_each_other(packing, folder):
    ground, top = [1, 2, 3, 0, 1, 1], [0, 0, 0, 0, 2, 4]
    level = tmx(folder, layer("Ground", ground, "", packing), layer("Top", top, "", packing))
    grid, actors = filled(level, size=16)
    assert colors(grid) == [RED, GREEN, BLUE, None, GREEN, RED] and actors == []
    assert grid.get_tile_map().get_image(0, 0).getpixel((3, 1))[:3] == WHITE
    assert grid.get_bg_color()[:3] == (16, 32, 48) and level.cell_size == 8
    assert [level.get_tile(cell) for cell in ((0, 0), (1, 1), (0, 1))] == [1, "Grass", None]
    assert level.get_tile((1, 1), " ground") == 1
    assert (level.get_properties(), level.get_properties((1, 0))) == (
        {"title": "Höhle"},
        {"lives": 7},
    )
    with pytest.raises(ValueError, match="It has: Ground, Top"):
        level.get_tile((0, 0), "Sky")


@pytest.mark.parametrize(
    ("flips", "white"),
    [(ACROSS, (6, 0)), (DOWN, (1, 7)), (DIAGONAL, (0, 1)), (DIAGONAL | ACROSS, (7, 1))],
)
def test_flipped_tiles(flips, white, folder):
    level = tmx(folder, layer("a", [1 | flips, 0, 0, 0, 0, 0]))
    assert colors(filled(level)[0], white)[0] == WHITE and level.get_tile((0, 0)) == 1


def test_the_legend_turns_tiles_into_actors(folder):
    level = tmx(folder, layer("Walls", [1, 2, 3, 0, 0, 0]), layer("Floor", [0, 0, 0, 3, 1, 0]))
    grid, _ = filled(level, {"walls": Wall, "GRASS": Hero, 3: None, "Elsewhere": Wall}, 16)
    assert (cells(grid, Wall), cells(grid, Hero)) == ([(0, 0)], [(1, 0)])
    assert colors(grid) == [None, None, None, None, RED, None]
    wall, hero = grid.get_actors()
    assert (wall.get_width(), wall.get_image().getpixel((9, 9))[:3]) == (16, RED)
    assert (hero.get_width(), hero.lives) == (4, 7)
    with pytest.warns(UserWarning, match="It has: floor, grass, walls"):
        filled(level, {"#": Wall})


def test_groups_pass_on_their_name_visibility_offset_and_opacity(folder):
    level = tmx(
        folder,
        f'<group name="Off" visible="0">{layer("Blocked", [2, 0, 0, 0, 0, 0])}</group>',
        f'<group name="Far" offsetx="8" offsety="8" opacity="0.5">{layer("b", [3] + [0] * 5)}'
        "</group>",
    )
    grid, _ = filled(level, {"Grass": Hero, "off": Wall})
    assert (cells(grid, Hero), cells(grid, Wall), grid.get_actors()[0].get_width()) == (
        *([], [(0, 0)], 0),
    )
    assert colors(grid) == [None] * 4 + [BLUE, None]
    assert grid.get_tile_map().get_image(1, 1).getpixel((0, 0))[3] == 128
    assert (level.get_tile((0, 0)), level.get_tile((0, 0), "blocked")) == (3, "Grass")


def test_objects(folder):
    level = tmx(
        folder,
        """<objectgroup name="Things">
        <object id="1" name="Ann" type="Hero" x="17" y="9" rotation="90"><point/><properties>
         <property name="lives" type="int" value="5"/><property name="mood" value="fine"/>
        </properties></object>
        <object id="2" gid="2" x="0" y="16" width="8" height="8"/>
        <object id="3" gid="3" x="8" y="8" width="16" height="8"/>
        <object id="4" class="Hero" x="0" y="0" width="8" height="8" visible="0"/>
        <object id="5" name="Road" x="4" y="4"><polyline points="0,0 8,0"/></object>
        </objectgroup>""",
    )
    grid, (ann, grass) = filled(level, {"hero": Hero, "grass": Hero})
    assert (ann.get_location(), ann.get_direction(), ann.lives) == ((2, 1), 90, 5)
    assert (grass.get_location(), grass.lives) == ((0, 1), 7)
    assert colors(grid) == [None, BLUE, BLUE, None, None, None]
    assert [it.visible for it in level.get_objects("Hero")] == [True, False]
    assert level.get_objects("ann")[0].properties == {"lives": 5, "mood": "fine"}
    assert level.get_objects()[2][:8] == ("", "", "Things", (2, 0), 8, 0, 16, 8)
    assert level.get_objects("road")[0].points == [Point(4, 4), Point(12, 4)]


def test_external_tilesets_collections_and_templates(folder, capsys):
    (folder / "art/sheet.tsx").write_text(SHEET.format("", "..\\ART\\Sheet.png"))
    (folder / "art/bush.tx").write_text(
        '<template><tileset firstgid="1" source="sheet.tsx"/>'
        '<object gid="2" width="8" height="8"/></template>'
    )
    block(8, 16, WHITE).save(folder / "tree@2x.png")
    trees = """<tileset firstgid="1" name="trees" tilewidth="8" tileheight="16" tilecount="1"
     columns="0"><tile id="5"><image source="C:/Users/Ann/tree@2x.png" width="8" height="16"/>
     </tile></tileset><tileset firstgid="7" source="Art\\Sheet.tsx"/>"""
    bush = '<objectgroup><object id="1" template="art/bush.tx" x="{}" y="8"/></objectgroup>'
    layers = layer("a", [0, 0, 0, 6, 9, 0]), bush.format(8), f"<group>{bush.format(16)}</group>"
    grid, _ = filled(tmx(folder, *layers, tilesets=trees))
    assert colors(grid) == [WHITE, GREEN, GREEN, WHITE, BLUE, None]
    assert capsys.readouterr().out == ""


def test_an_infinite_map_is_as_large_as_its_tiles(folder):
    chunk = '<chunk x="{}" y="{}" width="2" height="2">{}</chunk>'
    chunks = chunk.format(-2, -2, "0,0,0,1") + chunk.format(0, 0, "0,3,0,0")
    level = tmx(
        folder,
        f'<layer name="a" width="9" height="9"><data encoding="csv">{chunks}</data></layer>',
        '<objectgroup name="o"><object id="1" name="Hero" x="1" y="-7"/></objectgroup>',
        infinite=1,
    )
    grid, _ = filled(level, {"Hero": Hero})
    assert (level.columns, level.rows, cells(grid, Hero)) == (3, 2, [(1, 0)])
    assert colors(grid) == [RED, None, None, None, None, BLUE]


def test_a_tmj_with_an_image_layer_is_shown(folder):
    block(24, 16, WHITE).save(folder / "sky.png")
    common = {"opacity": 1, "visible": True, "x": 0, "y": 0}
    tileset = {"firstgid": 1, "name": "s", "image": "art/sheet.png", "columns": 2, "tilecount": 4}
    sizes = {"tilewidth": 8, "tileheight": 8}
    shape = {"width": 3, "height": 2}
    layers = [
        {"type": "imagelayer", "name": "Sky", "image": "sky.png", **common},
        {"type": "tilelayer", "name": "a", "data": [0, 2, 0, 0, 0, 3], **common, **shape},
    ]
    whole = {"version": "1.10", "nextobjectid": 1, "orientation": "orthogonal", "layers": layers}
    whole |= {"renderorder": "right-down", "tilesets": [tileset | sizes | {"margin": 1}]}
    whole["tilesets"][0]["spacing"] = 2
    (folder / "map.tmj").write_text(json.dumps(whole | sizes | shape))
    with play(stage, 3, 2, 40) as session:
        GridMap("map.tmj").populate(session.grid)
        picture = session.screenshot()
    assert [picture.getpixel(at)[:3] for at in ((9, 9), (60, 9), (99, 60))] == [WHITE, GREEN, BLUE]


@pytest.mark.parametrize(
    "text",
    [
        """
        <map width="3" height="2" tilewidth="8" tileheight="8">
        <properties><property name="sky" type="color" value=""/></properties>
        <tileset firstgid="1" source="sheet.tsx"/><imagelayer name="Unused"/>
        <layer width="3" height="2"><data encoding="csv">1,0,0,0,0,2</data></layer>
        <objectgroup><object name="Hero" x="9" width="4"/></objectgroup></map>""",
        """{"width": 3, "height": 2, "tilewidth": 8, "tileheight": 8,
        "properties": [{"name": "sky", "type": "color", "value": ""}],
        "tilesets": [{"firstgid": 1, "source": "../elsewhere/sheet.tsx"}], "layers": [
        {"type": "imagelayer", "image": ""},
        {"type": "tilelayer", "width": 3, "height": 2, "encoding": "csv", "data": [1,0,0,0,0,2]},
        {"type": "objectgroup", "objects": [{"name": "Hero", "x": 9}]}]}""",
    ],
    ids=["tmx", "tmj"],
)
def test_what_tiled_can_do_without(text, folder):
    (folder / "sheet.tsx").write_text(SHEET.format("", "art/sheet.png"))
    (folder / "a.tmx").write_text(text)
    grid, _ = filled(level := GridMap("a.tmx"), {"Hero": Hero})
    assert (colors(grid), cells(grid, Hero)) == ([RED, *[None] * 4, GREEN], [(1, 0)])
    assert level.get_properties() == {"sky": ""}


def test_tiled_maps_that_cannot_be_used(folder):
    with pytest.raises(ValueError, match="is isometric"):
        tmx(folder, orientation="isometric")
    with pytest.raises(FileNotFoundError, match=r'the tileset ".*gone\.tsx"'):
        tmx(folder, tilesets='<tileset firstgid="1" source="gone.tsx"/>')
    with pytest.raises(FileNotFoundError, match=r"gone\.png"):
        filled(tmx(folder, layer("a", [1] * 6), tilesets=SHEET.format('firstgid="1"', "gone.png")))
    with pytest.raises(ValueError, match="uses tile 9, which none"):
        filled(tmx(folder, layer("a", [9] * 6)))
    causes = {
        "": "empty",
        "<map": "line 1",
        "<map/>": "lacks",
        "<tileset/>": "not a map",
        "{,": "line 1",
    }
    for text, cause in causes.items():
        (folder / "bad.tmx").write_text(text)
        with pytest.raises(ValueError, match=rf"the map .*bad\.tmx.*{cause}.*Save it again"):
            GridMap("bad.tmx")


@pytest.mark.parametrize("name", ["tiles.tsx", "tiles.TSJ"])
def test_a_tileset_is_no_map(name, folder):
    (folder / name).write_text(EMBEDDED if "x" in name else '{"type": "tileset"}')
    with pytest.raises(ValueError, match="a tileset, not a map"):
        GridMap(name)


@pytest.mark.parametrize("count", [5, 7])
def test_a_layer_with_another_number_of_tiles_is_refused(count, folder):
    with pytest.raises(ValueError, match=f"'Ground' has {count} tiles for 3 x 2"):
        tmx(folder, f'<group id="2" name="g">{layer("Ground", [1] * count)}</group>')


def test_a_suggestion_for_a_missing_file_is_a_whole_path(folder):
    level = tmx(folder, layer("a", [1] * 6), tilesets=SHEET.format('firstgid="1"', "art/shet.png"))
    with pytest.raises(FileNotFoundError) as caught:
        filled(level)
    assert f'mean "{(folder / "art/sheet.png").as_posix()}"' in str(caught.value)


def objects(*names, properties=""):
    items = (f'<object name="{name}" x="4" y="4">{properties}</object>' for name in names)
    return f'<objectgroup id="3" name="Things">{"".join(items)}</objectgroup>'


@pytest.mark.parametrize(
    ("key", "name"),
    [
        *(("Rocks", "Rock"), ("Strat", "Start"), ("Enemy", "Enemies"), ("Boxes", "Box")),
        *(("red_key", "Red Key"), ("Wal", "Wall"), ("Boss", "Bosses"), ("Horse", "Horses")),
    ],
)
def test_a_slip_in_one_key_is_doubted(key, name, folder):
    level = tmx(folder, objects("Hero", name))
    with pytest.warns(UserWarning, match=f"Did you mean '{name.lower()}'"):
        filled(level, {"Hero": Hero, key: Wall})


def test_a_legend_for_several_maps_is_not_doubted(folder):
    level = tmx(folder, objects("Hero", "Start", "Door12", "Power", "Melon", "Coin", "Mouse"))
    keys = ("Hero", "Star", "Door21", "Tower", "Lemon", "Coin", "Coins", "Moose", 3)
    assert len(filled(level, dict.fromkeys(keys, Wall))[1]) == 2


@pytest.mark.parametrize("name", ["Max Lives", "maxLives", "MAX_LIVES", "max-lives "])
def test_a_property_reaches_its_parameter_however_it_is_spelt(name, folder):
    given = f'<properties><property name="{name}" type="int" value="9"/></properties>'
    level = tmx(folder, objects("Hero", properties=given))
    assert filled(level, {"Hero": lambda max_lives=1: Hero(max_lives)})[1][0].lives == 9


def test_a_tmj_from_a_script_may_have_points_in_its_numbers_but_needs_a_size(folder):
    (folder / "t.tsx").write_text(SHEET.format("", "art/sheet.png"))
    size = {"width": 2.0, "height": 1.0}
    fields = size | {"tilewidth": 8.0, "tileheight": 8.0}
    fields["tilesets"] = [{"firstgid": 1.0, "source": "t.tsx"}]
    fields["layers"] = [size | {"type": "tilelayer", "data": [1.0, 2.0]}]
    (folder / "m.tmj").write_text(json.dumps(fields))
    assert GridMap("m.tmj").get_locations("Grass") == [(1, 0)]
    for width in (None, "n/a", float("nan")):
        (folder / "m.tmj").write_text(json.dumps(fields | {"width": width}))
        with pytest.raises(ValueError, match=r"m\.tmj.*width and height"):
            GridMap("m.tmj")
