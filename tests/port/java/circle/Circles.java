package circle;

import circle.parts.*;

public class Circles {
  public static final int SIZE = 4;
  public static int made;
  static Token first = new King();

  public static void main(String[] args) {
    made += 10;
    System.out.println(first.describe() + Token.make().describe() + made + Token.HALF + new Random().next());
  }
}
