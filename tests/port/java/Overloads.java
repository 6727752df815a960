import java.util.*;

public class Overloads {
  static class Shape { public String toString() { return "shape"; } }
  static class Circle extends Shape {}

  static class Box {
    String how;
    List<String> log = new ArrayList<>();
    Box() { this("none"); }
    Box(String s) { how = "string " + s; }
    Box(char c) { how = "char"; }
    Box(int n) { how = "int"; }
    Box(double d) { how = "double " + d; }
    Box(boolean b) { how = "boolean"; }
    Box(Shape shape, int n) { how = "shape " + shape; }
    Box(Circle circle, int n) { how = "circle"; }
    Box(int a, int b, int... rest) { how = "rest " + rest.length; }
  }

  static String f(int n) { return "int"; }
  static String f(long n) { return "long"; }
  static String f(double n) { return "double"; }
  static String f(char c) { return "char"; }
  static String f(Object o) { return "object"; }
  static String f(Shape s) { return "shape"; }
  static String f(Circle c) { return "circle"; }
  static String f(String s, int... rest) { return s + Arrays.toString(rest); }
  static int sum(int... numbers) { int total = 0; for (int n : numbers) total += n; return total; }

  public static void main(String[] args) {
    Shape hidden = new Circle();
    short small = 1;
    System.out.println(f(1) + f(1L) + f(1f) + f('c') + f("s") + f(hidden) + f(new Circle()) + f(small) + f((Integer) 1));
    System.out.println(f("v", 1, 2) + f("w", new int[] {3}) + sum() + sum(1, 2) + sum(new int[] {4, 5}));
    Box[] boxes = {new Box(), new Box('c'), new Box(1), new Box(1.0), new Box(2L), new Box(true), new Box("text"),
      new Box(new Shape(), 1), new Box(new Circle(), 1), new Box(1, 2), new Box(1, 2, 3, 4)};
    for (Box box : boxes) System.out.println(box.how + box.log);
    Box[] chosen = {new Box(hidden, 1), new Box((Shape) null, 1), new Box("c")};
    for (Box box : chosen) System.out.println(box.how);
    List<Integer> list = new ArrayList<>(List.of(5, 1, 0));
    list.remove(0);
    list.remove(Integer.valueOf(0));
    System.out.println(list);
  }
}
