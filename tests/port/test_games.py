"""Ports of programs that use the framework do what they do in Java."""

import ast
import builtins
import pkgutil

import pytest
from PIL import Image
from porting import port, started

from actorgrid import Location, java
from actorgrid.port.code._capitals import CAPITALS
from actorgrid.port.code._module import global_names
from actorgrid.port.reading._library import _classes
from actorgrid.port.reading._model import Method

HEAD = """import ch.aplu.jgamegrid.*; import ch.aplu.jcardgame.*; import ch.aplu.util.*;
import java.awt.*; import java.awt.event.*; import java.awt.geom.*; import java.awt.image.*;
import javax.swing.*;
public class Game extends %s { public static void main(String[] args) { new Game(); }
"""


@pytest.fixture
def game(tmp_path):
    """Ports the members of a class Game, and the classes after it."""

    def start(members, others="", base="GameGrid"):
        (tmp_path / "sprites").mkdir()
        for name in ("box.png", "box_0.png", "box_1.png"):
            Image.new("RGB", (20, 20), "red").save(tmp_path / "sprites" / name)
        (tmp_path / "Game.java").write_text(f"{HEAD % base}{members}}}\n{others}", encoding="utf-8")
        assert port(tmp_path / "Game.java", "--out", tmp_path / "out") == 0
        return started(tmp_path / "out/game.py")

    return start


def printed(capsys):
    return capsys.readouterr().out.splitlines()[1:]  # The first line is the port's report.


def test_overrides_are_called_where_java_calls_them(game, capsys):
    members = """
      Game() {
        super(9, 9, 10);
        Spy spy = new Spy();
        addActor(spy, new Location(0, 0), 90);
        spy.move(); spy.move(3); spy.setPixelLocation(new Point(17, 15)); spy.showNextSprite();
        spy.show();
        System.out.println(spy.getPixelLocation().x + " " + spy.getIdVisible());
        spy.removeSelf();
        addActor(spy, new Location(0, 0)); removeAllActors();
      }
      public boolean removeActor(Actor a) { System.out.println("remove"); return super.removeActor(a); }"""
    spy = """class Spy extends Actor {
      Spy() { super("sprites/box.png", 2); }
      public void setLocation(Location to) { System.out.println(to); super.setLocation(to); }
      public void setDirection(double to) { System.out.println(to); super.setDirection(to); }
      public void show(int id) { System.out.println("show " + id); super.show(id); }
      public void move() { System.out.println("move"); super.move(); }
    }"""
    with game(members, spy):
        pass
    moves = ["move", "(0, 1)", "(0, 4)", "(1, 1)", "show 1", "17 0"]
    assert printed(capsys) == ["90.0", *moves, "remove", "0.0", "remove"]


SETTERS = {
    "setX": "int",
    "setY": "int",
    "setLocation": "Location",
    "setDirection": "double",
    "show": "int",
    "setHorzMirror": "boolean",
    "setVertMirror": "boolean",
    "setActorCollisionEnabled": "boolean",
}


def test_adding_and_resetting_go_through_the_actors_setters(game, capsys):
    members = """Game() {
        super(9, 9, 10);
        addActor(new Heir(), new Location(2, 3), Location.SOUTH);
        doReset();
      }"""
    spies = [
        f'public void {name}({kind} v) {{ System.out.println("{name} " + v); super.{name}(v); }}'
        for name, kind in SETTERS.items()
    ]
    others = f"""class Spy extends Actor {{ Spy() {{ super("sprites/box.png"); }} {"".join(spies)} }}
      class Heir extends Spy {{
        public void setLocationOffset(Point p) {{ System.out.println("offset " + p.x); }}
        public void reset() {{ System.out.println("reset " + getLocation()); }}
      }}"""
    with game(members, others):
        pass
    assert printed(capsys) == [
        *("setX 2", "setY 3", "setDirection 90.0", "reset (2, 3)"),
        *("setLocation (2, 3)", "setLocation (2, 3)", "offset 0", "setDirection 90.0", "show 0"),
        *("setHorzMirror false", "setVertMirror false", "setActorCollisionEnabled true"),
        "reset (2, 3)",
    ]


