import java.util.*;

public class Equality {
  static class Cell implements Comparable<Cell>, Cloneable {
    int x;
    Cell(int x) { this.x = x; }
    public boolean equals(Object other) { return other instanceof Cell cell && cell.x == x; }
    public int hashCode() { return 31 * x; }
    public int compareTo(Cell other) { return Integer.compare(x, other.x); }
    public String toString() { return "<" + x + ">"; }
    public Cell clone() {
      try { return (Cell) super.clone(); } catch (CloneNotSupportedException e) { return null; }
    }
  }

  static class Plain {}
  record Pair(int left, String right) {
    Pair { if (left < 0) left = 0; }
    int twice() { return 2 * left; }
  }

  public static void main(String[] args) {
    Cell a = new Cell(1), b = new Cell(1), c = a.clone();
    c.x = 0;
    System.out.println((a == b) + " " + a.equals(b) + " " + !a.equals(c) + " " + (a != null) + " " + a.equals(null));
    List<Cell> cells = new ArrayList<>(List.of(a, c));
    Collections.sort(cells);
    System.out.println(cells + " " + cells.contains(b) + cells.indexOf(b) + new HashSet<>(List.of(a, b)).size() + Collections.max(cells));
    System.out.println(new Plain().equals(new Plain()) + " " + (a.getClass() == Cell.class) + a.getClass().getSimpleName());
    Object[] things = {1, "s", true, 2.0, a, null};
    for (Object thing : things) System.out.print(thing + ":" + (thing instanceof Integer) + (thing instanceof String) + " ");
    Pair pair = new Pair(-1, "r");
    System.out.println(pair + " " + pair.equals(new Pair(0, "r")) + pair.right() + pair.twice() + Objects.hash(1, "a"));
  }
}
