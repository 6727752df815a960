public class Switches {
  enum Light { RED, AMBER, GREEN }
  interface Keys { int UP = 1, DOWN = 2; }
  static final int STOP = 3;

  static String fall(int n) {
    String s = "";
    switch (n) {
      case Keys.UP: s += "a";
      case Keys.DOWN: s += "b"; break;
      default: s += "c";
      case STOP: case -4: s += "d";
        if (n < 0) break;
        s += "e";
    }
    return s;
  }

  static int rank(Light light) {
    return switch (light) {
      case RED, AMBER -> 1;
      case GREEN -> {
        for (int i = 0; i < 3; i++) if (i == 2) yield i;
        yield 9;
      }
    };
  }

  public static void main(String[] args) {
    for (int n = -4; n < 5; n++) System.out.print(fall(n) + " ");
    for (int i = 0, j = 0; i < 4; i++, j++) {
      switch (i) {
        case 0: continue;
        case 1: { if (j == 1) { System.out.print("one"); break; } System.out.print("never"); break; }
        case 2: if (j == 2) continue; else break;
      }
      System.out.print(i);
    }
    for (Light light : Light.values()) {
      String word = switch (light) { case RED -> "stop"; default -> "go"; };
      int size = 1 + switch (word) { case "go": if (light == Light.GREEN) yield 5; yield 6; default: yield 7; };
      System.out.println(word + rank(light) + size + (size > 6 && switch (light) { case RED -> true; default -> false; }));
      switch (light) {
        case RED -> System.out.println("r");
        case GREEN -> { System.out.println("g"); }
        default -> size++;
      }
    }
    final char local = 'b';
    switch ("abc".charAt(1)) { case 'a': break; case local: System.out.println("local"); }
  }
}
