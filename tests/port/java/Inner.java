import java.util.*;

public class Inner {
  interface Greeter { String greet(String who); }
  static abstract class Counter {
    int count;
    Counter(int start) { count = start; }
    abstract void step();
  }

  String name = "outer";
  int total;
  Greeter field = new Greeter() { public String greet(String who) { return name + who; } };

  class Part {
    String name = "part";
    class Bit { String both() { total++; return name + Inner.this.name; } }
    String both() { return new Bit().both(); }
  }
  class Special extends Part { int get() { return total; } }

  void go() {
    System.out.println(new Special().both() + new Special().get() + new Inner().new Part().both() + field.greet("!"));
    List<Runnable> actions = new ArrayList<>();
    List<Counter> counters = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      final int k = i;
      actions.add(() -> System.out.print(k));
      actions.add(new Runnable() { public void run() { total += k; } });
      counters.add(new Counter(k * 10) {
        int own = k + 1;
        void step() {
          count += own + k;
          Greeter deep = new Greeter() { public String greet(String who) { return who + count + own + name + k; } };
          Runnable shout = () -> System.out.print(deep.greet(" ") + this.own);
          shout.run();
        }
      });
    }
    for (Runnable action : actions) action.run();
    for (Counter counter : counters) counter.step();
    class Local { int doubled() { return 2 * total; } }
    Greeter short_ = who -> name + who + new Local().doubled();
    System.out.println(short_.greet("?"));
  }

  public static void main(String[] args) { new Inner().go(); }
}
