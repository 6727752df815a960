import java.util.*;

public class Errors {
  static class RuleException extends Exception {
    final int line;
    RuleException(String message, int line) { super(message); this.line = line; }
  }
  static class Door implements AutoCloseable { public void close() { System.out.println("closed"); } }

  static int at(int[] cells, int index) {
    try {
      return cells[index];
    } catch (ArrayIndexOutOfBoundsException e) {
      return -1;
    } finally {
      System.out.print("f");
    }
  }

  static void check(int n) throws RuleException {
    if (n == 0) throw new RuleException("zero", 4);
    if (n == 1) throw new IllegalArgumentException("one");
    if (n == 2) throw new IllegalStateException("two");
    String none = null;
    System.out.println(none.trim());
  }

  public static void main(String[] args) {
    for (int i = -1; i < 3; i++) System.out.print(at(new int[] {5, 6}, i));
    for (int n = 0; n < 4; n++) {
      try (Door door = new Door()) {
        check(n);
      } catch (RuleException e) {
        System.out.println(e.getMessage() + e.line);
      } catch (IllegalArgumentException | IllegalStateException e) {
        System.out.println(e.getMessage());
      } catch (RuntimeException e) {
        System.out.println("null");
      }
    }
    assert args.length > 5 : "Java skips this";
    try { new ArrayList<String>().get(-1); } catch (Exception e) { System.out.println("empty"); }
  }
}
