import java.util.*;
import java.util.function.IntBinaryOperator;

/** Enums and records whose members need more than constants. */
public class Members {
  static final int STEP = 5;

  enum Way {
    UP(-STEP), DOWN(STEP), STILL;
    static final int SUM = UP.dy + DOWN.dy + 1;
    final int dy;
    Way(int dy) { this.dy = dy; }
    Way() { this(0); }
  }

  enum Tier {
    LOW(null), HIGH(LOW);
    final Tier below;
    Tier(Tier below) { this.below = below; }
  }

  enum Sign {
    MAX((a, b) -> { int most = Math.max(a, b); return most; });
    final IntBinaryOperator join;
    Sign(IntBinaryOperator join) { this.join = join; }
  }

  enum Bank {
    INSTANCE;
    final Purse purse = new Purse();
  }

  static class Purse { int coins = 7; }

  interface Named { String name(); default String shout() { return name() + "!"; } }
  interface Sized { int size(); }
  record Pet(String name, int size) implements Named, Sized {
    Pet { if (size < 0) size = 0; name = name.trim(); }
    Pet(String name) { this(name, 1); }
    Pet(int size, String name) { this(name, 2 * size); }
  }
  record Box(List<Integer> items) {
    public List<Integer> items() { return new ArrayList<>(items); }
  }

  public static void main(String[] args) {
    System.out.println(Way.UP.dy + " " + Way.STILL.dy + " " + Way.SUM + " " + Way.DOWN.ordinal());
    System.out.println(Tier.HIGH.below + " " + Sign.MAX.join.applyAsInt(2, 3) + " " + Bank.INSTANCE.purse.coins);
    Named named = new Pet(" Rex ", -2);
    System.out.println(named + named.name() + named.shout() + new Pet("Bo").size() + new Pet("Bo").equals(new Pet("Bo", 1)));
    Box box = new Box(List.of(1));
    box.items().add(2);
    System.out.println(box + " " + new Pet(2, "Al"));
  }
}
