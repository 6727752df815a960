public class Initialisers {
  static int say(String what) { System.out.println(what); return what.length(); }

  static abstract class Base {
    int first = say("base field");
    { say("base block"); }
    Base() { say("base constructor"); describe(); }
    abstract void describe();
  }

  static class Child extends Base {
    int number = 5, kept;
    double fraction;
    boolean flag;
    String text = "text";
    Child() { this(1); say("child()"); }
    Child(int n) { say("child(int) " + number + kept); }
    void describe() { say(number + " " + text + " " + fraction + flag); number = kept = 7; }
  }

  static class Lazy {
    static int seen = setting;
    static int[] table = new int[seen];
    static { say("lazy " + seen); table[0] = 4; }
    static int get() { return table[0]; }
  }

  static class Single {
    static final Single ONE = new Single();
    static int made = 0;
    static final int SIZE = 2;
    static int[][] board = new int[SIZE][SIZE];
    Single() { made++; }
  }

  static int setting;

  public static void main(String[] args) {
    new Child().describe();
    say("before");
    setting = 3;
    say(Lazy.get() + " " + Lazy.table.length);
    Single.board[0][1] = 1;
    say(Single.made + " " + (Single.ONE != null) + Single.board[1][1]);
  }
}