def test_an_heirs_override_hides_none_of_its_parents(game, capsys):
    members = """Game() {
        super(9, 9, 10);
        Actor heir = new Heir();
        addActor(heir, new Location(0, 0));
        heir.move();
      }"""
    others = """class Walker extends Actor {
      public void move() { System.out.println("move"); super.move(); }
    }
    class Heir extends Walker {
      public void setLocation(Location to) { System.out.println(to); }
    }"""
    with game(members, others):
        pass
    assert printed(capsys) == ["move", "(1, 0)"]


def test_a_setter_may_change_or_refuse_the_start(game, capsys):
    members = """Game() {
        super(9, 9, 10);
        Actor rail = new Rail();
        addActor(rail, new Location(7, 3));
        System.out.println(rail.getLocationStart());
        rail.setY(5); rail.hide();
        doReset();
        System.out.println(rail.getLocation() + " " + rail.isVisible());
      }"""
    rail = """class Rail extends Actor {
      Rail() { super("sprites/box.png"); }
      public void setX(int x) { super.setX(Math.min(x, 4)); }
      public void setLocation(Location to) { }
      public void show() { System.out.println("an overload that Java does not call"); }
    }"""
    with game(members, rail):
        pass
    assert printed(capsys) == ["(4, 3)", "(4, 5) true"]


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [
        (["double"], ["double 0.0", "double 270.0"]),
        (["Location.CompassDirection"], ["Location.CompassDirection NORTH"]),
        (
            ["double", "Location.CompassDirection"],
            ["double 0.0", "Location.CompassDirection NORTH", "double 270.0"],
        ),
    ],
)
def test_a_compass_direction_reaches_the_override_for_degrees(game, capsys, overrides, expected):
    members = """Game() {
        super(9, 9, 10);
        Actor spy = new Spy();
        addActor(spy, new Location(0, 0));
        spy.setDirection(Location.NORTH);
        System.out.println(spy.getIntDirection());
      }"""
    spies = [
        f'public void setDirection({k} v) {{ System.out.println("{k} " + v); super.setDirection(v); }}'
        for k in overrides
    ]
    with game(members, f"class Spy extends Actor {{ {''.join(spies)} }}"):
        pass
    assert printed(capsys) == [*expected, "270"]


@pytest.mark.parametrize(("call", "status"), [("doStep();", 1), ("doPause();", 0)])
def test_an_override_that_would_miss_a_call_is_reported(tmp_path, capsys, call, status):
    members = f"Game() {{ {call} }}\npublic void doPause() {{ super.doPause(); }}"
    (tmp_path / "Game.java").write_text(f"{HEAD % 'GameGrid'}{members}}}", encoding="utf-8")
    assert port(tmp_path / "Game.java", "--out", tmp_path / "out") == status
    advice = "Java also calls this doPause from doStep"
    assert (f"Game.java:6: {advice}" in capsys.readouterr().out) == bool(status)
    assert (advice in (tmp_path / "out/game.py").read_text(encoding="utf-8")) == bool(status)


def test_both_collides_are_reached_and_hits_are_javas(game, capsys):
    members = """Game() {
        super(200, 100, 1);
        createTileMap(1, 1, 20, 20).setImage("sprites/box.png", 0, 0);
        Actor wall = new Actor("sprites/box.png"), ball = new Ball();
        addActor(wall, new Location(50, 10));
        addActor(ball, new Location(30, 10));
        ball.addCollisionActor(wall);
        ball.addCollisionTile(new Location(0, 0));
        for (int x : new int[] {31, 32, 10}) { ball.setX(x); actAll(); }
      }"""
    ball = """class Ball extends Actor {
      Ball() { super("sprites/box.png"); }
      public int collide(Actor a, Actor b) { System.out.println("actor " + getX()); return 0; }
      public int collide(Actor a, Location tile) { System.out.println("tile " + tile); return 0; }
    }"""
    with game(members, ball):
        pass
    assert printed(capsys) == ["actor 32", "tile (0, 0)"]


