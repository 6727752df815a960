package circle.parts;

import circle.Circles;

public class Token {
  public static final int HALF = Circles.SIZE / 2;

  public Token() { Circles.made++; }
  public static Token make() { return new King(); }
  public String describe() { return "token"; }
}
