import java.util.*;

public class Enums {
  interface Priced { int price(); default boolean isDear() { return price() > 1; } }
  enum Suit { spades, HEARTS }

  enum Coin implements Priced {
    PENNY(1, "p"), CENT(1, "p"), DIME(10, "d", 1, 2);
    static final int COUNT = 3;
    static final Map<String, Coin> BY_NAME = new HashMap<>();
    static { for (Coin coin : values()) BY_NAME.put(coin.name, coin); }
    private final int value;
    private final String name;
    final int[] marks;
    Coin(int value, String name, int... marks) { this.value = value; this.name = name; this.marks = marks; }
    public int price() { return value; }
    Coin next() { return values()[(ordinal() + 1) % COUNT]; }
  }

  enum Op implements java.util.function.IntSupplier {
    ADD { public int getAsInt() { return 1; } int apply(int a, int b) { return a + b; } },
    SUB { public int getAsInt() { return 2; } int apply(int a, int b) { return a - b; } public String toString() { return "-"; } };
    abstract int apply(int a, int b);
  }

  static <T extends Enum<?>> T last(Class<T> members) {
    return members.getEnumConstants()[members.getEnumConstants().length - 1];
  }

  public static void main(String[] args) {
    for (Coin coin : Coin.values())
      System.out.println(coin + " " + coin.ordinal() + coin.name() + coin.isDear() + coin.next() + Arrays.toString(coin.marks));
    System.out.println(Coin.BY_NAME + " " + (Coin.PENNY == Coin.CENT) + Suit.valueOf("spades") + last(Suit.class));
    for (Op op : Op.values()) System.out.println(op + " " + op.apply(5, op.getAsInt()));
    List<Suit> suits = new ArrayList<>(List.of(Suit.HEARTS, Suit.spades));
    Collections.sort(suits);
    System.out.println(suits + " " + Suit.HEARTS.compareTo(Suit.spades));
    try { Suit.valueOf("none"); } catch (IllegalArgumentException e) { System.out.println("no such suit"); }
  }
}