def test_a_programs_own_names_hide_nothing_of_the_framework(game, capsys):
    members = """int nbHorzCells = 1; boolean isRunning = true;
      Game() {
        super(9, 9, 10);
        Fish fish = new Fish();
        addActor(fish, new Location(0, 0));
        fish.move(2, 3); fish.move(); fish.setScale(4);
        System.out.println(fish.getLocation() + " " + nbHorzCells + super.nbHorzCells + isRunning());
        System.out.println(bgColor.equals(Color.black) + " " + simulationPeriod + fish.gameGrid);
      }"""
    fish = """class Fish extends Actor {
      String gameGrid = "mine";
      void move(int x, int y) { setLocation(new Location(x, y)); }
      void setScale(int n) { setX(getX() + n); }
    }"""
    with game(members, fish):
        pass
    assert printed(capsys) == ["(7, 3) 19false", "true 200mine"]


def test_listeners_dialogs_and_the_console(game, capsys):
    members = """Game() {
        super(9, 9, 10);
        show();
        addMouseListener(mouse -> { setTitle("at " + mouse.getX() / 10); return true; }, GGMouse.lPress);
        addKeyListener(new GGKeyAdapter() {
          public boolean keyPressed(KeyEvent e) {
            switch (e.getKeyCode()) { case KeyEvent.VK_UP: getFrame().setTitle("up"); }
            if (e.getKeyCode() == 'A') setTitle("" + e.getKeyChar());
            return false;
          }
        });
        Console console = new Console();
        String name = JOptionPane.showInputDialog(null, "Name?");
        int answer = JOptionPane.showConfirmDialog(null, "Sure?", "", JOptionPane.YES_NO_OPTION);
        console.println(name + (answer == JOptionPane.NO_OPTION) + Console.readInt() / 2);
      }"""
    with game(members) as session:
        assert session.dialog_text == "Name?"
        for answer in ("Ada", False, "7"):
            session.answer(answer)
        titles = []
        for act in (
            session.click,
            lambda _: session.press_key("up"),
            lambda _: session.press_key("a"),
        ):
            act(Location(3, 0))
            titles.append(session.grid.get_title())
    assert (titles, printed(capsys)) == (["at 3", "up", "a"], ["Adatrue3"])


def test_an_awt_key_listener_hears_what_is_typed(game, capsys):
    members = """Game() {
        show();
        addKeyListener(new KeyAdapter() {
          public void keyTyped(KeyEvent e) { System.out.println(e.getKeyChar()); }
          public void keyReleased(KeyEvent e) { System.out.println(KeyEvent.getKeyText(e.getKeyCode())); }
        });
      }"""
    with game(members) as session:
        session.press_key("up")
        session.press_key("a")
    assert printed(capsys) == ["Up", "a", "A"]


def test_option_dialogs_have_a_button_for_each_option(game, capsys):
    members = """Game() {
        String[] levels = {"Easy", "Hard", "As hard as it can be"};
        int plain = JOptionPane.DEFAULT_OPTION, kind = JOptionPane.PLAIN_MESSAGE;
        for (int i = 0; i < 2; i++) {
          System.out.println(JOptionPane.showOptionDialog(null, "?", "", plain, kind, null, levels, null));
          System.out.println(JOptionPane.showInputDialog(null, "?", "", kind, null, levels, null));
        }
        System.out.println(JOptionPane.showOptionDialog(null, "?", "", 0, kind, null, null, null));
        System.out.println(JOptionPane.showInputDialog(null, "?", "", kind, null, null, "Bo"));
        show();
      }"""
    with game(members) as session:
        session.click_button("As hard as it can be")
        session.click_button("Hard")
        for answer in (None, None, False, True):
            session.answer(answer)
    assert printed(capsys) == ["2", "Hard", "-1", "null", "1", "Bo"]


