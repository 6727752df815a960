import static java.lang.Math.max;
import static java.lang.Math.*;

public class Names {
  static class Parent {
    int size = 1;
    protected String label = "parent";
    static int shared;
    private String secret() { return "parent's"; }
    String tell() { return secret() + size; }
    int size() { return size * 10; }
    static String kind() { return "static parent"; }
  }

  static class Child extends Parent {
    int size = 2;
    boolean isReady = true, is_ready;
    String secret() { return "child's"; }
    boolean isReady() { return isReady; }
    String tell() { shared++; return super.tell() + size + super.size + size() + label + secret(); }
    static String kind() { return "static child"; }
  }

  public static void main(String[] args) {
    Child child = new Child();
    Parent parent = child;
    System.out.println(parent.tell() + parent.size + child.size + child.isReady() + child.is_ready + Child.shared);
    System.out.println(Child.kind() + Parent.kind());
    int in = 1, lambda = 2, len = "abc".length(), max = max(in, lambda), self = 3, None = 4, größe = 5, $x = 6, myVar = 7, my_var = 8;
    String str = "" + in, print = "p", java = "j";
    System.out.println(str + lambda + len + max + self + None + größe + $x + myVar + my_var + print + java + abs(-in) / 2 + floor(PI));
  }
}