def test_strokes_slices_and_polygons_cover_javas_pixels(game, capsys):
    members = """Game() {
        java.awt.image.BufferedImage image = new java.awt.image.BufferedImage(60, 20, 2);
        java.awt.Graphics2D g = image.createGraphics();
        g.setColor(java.awt.Color.red);
        g.fillArc(0, 0, 20, 20, 0, 90);
        g.fillPolygon(new int[] {20, 39, 20}, new int[] {0, 0, 19}, 3);
        g.setStroke(new java.awt.BasicStroke(3));
        g.drawRoundRect(42, 2, 15, 15, 4, 4);
        for (int x : new int[] {5, 13, 23, 37, 41, 43, 45})
          System.out.println(Integer.toHexString(image.getRGB(x, 7)));
        javax.swing.Timer timer = new javax.swing.Timer(5, e -> ((javax.swing.Timer) e.getSource()).stop());
        timer.start();
        delay(9);
        System.out.println(timer.getDelay() + " " + timer.isRunning());
      }"""
    with game(members) as session:
        session.advance(20)
    red = "ffff0000"
    assert printed(capsys) == ["0", red, red, "0", red, red, "0", "5 false"]


def test_a_stopped_thread_ends_where_it_waits(game, capsys):
    members = """int ticks;
      Game() throws Exception {
        Thread ticker = new Thread(() -> { while (true) { ticks++; delay(10); } });
        Thread quitter = new Thread(() -> { Thread.currentThread().stop(); ticks = 99; });
        ticker.start(); quitter.start(); quitter.join();
        delay(25); ticker.stop(); delay(100);
        System.out.println(ticks + " " + ticker.isAlive());
      }"""
    with game(members) as session:
        session.advance(200)
    assert printed(capsys) == ["3 false"]


@pytest.mark.parametrize(
    "loop",
    [
        'while (state == 0) System.out.print("");',
        "while (state == 0) rounds++;",
        "while (true) { boolean over = state > 0; if (over) break; }",
        "while (true) if (state < 0) rounds++; else if (state > 0) break;",
        "while (rounds == 0) look();",
        "while (rounds == 0) switch (state) { case 1: rounds++; }",
        "long start = System.currentTimeMillis(); while (System.currentTimeMillis() < start + 30);",
    ],
)
def test_a_loop_that_spins_lets_the_others_run(game, capsys, loop):
    members = f"""int state, rounds;
      void look() {{ if (state > 0) rounds++; }}
      Game() {{
        new Thread(() -> {{ delay(20); state = 1; }}).start();
        {loop}
        System.out.println(state);
      }}"""
    with game(members) as session:
        session.advance(50)
    assert printed(capsys) == ["1"]


def test_a_loop_that_works_takes_no_time(game, capsys):
    members = """int left = 99;
      void step() { if (left % 2 == 0) left /= 2; else left--; }
      Game() { while (left > 0) step(); System.out.println(left); }"""
    with game(members):
        assert printed(capsys) == ["0"]


def test_an_interface_is_implemented_by_what_the_library_has(game, capsys):
    members = """Game() {
        Piece piece = new Pawn();
        addActor((Actor) piece, new Location(1, 1));
        piece.move();
        piece.move(2);
        System.out.println(piece.getX() + " " + piece.getXStart());
        System.out.println(piece.getClass().getSuperclass().getName().equals("ch.aplu.jgamegrid.Actor"));
      }"""
    others = """interface Piece { int getX(); int getXStart(); void move(); void move(int cells); }
      class Pawn extends Actor implements Piece {}"""
    with game(members, others):
        assert printed(capsys) == ["4 1", "true"]


def test_a_swing_timer_has_a_first_delay_and_several_listeners(game, capsys):
    members = """Game() {
        Timer timer = new Timer(100, event -> System.out.println("first"));
        timer.addActionListener(event -> System.out.println("second"));
        timer.setInitialDelay(10);
        timer.start();
      }"""
    with game(members) as session:
        session.advance(150)
    assert printed(capsys) == ["second", "first"] * 2


def test_timers_and_dates_follow_the_games_clock(game, capsys):
    members = """int ticks;
      Game() {
        java.util.Date start = new java.util.Date();
        HiResTimer watch = new HiResTimer(true);
        Timer timer = new Timer(100, event -> ticks++);
        timer.start();
        HiResAlarmTimer alarm = new HiResAlarmTimer(350000, true);
        while (alarm.isRunning()) {}
        timer.stop(); watch.stop(); delay(1000);
        long passed = new java.util.Date().getTime() - start.getTime();
        System.out.println(ticks + " " + watch.getTime() / 10000 + " " + passed / 10);
        System.out.println(new java.text.SimpleDateFormat("dd.MM.yy 'at' HH").format(start).length());
        Complex z = new Complex(0, 1);
        z.multiply(z); z.img = 2;
        System.out.println(Complex.add(z, z).getReal() + " " + z.img);
      }"""
    with game(members) as session:
        session.advance(2000)
    assert printed(capsys) == ["3 35 135", "14", "-2.0 2.0"]


def test_a_program_draws_its_own_sprite_and_shape(game):
    members = """Game() {
        super(60, 60, 1);
        BufferedImage image = new BufferedImage(20, 20, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        Color[] colors = {Color.red, Color.blue};
        g.setPaint(new RadialGradientPaint(new Point2D.Float(10, 10), 10f, new float[] {.5f, .6f}, colors));
        g.fillOval(0, 0, 20, 20);
        getBg().drawImage(image);
        Graphics2D pen = getBg().getContext();
        pen.setColor(Color.green); pen.fillRect(30, 0, 5, 5); pen.drawLine(39, 9, 30, 9);
        GeneralPath path = new GeneralPath();
        path.moveTo(0, 0); path.lineTo(9, 0); path.lineTo(0, 9); path.closePath();
        AffineTransform turn = new AffineTransform();
        turn.translate(39, 39); turn.rotate(Math.PI);
        path.transform(turn);
        getBg().fillGeneralPath(path);
        show();
      }"""
    with game(members) as session:
        image = session.grid.get_bg().get_background_image().convert("RGB")
    red, green, blue, black, white = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0), (255,) * 3
    spots = {(10, 10): red, (10, 2): blue, (0, 0): black, (34, 4): green, (35, 4): black}
    spots |= {(33, 9): green, (37, 37): white, (31, 31): black}
    assert {spot: image.getpixel(spot) for spot in spots} == spots


def test_a_card_game_with_listeners_made_in_a_loop(game):
    members = """enum Suit { SPADES, HEARTS } enum Rank { ACE, KING }
      Deck deck = new Deck(Suit.values(), Rank.values(), "cover");
      Hand[] hands = deck.dealingOut(2, 2, false);
      Game() {
        super(400, 300, 30);
        for (int i = 0; i < 2; i++) {
          final int player = i;
          hands[i].setView(this, new RowLayout(new Location(100 + 200 * i, 150), 150));
          hands[i].sort(Hand.SortType.RANKPRIORITY, true);
          hands[i].setTouchEnabled(true);
          hands[i].addCardListener(new CardAdapter() {
            public void leftDoubleClicked(Card card) {
              setStatusText(player + " " + card.getRank() + (card.getRank() == Rank.ACE));
            }
          });
        }
      }"""
    with game(members, base="CardGame") as session:
        card = session.grid.hands[0].get_last()
        session.double_click(card)
        rank = card.get_rank().name
        assert session.status_text == f"0 {rank}{str(rank == 'ACE').lower()}"


@pytest.mark.parametrize("cls", _classes().values(), ids=lambda cls: cls.name)
def test_the_tables_name_only_what_exists(cls):
    python = pkgutil.resolve_name(cls.python) if cls.python else None
    assert all(parent.cls for parent in cls.supers)
    for member in (*cls.members.fields, *cls.members.methods, *cls.members.constructors):
        known = {"self", "value", *dir(builtins), *global_names(), *CAPITALS}
        known |= {p.name for p in member.parameters} if isinstance(member, Method) else set()
        for node in ast.walk(
            tree := ast.parse(member.template.replace(" ;; ", "\n").replace(" ; ", "\n"))
        ):
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "java":
                assert node.attr in java.__all__
        names = [node for node in ast.walk(tree) if isinstance(node, ast.Name | ast.arg)]
        known |= {
            getattr(n, "id", None) or n.arg
            for n in names
            if not isinstance(getattr(n, "ctx", None), ast.Load)
        }
        assert {node.id for node in names if isinstance(node, ast.Name)} <= known, member.template
        if member.python and member.name and cls.python.startswith("actorgrid.java"):
            assert hasattr(python, member.python)
